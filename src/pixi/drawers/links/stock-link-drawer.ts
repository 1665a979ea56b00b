import { type Container, ParticleContainer, type Renderer } from 'pixi.js';
import type { Appearance, Drawer } from '../../../draw/drawers/drawer.ts';
import type { Frame } from '../../../sim/frame.ts';
import { ALL_DYNAMIC } from '../stock/particles.ts';
import { particlePipe, zoomOf } from '../stock/pipe.ts';
import { fillLinkParticles, lineSections } from './link-particles.ts';

/** Draws a layer's links with WebGL1 or WebGPU, through a stock container that stands in for the layer. */
export class StockLinkDrawer implements Drawer {
  private readonly renderer: Renderer;
  private readonly layer: Container;
  private readonly lines = new ParticleContainer({ texture: lineSections()[0], dynamicProperties: ALL_DYNAMIC });

  constructor(renderer: Renderer, layer: Container) {
    this.renderer = renderer;
    this.layer = layer;
  }

  draw(frame: Frame, { pose }: Appearance): void {
    const { renderer, layer, lines } = this;
    const zoom = zoomOf(layer, renderer);
    if (zoom === 0) return;
    fillLinkParticles(lines.particleChildren, frame, pose, zoom);
    lines.worldTransform.copyFrom(layer.worldTransform);
    // Older versions of Pixi read the first of these modes, and newer ones the second.
    lines.blendMode = lines.groupBlendMode = layer.groupBlendMode;
    lines.groupColorAlpha = layer.groupColorAlpha;
    lines.update();
    particlePipe(renderer).execute(lines);
  }

  destroy(): void {
    this.lines.destroy();
  }
}
