import { type Bounds, type DestroyOptions, ParticleContainer, type Renderer } from 'pixi.js';
import type { LayerPlan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { Frame } from '../sim/frame.ts';
import { poseSettings } from './drawers/appearance.ts';
import type { Appearance, Drawer } from './drawers/drawer.ts';
import { stockDrawing } from './drawers/stock/index.ts';
import { QuadDrawer } from './drawers/webgl/quad-drawer.ts';
import { measureLayer } from './layer-bounds.ts';
import type { Placement } from './placement.ts';
import { type AtlasLease, leaseAtlas } from './textures/atlas-cache.ts';
import type { HostTextures } from './textures/host.ts';
import { isWebGl2 } from './webgl2.ts';

/** One layer in Pixi's scene. It hands its frame to a drawer for each renderer. With WebGL2 it holds no `Particle` objects. */
export class LayerContainer extends ParticleContainer {
  /** Pixi calls `render`. Unlike a pipe of our own, this needs no registration before the host's renderer starts. */
  override readonly renderPipeId: string = 'customRender';

  readonly placement: Placement;

  private readonly frame: Frame;
  private readonly hostTextures: HostTextures;
  private readonly beforeDraw: () => void;
  private readonly drawers = new Map<Renderer, Drawer>();
  private lease: AtlasLease | undefined;
  /** The plan that the container follows. */
  private plan: LayerPlan | undefined;
  private appearance: Appearance | undefined;

  constructor(frame: Frame, placement: Placement, hostTextures: HostTextures, beforeDraw: () => void) {
    // Hit tests would measure every particle on each pointer move.
    super({ eventMode: 'none' });
    this.frame = frame;
    this.placement = placement;
    this.hostTextures = hostTextures;
    this.beforeDraw = beforeDraw;
  }

  /** Settles when the layer's pictures have loaded, or an image has failed. */
  get loaded(): Promise<void> {
    return this.lease?.loaded ?? Promise.resolve();
  }

  /** Takes note that the particles have changed. */
  refresh(): void {
    if (!this.destroyed) this.onViewUpdate();
  }

  /** Takes note of a change of effect. */
  follow(images: Effect['images']): void {
    if (this.destroyed) return;
    this.refresh();
    const before = this.plan?.source;
    this.plan = this.frame.plan;
    this.appearance = undefined;
    const { name, visible, look } = this.plan.source;
    // Only what the document changes is set, so a host's own settings last.
    if (name !== before?.name) this.label = name;
    if (visible !== before?.visible) this.visible = visible;
    if (look.blend !== before?.look.blend) this.blendMode = look.blend === 'normal' ? 'inherit' : look.blend;

    const old = this.lease;
    this.lease = leaseAtlas(look, images, this.hostTextures);
    if (this.lease !== old) for (const drawer of this.drawers.values()) drawer.releaseAtlas?.();
    old?.release();
  }

  override get bounds(): Bounds {
    this.beforeDraw();
    if (this._boundsDirty) measureLayer(this.frame, this._bounds);
    this._boundsDirty = false;
    return this._bounds;
  }

  render(renderer: Renderer): void {
    this.beforeDraw();
    this.lease?.meet(renderer);
    this.placement.update(renderer);
    const atlas = this.lease?.atlas;
    const drawer = this.drawers.get(renderer) ?? this.createDrawer(renderer);
    if (!atlas || !drawer) return;
    if (this.appearance?.pose.hasPlays !== this.frame.moment.hasPlays)
      this.appearance = { atlas, pose: poseSettings(this.frame, atlas.frames) };
    drawer.draw(this.frame, this.appearance);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    for (const drawer of this.drawers.values()) drawer.destroy();
    this.drawers.clear();
    this.lease?.release();
    super.destroy(options);
  }

  /** Undefined while its code is loading. */
  private createDrawer(renderer: Renderer): Drawer | undefined {
    const stock = isWebGl2(renderer) ? undefined : stockDrawing.poll();
    const drawer = isWebGl2(renderer)
      ? new QuadDrawer(renderer, this, () => this.placement.gpu)
      : stock && new stock.StockDrawer(renderer, this);
    if (drawer) this.drawers.set(renderer, drawer);
    return drawer;
  }
}
