import { type CanvasRenderer, type ParticleContainer, Point, type Renderer } from 'pixi.js';
import type { Appearance, Drawer } from '../../../draw/drawers/drawer.ts';
import type { Frame } from '../../../sim/frame.ts';
import { fillParticles } from './particles.ts';
import { recipeOf, StockPictures } from './pictures.ts';
import { particlePipe, zoomOf } from './pipe.ts';

/** Pixi's canvas renderer keeps a tinted copy of a picture for each colour, so there colours get 16 levels a channel. */
const COARSE_COLOR = 0xf0f0f0;
/** Past this many tinted copies in a layer, they are thrown away and made again as needed. */
const MOST_TINTS = 1024;

/** Draws a layer as any `ParticleContainer` is drawn, from `particleChildren` that mirror the store. */
class StockDrawer implements Drawer {
  private readonly renderer: Renderer;
  private readonly container: ParticleContainer;
  private readonly isCanvas: boolean;
  private appearance: Appearance | undefined;
  private pictures: StockPictures | undefined;
  private readonly tints = new Set<number>();

  constructor(renderer: Renderer, container: ParticleContainer) {
    this.renderer = renderer;
    this.container = container;
    this.isCanvas = renderer.name === 'canvas';
  }

  draw(frame: Frame, appearance: Appearance): void {
    const { renderer, container } = this;
    const pictures = this.picturesFor(frame, appearance);
    if (this.tints.size > MOST_TINTS) {
      pictures.renew();
      this.tints.clear();
    }
    fillParticles(container.particleChildren, frame, appearance.pose, pictures, zoomOf(container, renderer));
    container.texture = pictures.sheet.textures[0];
    container.update();
    if ('canvasContext' in renderer) this.drawOnCanvas(renderer);
    else particlePipe(renderer).execute(container);
  }

  releaseAtlas(): void {
    this.pictures?.release();
    this.container.particleChildren.length = 0;
    this.tints.clear();
    this.appearance = this.pictures = undefined;
  }

  destroy(): void {
    this.releaseAtlas();
  }

  private picturesFor({ plan }: Frame, appearance: Appearance): StockPictures {
    if (this.pictures && appearance === this.appearance) return this.pictures;
    const { atlas } = appearance;
    const recipe = recipeOf(plan.source.look, appearance.pose.look, atlas);
    if (!this.pictures?.shows(atlas, recipe)) this.releaseAtlas();
    this.appearance = appearance;
    return (this.pictures ??= new StockPictures(atlas, recipe, this.isCanvas));
  }

  private drawOnCanvas(renderer: CanvasRenderer): void {
    const { particleChildren, texture, groupTransform, groupBlendMode, groupColorAlpha } = this.container;
    this.coarsenColors();
    renderer.canvasContext.activeContext.imageSmoothingEnabled = !this.pictures?.atlas.isCrisp;
    if (renderer.roundPixels || this.container.roundPixels) this.roundCorners();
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
      this.tints.add(particle.texture.uid * 2 ** 24 + coarse);
    }
  }

  /** The canvas adaptor rounds only the container's place. This puts a corner of each particle on a whole pixel. */
  private roundCorners(): void {
    const { particleChildren, worldTransform } = this.container;
    const { resolution } = this.renderer;
    // The slack keeps a whole number that rounding has left just short of itself.
    const whole = (value: number): number => Math.floor(value * resolution + 1e-3) / resolution;
    const corner = new Point();
    for (const particle of particleChildren) {
      const toX = (particle.scaleX * particle.texture.orig.width) / 2;
      const toY = (particle.scaleY * particle.texture.orig.height) / 2;
      worldTransform.apply(corner.set(particle.x - toX, particle.y - toY), corner);
      worldTransform.applyInverse(corner.set(whole(corner.x), whole(corner.y)), corner);
      particle.x = corner.x + toX;
      particle.y = corner.y + toY;
    }
  }
}

export function createStockDrawer(renderer: Renderer, layer: ParticleContainer): Drawer {
  return new StockDrawer(renderer, layer);
}
