import type { Effect } from '../effect/schema/document.ts';
import type { Frame } from '../sim/frame.ts';
import { poseSettings } from './drawers/appearance.ts';
import type { Appearance, Drawer } from './drawers/drawer.ts';
import { loadParts, type PartName, partsOf } from './parts.ts';
import type { Placement } from './placement.ts';
import { type AtlasLease, leaseAtlas } from './textures/atlas-cache.ts';
import type { HostPictures } from './textures/pictures.ts';

/** Something that one layer is drawn on. It makes that layer's drawers. */
export interface Target {
  /** Undefined while the drawer's code is loading. */
  createDrawer(part: PartName, placement: Placement): Drawer | undefined;
}

/** What it takes to draw one layer: its pictures, and a drawer for each part and target. */
export class LayerView {
  readonly frame: Frame;
  readonly placement: Placement;
  /** Undefined until the first `follow`. */
  lease: AtlasLease | undefined;
  /** Back to front. */
  parts: { name: PartName; drawers: Map<Target, Drawer> }[] = [];
  private readonly host: HostPictures | undefined;
  private appearance: Appearance | undefined;
  private posedColumns: unknown;

  constructor(frame: Frame, placement: Placement, host?: HostPictures) {
    this.frame = frame;
    this.placement = placement;
    this.host = host;
  }

  /** Settles when the layer's pictures and code have loaded, or one of them has failed. */
  get loaded(): Promise<unknown> {
    return Promise.all([this.lease?.loaded, loadParts([this.frame.plan.source.look])]);
  }

  /** Takes note of a change of effect. */
  follow(images: Effect['images']): void {
    const { look } = this.frame.plan.source;
    this.appearance = undefined;
    this.showParts(partsOf(look));
    const old = this.lease;
    this.lease = leaseAtlas(look, images, this.host);
    if (this.lease !== old)
      for (const { drawers } of this.parts) for (const drawer of drawers.values()) drawer.releaseAtlas?.();
    old?.release();
  }

  /** Undefined until the pictures are there. */
  findAppearance(): Appearance | undefined {
    const atlas = this.lease?.atlas;
    // Plays and obstacles can give the store other columns to draw from.
    const { kept } = this.frame.store;
    if (atlas && (!this.appearance || this.posedColumns !== kept)) {
      this.posedColumns = kept;
      this.appearance = { atlas, pose: poseSettings(this.frame, atlas) };
    }
    return this.appearance;
  }

  draw(target: Target): void {
    const appearance = this.findAppearance();
    for (let index = 0; index < this.parts.length; index++) {
      const { name, drawers } = this.parts[index];
      const drawer = drawers.get(target) ?? target.createDrawer(name, this.placement);
      if (drawer) drawers.set(target, drawer);
      if (appearance) drawer?.draw(this.frame, appearance);
    }
  }

  /** Frees what it holds on a target that it will not be drawn on again. */
  leave(target: Target): void {
    for (const { drawers } of this.parts) {
      drawers.get(target)?.destroy();
      drawers.delete(target);
    }
  }

  /** It is safe more than once. */
  destroy(): void {
    this.showParts([]);
    this.lease?.release();
    this.lease = undefined;
  }

  /** A part that stays keeps its drawers. */
  private showParts(names: PartName[]): void {
    const before = this.parts;
    this.parts = names.map((name) => before.find((shown) => shown.name === name) ?? { name, drawers: new Map() });
    for (const { name, drawers } of before)
      if (!names.includes(name)) for (const drawer of drawers.values()) drawer.destroy();
  }
}
