import { bgr2rgb, type CanvasRenderer, type Container, multiplyHexColors } from 'pixi.js';
import type { Appearance, Drawer } from '../../../draw/drawers/drawer.ts';
import type { Frame } from '../../../sim/frame.ts';
import { linkLines } from '../../../sim/links/lines.ts';

/** Strokes a layer's links for Pixi's canvas renderer. */
export class CanvasLinkDrawer implements Drawer {
  private readonly renderer: CanvasRenderer;
  private readonly container: Container;

  constructor(renderer: CanvasRenderer, container: Container) {
    this.renderer = renderer;
    this.container = container;
  }

  draw(frame: Frame, { pose }: Appearance): void {
    linkLines.find(frame, pose);
    const { canvasContext, globalUniforms } = this.renderer;
    const { groupTransform, groupBlendMode, groupColorAlpha } = this.container;
    // Both colours are packed as ABGR.
    const { worldColor } = globalUniforms.globalUniformData;
    const tint = bgr2rgb(multiplyHexColors(groupColorAlpha & 0xffffff, worldColor & 0xffffff));
    const alpha = ((groupColorAlpha >>> 24) * (worldColor >>> 24)) / 255 ** 2;
    const painter = canvasContext.activeContext;
    // Pixi keeps a record of the mode, which a restore would make wrong.
    canvasContext.setBlendMode(groupBlendMode);
    painter.save();
    canvasContext.setContextTransform(groupTransform, false);
    let lastColor = -1;
    for (let index = 0; index < linkLines.count; index++) {
      const line = linkLines.read(index);
      if (line.color !== lastColor)
        painter.strokeStyle = `#${multiplyHexColors(line.color, tint).toString(16).padStart(6, '0')}`;
      lastColor = line.color;
      painter.globalAlpha = line.alpha * alpha;
      painter.lineWidth = line.width;
      painter.beginPath();
      painter.moveTo(line.fromX, line.fromY);
      painter.lineTo(line.toX, line.toY);
      painter.stroke();
    }
    painter.restore();
  }

  destroy(): void {}
}
