import { type CanvasRenderer, type Container, multiplyHexColors } from 'pixi.js';
import type { Frame } from '../../../sim/frame.ts';
import { LINE_LENGTH, Line, linkLines } from '../../../sim/links/lines.ts';
import type { Appearance, Drawer } from '../drawer.ts';
import { meanColor, swapRedAndBlue } from './line-colors.ts';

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
    const { count, values } = linkLines;
    const { canvasContext, globalUniforms } = this.renderer;
    const { groupTransform, groupBlendMode, groupColorAlpha } = this.container;
    // Both colours are packed as ABGR.
    const { worldColor } = globalUniforms.globalUniformData;
    const tint = swapRedAndBlue(multiplyHexColors(groupColorAlpha & 0xffffff, worldColor & 0xffffff));
    const alpha = ((groupColorAlpha >>> 24) * (worldColor >>> 24)) / 255 ** 2;
    const painter = canvasContext.activeContext;
    // Pixi keeps a record of the mode, which a restore would make wrong.
    canvasContext.setBlendMode(groupBlendMode);
    painter.save();
    canvasContext.setContextTransform(groupTransform, false);
    let lastColor = -1;
    for (let at = 0; at < count * LINE_LENGTH; at += LINE_LENGTH) {
      const color = meanColor(values, at);
      if (color !== lastColor) painter.strokeStyle = `#${multiplyHexColors(color, tint).toString(16).padStart(6, '0')}`;
      lastColor = color;
      painter.globalAlpha = values[at + Line.alpha] * alpha;
      painter.lineWidth = values[at + Line.width];
      painter.beginPath();
      painter.moveTo(values[at + Line.fromX], values[at + Line.fromY]);
      painter.lineTo(values[at + Line.toX], values[at + Line.toY]);
      painter.stroke();
    }
    painter.restore();
  }

  destroy(): void {}
}
