import { BufferImageSource } from 'pixi.js';
import columns from '../../shaders/columns.glsl?raw';
import type { Store } from '../sim/store.ts';

/** Milliseconds spent uploading, summed over all layers while `enabled`. */
export const uploadTimer = { enabled: false, total: 0 };

/** The columns that drawing reads, each as a texture over the store's own memory. */
export class ColumnTextures {
  /** The shader code that reads these columns. */
  readonly reader = columns;
  readonly store: Store;
  /** By sampler name: see `shaders/columns.glsl`. */
  readonly sources: Record<string, BufferImageSource>;
  /** Grouped by when they change. */
  private readonly motion: BufferImageSource[];
  private readonly steps: BufferImageSource[];
  private readonly ages: BufferImageSource[];
  private readonly ids: BufferImageSource[];

  constructor(store: Store) {
    this.store = store;
    const wrap = (column: Float32Array | Int32Array): BufferImageSource =>
      new BufferImageSource({
        resource:
          column instanceof Float32Array ? column : new Uint8Array(column.buffer, column.byteOffset, column.byteLength),
        format: column instanceof Float32Array ? 'r32float' : 'rgba8unorm',
        width: store.rowLength,
        height: store.slots / store.rowLength,
        alphaMode: 'no-premultiply-alpha',
        scaleMode: 'nearest',
      });
    const motion = { uX: wrap(store.x), uY: wrap(store.y) };
    const ids = { uId: wrap(store.id), ...(store.heading.length > 0 && { uHeading: wrap(store.heading) }) };
    this.motion = Object.values(motion);
    this.steps = [wrap(store.step)];
    this.ages = [wrap(store.age)];
    this.ids = Object.values(ids);
    // Pixi caches one binding routine for each program, so every layer must list the same samplers in the same order.
    this.sources = {
      ...motion,
      uStep: this.steps[0],
      uAge: this.ages[0],
      uId: ids.uId,
      uHeading: ids.uHeading ?? motion.uX,
    };
  }

  /** Uploads the rows that have changed. A frame between two ticks uploads nothing. */
  upload(impliesStep: boolean): void {
    const { store } = this;
    const began = uploadTimer.enabled ? performance.now() : 0;
    this.uploadRows(this.motion, store.staleMotionFrom);
    this.uploadRows(this.steps, impliesStep ? store.staleAgesFrom : store.staleMotionFrom);
    this.uploadRows(this.ages, store.staleAgesFrom);
    this.uploadRows(this.ids, store.staleIdsFrom);
    store.staleMotionFrom = store.staleAgesFrom = store.staleIdsFrom = store.slots;
    if (uploadTimer.enabled) uploadTimer.total += performance.now() - began;
  }

  private uploadRows(sources: BufferImageSource[], from: number): void {
    const { count, rowLength } = this.store;
    if (from >= count) return;
    const end = Math.ceil(count / rowLength) * rowLength;
    for (let index = 0; index < sources.length; index++) sources[index].update(from - (from % rowLength), end);
  }

  destroy(): void {
    for (const source of new Set(Object.values(this.sources))) source.destroy();
  }
}
