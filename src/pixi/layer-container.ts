import { type Bounds, type DestroyOptions, ParticleContainer, type Renderer } from 'pixi.js';
import type { LayerPlan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { Frame } from '../sim/frame.ts';
import type { PoseSettings } from '../sim/kernels/pose.ts';
import { poseSettings } from './drawers/appearance.ts';
import type { Appearance, Drawer, Part } from './drawers/drawer.ts';
import { partsOf } from './parts.ts';
import type { Placement } from './placement.ts';
import { type AtlasLease, leaseAtlas } from './textures/atlas-cache.ts';
import type { HostTextures } from './textures/host.ts';

/** One layer in Pixi's scene. It hands its frame to a drawer for each part and renderer. With WebGL2 it holds no `Particle` objects. */
export class LayerContainer extends ParticleContainer {
  /** Pixi calls `render`. Unlike a pipe of our own, this needs no registration before the host's renderer starts. */
  override readonly renderPipeId: string = 'customRender';

  readonly placement: Placement;

  private readonly frame: Frame;
  private readonly hostTextures: HostTextures;
  private readonly beforeDraw: () => void;
  /** Back to front. */
  private parts: { part: Part; drawers: Map<Renderer, Drawer> }[] = [];
  private lease: AtlasLease | undefined;
  /** The plan that the container follows. */
  private plan: LayerPlan | undefined;
  private appearance: Appearance | undefined;
  private posedColumns: unknown;

  constructor(frame: Frame, placement: Placement, hostTextures: HostTextures, beforeDraw: () => void) {
    // Hit tests would measure every particle on each pointer move.
    super({ eventMode: 'none' });
    this.frame = frame;
    this.placement = placement;
    this.hostTextures = hostTextures;
    this.beforeDraw = beforeDraw;
  }

  /** Settles when the layer's pictures and code have loaded, or one of them has failed. */
  get loaded(): Promise<unknown> {
    return Promise.all([this.lease?.loaded, ...this.parts.map(({ part }) => part.load?.())]);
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
    this.showParts(partsOf(look));

    const old = this.lease;
    this.lease = leaseAtlas(look, images, this.hostTextures);
    if (this.lease !== old)
      for (const { drawers } of this.parts) for (const drawer of drawers.values()) drawer.releaseAtlas?.();
    old?.release();
    // Pixi keeps the bounds that it has, and those depend on the pictures.
    if (!this.lease.atlas)
      this.lease.loaded.then(
        () => this.refresh(),
        () => {},
      );
  }

  override get bounds(): Bounds {
    this.beforeDraw();
    const pose = this.findAppearance()?.pose;
    if (this._boundsDirty) this.measure(this._bounds, pose ?? poseSettings(this.frame));
    this._boundsDirty = false;
    return this._bounds;
  }

  render(renderer: Renderer): void {
    this.beforeDraw();
    this.lease?.meet(renderer);
    this.placement.update(renderer);
    const appearance = this.findAppearance();
    for (let index = 0; index < this.parts.length; index++) {
      const { part, drawers } = this.parts[index];
      const drawer = drawers.get(renderer) ?? part.createDrawer(renderer, this);
      if (drawer) drawers.set(renderer, drawer);
      if (appearance) drawer?.draw(this.frame, appearance);
    }
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.showParts([]);
    this.lease?.release();
    super.destroy(options);
  }

  /** Undefined until the pictures are there. */
  private findAppearance(): Appearance | undefined {
    const atlas = this.lease?.atlas;
    // Plays and obstacles can give the store other columns to draw from.
    const { kept } = this.frame.store;
    if (atlas && (!this.appearance || this.posedColumns !== kept)) {
      this.posedColumns = kept;
      this.appearance = { atlas, pose: poseSettings(this.frame, atlas) };
      // A renderer may have only just read the pictures.
      this._boundsDirty = true;
    }
    return this.appearance;
  }

  /** A part that stays keeps its drawers. */
  private showParts(parts: Part[]): void {
    const before = this.parts;
    this.parts = parts.map((part) => before.find((shown) => shown.part === part) ?? { part, drawers: new Map() });
    for (const { part, drawers } of before)
      if (!parts.includes(part)) for (const drawer of drawers.values()) drawer.destroy();
  }

  private measure(bounds: Bounds, pose: PoseSettings): void {
    bounds.clear();
    for (const { part } of this.parts) part.measure(this.frame, bounds, pose);
    if (bounds.minX > bounds.maxX) bounds.set(0, 0, 0, 0);
  }
}
