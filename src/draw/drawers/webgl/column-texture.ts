import { COLUMNS, type ColumnName } from '../../../effect/columns.ts';
import type { Store } from '../../../sim/store.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import { fromBits } from '../../gl/shader-kernel.ts';
import { PARTICLES_UNIT, type ParticleSource } from './particle-source.ts';

/** Milliseconds spent uploading, summed over all layers while `enabled`. */
export const uploadTimer = { enabled: false, total: 0 };

/** Neighbouring columns that change together, and are uploaded in one call. In a small layer the calls cost more than the bytes. */
interface Stack {
  layer: number;
  depth: number;
  moves: boolean;
  words: Uint32Array;
}

/** The columns that a shader reads, each as a layer of one texture. They are uploaded straight from the store. */
export class ColumnTexture implements ParticleSource {
  readonly first = 0;
  readonly store: Store;
  private readonly gl: WebGL2RenderingContext;
  private readonly layers: ColumnName[];
  private readonly stacks: Stack[] = [];
  /** Rows from one column to the next in the store, if that is a whole number. */
  private readonly rowsApart: number;
  private texture: ArrayTexture | undefined;
  /** The store as it was last uploaded. */
  private readonly uploaded = { used: 0, motionRevision: -1, layoutRevision: -1 };

  constructor(gl: WebGL2RenderingContext, store: Store, wanted: readonly ColumnName[]) {
    this.gl = gl;
    this.store = store;
    this.layers = store.kept.filter((name) => wanted.includes(name));
    this.rowsApart = store.stride / 4 / store.rowLength;
    for (const [layer, name] of this.layers.entries()) {
      const { buffer, byteOffset } = store.columns[name];
      const moves = COLUMNS[name].moves ?? false;
      const last = this.stacks.at(-1);
      const joins = last?.moves === moves && last.words.byteOffset + last.words.byteLength === byteOffset;
      const stack = joins && Number.isInteger(this.rowsApart) ? last : undefined;
      const depth = (stack?.depth ?? 0) + 1;
      const words = new Uint32Array(buffer, stack?.words.byteOffset ?? byteOffset, (depth * store.stride) / 4);
      if (stack) Object.assign(stack, { depth, words });
      else this.stacks.push({ layer, depth, moves, words });
    }
  }

  get used(): number {
    return this.store.used;
  }
  get length(): number {
    return this.store.slots;
  }
  get rowLength(): number {
    return this.store.rowLength;
  }

  reader(): string {
    const fetch = (layer: number): string => `texelFetch(uParticles, ivec3(texel, ${layer}), 0).x`;
    return this.layers.map((name, layer) => `particle.${name} = ${fromBits(name, fetch(layer))};`).join('\n');
  }

  /** Uploads the rows that have changed. A frame between two ticks uploads nothing. */
  bind(): void {
    const { gl, store, layers, stacks, uploaded } = this;
    const { used, rowLength, motionRevision, layoutRevision } = store;
    const began = uploadTimer.enabled ? performance.now() : 0;
    if (this.texture) this.texture.bind();
    else {
      const texels = { internal: gl.R32UI, format: gl.RED_INTEGER, type: gl.UNSIGNED_INT, filter: gl.NEAREST };
      this.texture = new ArrayTexture(gl, PARTICLES_UNIT, texels, rowLength, store.slots / rowLength, layers.length);
    }
    const isStacked = stacks.length < layers.length;
    if (isStacked) gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, this.rowsApart);
    for (let index = 0; index < stacks.length; index++) {
      const { layer, depth, moves, words } = stacks[index];
      const hasChanged =
        layoutRevision !== uploaded.layoutRevision || (moves && motionRevision !== uploaded.motionRevision);
      const from = hasChanged ? 0 : uploaded.used;
      const row = Math.floor(from / rowLength);
      if (from < used) this.texture.write(layer, row, Math.ceil(used / rowLength) - row, words, row * rowLength, depth);
    }
    if (isStacked) gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, 0);
    uploaded.used = used;
    uploaded.motionRevision = motionRevision;
    uploaded.layoutRevision = layoutRevision;
    if (uploadTimer.enabled) uploadTimer.total += performance.now() - began;
  }

  destroy(): void {
    this.texture?.destroy();
  }
}
