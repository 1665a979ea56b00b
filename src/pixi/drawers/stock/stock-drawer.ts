import { type CanvasRenderer, type ParticleContainer, type Renderer } from 'pixi.js';
import type { Frame } from '../../../sim/frame.ts';
import type { Atlas } from '../../textures/atlas.ts';
import type { Appearance, Drawer } from '../drawer.ts';
import { fillParticles } from './particles.ts';
import { particlePipe, zoomOf } from './pipe.ts';
import { looseSheet, type Sheet, sheetOf } from './sheet.ts';

/** Pixi's canvas renderer keeps a tinted copy of a picture for each colour, so there colours get 16 levels a channel. */
const COARSE_COLOR = 0xf0f0f0;
/** Past this many tinted copies in a layer, they are thrown away and made again as needed. */
const MOST_TINTS = 1024;

/** Draws a layer as any `ParticleContainer` is drawn, from `particleChildren` that mirror the store. */
export class StockDrawer implements Drawer {
  private readonly renderer: Renderer;
  private readonly container: ParticleContainer;
  private readonly isCanvas: boolean;
  private atlas: Atlas | undefined;
  private sheet: Sheet | undefined;
  private readonly tints = new Set<number>();

  constructor(renderer: Renderer, container: ParticleContainer) {
    this.renderer = renderer;
    this.container = container;
    this.isCanvas = renderer.name === 'canvas';
  }

  draw(frame: Frame, { atlas, pose }: Appearance): void {
    const { renderer, container } = this;
    if (!this.sheet || atlas !== this.atlas || this.tints.size * atlas.frames > MOST_TINTS) {
      this.releaseAtlas();
      this.atlas = atlas;
      this.sheet = this.isCanvas ? looseSheet(atlas.cells, atlas.isCrisp) : sheetOf(atlas);
    }
    fillParticles(container.particleChildren, frame, pose, this.sheet, zoomOf(container, renderer));
    container.texture = this.sheet.textures[0];
    container.update();
    if ('canvasContext' in renderer) this.drawOnCanvas(renderer);
    else particlePipe(renderer).execute(container);
  }

  releaseAtlas(): void {
    if (this.isCanvas) this.sheet?.destroy();
    this.container.particleChildren.length = 0;
    this.tints.clear();
    this.atlas = this.sheet = undefined;
  }

  destroy(): void {
    this.releaseAtlas();
  }

  private drawOnCanvas(renderer: CanvasRenderer): void {
    const { particleChildren, texture, groupTransform, groupBlendMode, groupColorAlpha } = this.container;
    this.coarsenColors();
    renderer.canvasContext.activeContext.imageSmoothingEnabled = !this.atlas?.isCrisp;
    // The adaptor sets the mode between a save and a restore, which leaves Pixi wrong about it in the next frame.
    renderer.canvasContext.setBlendMode(groupBlendMode);
    // It also applies the render group's transform, which a true world transform has in it already.
    const pipe = particlePipe(renderer);
    pipe.adaptor.execute(pipe, {
      particleChildren,
      texture,
      worldTransform: groupTransform,
      groupBlendMode,
      groupColorAlpha,
    });
  }

  private coarsenColors(): void {
    for (const particle of this.container.particleChildren) {
      const coarse = particle.color & COARSE_COLOR;
      particle.color = (particle.color & 0xff000000) | coarse | (coarse >> 4);
      this.tints.add(coarse);
    }
  }
}
