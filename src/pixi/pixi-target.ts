import { type ParticleContainer, type Renderer, State, type WebGLRenderer } from 'pixi.js';
import type { Drawer } from '../draw/drawers/drawer.ts';
import type { Target } from '../draw/layer-view.ts';
import { PARTS, type PartName } from '../draw/parts.ts';
import type { Placement } from '../draw/placement.ts';
import type { Spot, Surface } from '../draw/surface.ts';
import { zoomOf } from './drawers/stock/pipe.ts';
import { inheritFromAncestors } from './inherit.ts';
import { PIXI_PARTS } from './parts.ts';
import { surfaceOf } from './pixi-surface.ts';
import { isWebGl2 } from './webgl2.ts';

/** A layer under a renderer with WebGL2. It inherits as a Sprite does. */
class PixiSpot implements Spot {
  readonly surface: Surface;
  private readonly renderer: WebGLRenderer;
  private readonly layer: ParticleContainer;
  private readonly state = State.for2d();

  constructor(renderer: WebGLRenderer, layer: ParticleContainer) {
    this.surface = surfaceOf(renderer);
    this.renderer = renderer;
    this.layer = layer;
  }

  get zoom(): number {
    return zoomOf(this.layer, this.renderer);
  }
  get viewport(): Spot['viewport'] {
    return this.renderer.renderTarget.viewport;
  }
  get roundsPixels(): boolean {
    return this.renderer.roundPixels || this.layer.roundPixels;
  }

  enter(view: Float32Array): void {
    inheritFromAncestors(this.renderer, this.layer, view);
    this.state.blendMode = this.layer.groupBlendMode;
    this.renderer.state.set(this.state);
  }
}

/** One layer under one of Pixi's renderers. */
export class PixiTarget implements Target {
  /** Undefined without WebGL2. */
  readonly spot: Spot | undefined;
  private readonly renderer: Renderer;
  private readonly layer: ParticleContainer;

  constructor(renderer: Renderer, layer: ParticleContainer) {
    this.spot = isWebGl2(renderer) ? new PixiSpot(renderer, layer) : undefined;
    this.renderer = renderer;
    this.layer = layer;
  }

  createDrawer(part: PartName, placement: Placement): Drawer | undefined {
    if (this.spot) return PARTS[part].createDrawer(this.spot, placement);
    return PIXI_PARTS[part].stock.poll()?.createStockDrawer(this.renderer, this.layer);
  }
}
