/** For tools that work on a document's values, and must take its inputs into account. */
import type { Effect, Layer } from '../schema/document.ts';
import { findBound, type Keys, spellPath } from './bindings.ts';
import { drivenLayers, withValue } from './drive.ts';

/** The effect as it starts, with what its inputs drive written into its layers, and no inputs left. */
export function withInputsFixed(effect: Effect): Effect {
  if (Object.keys(effect.inputs).length === 0) return effect;
  return { ...effect, inputs: {}, layers: drivenLayers(effect).map((layer) => ({ ...layer, bindings: [] })) };
}

/** Makes a change to a layer in place, and the same change to the ends of its bindings. It must be linear in each number. */
export function changeWithEnds(layer: Layer, change: (layer: Layer) => void): void {
  /** The result of `read` on a layer that has `value` at `keys`. */
  function changed(keys: Keys, value: unknown, read: Keys): unknown {
    const copy = structuredClone(withValue(layer, keys, value)) as Layer;
    change(copy);
    return read.reduce<unknown>((holder, key) => (holder as Record<string, unknown>)[key], copy);
  }
  /** A number in a pair may change places, as the least of a range does when the range is negated. */
  function destination(keys: Keys, own: unknown): Keys {
    if (typeof own !== 'number' || typeof keys.at(-1) !== 'number') return keys;
    const [one, other] = [own, own + 1].map((value) => changed(keys, value, keys.slice(0, -1)) as number[]);
    const place = one.findIndex((value, at) => value !== other[at]);
    return place < 0 ? keys : keys.with(-1, place);
  }
  const bindings = layer.bindings.map((binding) => {
    const { keys, own } = findBound(layer, binding.path);
    const moved = destination(keys, own);
    const [from, to] = [binding.from, binding.to].map((end) => (end === null ? null : changed(keys, end, moved)));
    return { ...binding, path: spellPath(moved), from, to };
  });
  change(layer);
  layer.bindings = bindings;
}
