/** Copies particles between a store and the GPU's state. Call these inside `Surface.borrowTarget`. */
import type { Store } from '../../sim/store.ts';
import type { Ring } from './ring.ts';
import type { StateCopy, StateLayout } from './state.ts';

/** Slots in one call, which bounds the scratch memory. */
const STRIP = 1 << 18;

/** Scratch for one strip of each layer, and where in it each of the store's columns lies. */
function createStrip(store: Store, layout: StateLayout, ring: Ring): { layers: Uint32Array[]; columns: Channel[] } {
  const layers = Array.from({ length: layout.layers }, () => new Uint32Array(Math.min(STRIP, ring.length) * 4));
  const columns = layout.columns.map((name, place) => ({
    words: store.words[store.kept.indexOf(name)],
    texels: layers[place >> 2].subarray(place & 3),
  }));
  return { layers, columns };
}

interface Channel {
  words: Int32Array;
  /** Every fourth word is this column's. */
  texels: Uint32Array;
}

/** Fills an empty ring with the particles of a packed store. */
export function upload(store: Store, layout: StateLayout, { texture }: StateCopy, ring: Ring): void {
  const { layers, columns } = createStrip(store, layout, ring);
  texture.bind();
  for (let from = 0; from < store.used; from += STRIP) {
    const count = Math.min(store.used - from, STRIP);
    for (const { words, texels } of columns) for (let i = 0; i < count; i++) texels[i * 4] = words[from + i];
    for (const [layer, texels] of layers.entries())
      texture.write(layer, from / texture.width, Math.ceil(count / texture.width), texels);
  }
}

/** Fills an empty store that has room for the ring's slots with the living, oldest first. Lifetimes are left out. */
export function download(store: Store, layout: StateLayout, state: StateCopy, ring: Ring): void {
  const { layers, columns } = createStrip(store, layout, ring);
  const { width } = state.texture;
  ring.forRuns(ring.first, ring.used, (first, length) => {
    for (let from = first - (first % width); from < first + length; from += STRIP) {
      const count = Math.min(first + length - from, STRIP);
      const skipped = Math.max(0, first - from);
      const start = store.used - skipped;
      for (const [layer, texels] of layers.entries())
        state.read(layer, from / width, Math.ceil(count / width), width, texels);
      for (const { words, texels } of columns) for (let i = skipped; i < count; i++) words[start + i] = texels[i * 4];
      store.used = start + count;
    }
  });
  for (let slot = 0; slot < store.used; slot++) if (!store.isAlive(slot)) store.dead++;
  store.pack();
}
