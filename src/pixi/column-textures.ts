import { BufferImageSource } from 'pixi.js';
import type { Store } from '../sim/store.ts';

/** The columns that drawing reads, each as a texture over the store's own memory. */
export class ColumnTextures {
  readonly store: Store;
  /** By sampler name: see `shaders/columns.glsl`. */
  readonly sources: Record<string, BufferImageSource>;
  /** Columns that change in every tick, and those that change only when slots do. */
  private readonly moving: BufferImageSource[];
  private readonly lasting: BufferImageSource[];
  private revision = -1;
  private slotRevision = -1;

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
    const moving = { uX: wrap(store.x), uY: wrap(store.y), uAge: wrap(store.age), uStep: wrap(store.step) };
    const lasting = { uId: wrap(store.id), ...(store.heading.length > 0 && { uHeading: wrap(store.heading) }) };
    this.moving = Object.values(moving);
    this.lasting = Object.values(lasting);
    this.sources = { ...moving, ...lasting };
  }

  /** Uploads the live rows of whatever has changed. A frame between two ticks uploads nothing. */
  upload(revision: number, slotRevision: number): void {
    const { count, rowLength } = this.store;
    const end = Math.ceil(count / rowLength) * rowLength;
    if (revision !== this.revision) for (const source of this.moving) source.update(0, end);
    if (slotRevision !== this.slotRevision) for (const source of this.lasting) source.update(0, end);
    this.revision = revision;
    this.slotRevision = slotRevision;
  }

  destroy(): void {
    for (const source of Object.values(this.sources)) source.destroy();
  }
}
