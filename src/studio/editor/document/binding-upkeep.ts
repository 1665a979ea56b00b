/** Keeps a layer's bindings on their parameters while those move or go. */
import { EffectError } from '../../../effect/error.ts';
import { type Binding, findBound, type Keys, overlaps, spellPath, splitPath } from '../../../effect/inputs/bindings.ts';
import { read } from '../../../effect/read.ts';
import { type Effect, type Layer, layerParam } from '../../../effect/schema/document.ts';
import { setAt, valueAt } from './path.ts';

export const keysOf = ({ path }: Binding): Keys => splitPath(path);

/** The bindings of what is at `keys`, and of its parts. */
export function bindingsWithin({ bindings }: Layer, keys: Keys): Binding[] {
  return bindings.filter((binding) => keysOf(binding).length >= keys.length && overlaps(keys, keysOf(binding)));
}

/** Puts the items of a list in another order, given by their present indices. One that is left out is removed. */
export function rearrange(layer: Layer, list: Keys, order: number[]): void {
  const items = valueAt(layer, list) as unknown[];
  setAt(
    layer,
    list,
    order.map((index) => items[index]),
  );
  for (const binding of bindingsWithin(layer, list)) {
    const keys = keysOf(binding);
    if (keys.length === list.length) continue;
    const index = order.indexOf(keys[list.length] as number);
    if (index < 0) layer.bindings = layer.bindings.filter((other) => other !== binding);
    else binding.path = spellPath(keys.with(list.length, index));
  }
}

export function removeItem(layer: Layer, list: Keys, index: number): void {
  rearrange(layer, list, [...(valueAt(layer, list) as unknown[]).keys()].toSpliced(index, 1));
}

function stillFits(binding: Binding, layer: Layer, before: Layer[]): boolean {
  try {
    const { param } = findBound(layer, binding.path);
    // Ends that the edit itself has made wrong are the edit's fault, and it is refused with the reason.
    const isSameKind = before.some((old) => old.name === layer.name && kindAt(old, binding.path) === param.kind);
    if (!isSameKind) for (const end of [binding.from, binding.to]) read(end ?? undefined, param, '');
    return true;
  } catch (error) {
    if (error instanceof EffectError) return false;
    throw error;
  }
}

function kindAt(layer: Layer, path: string): string | undefined {
  return layer.bindings.some((binding) => binding.path === path) ? findBound(layer, path).param.kind : undefined;
}

/** After any edit: unbinds what is gone, switched off, or now of a kind that its ends do not fit. */
export function dropStaleBindings(effect: Effect, before: Effect): void {
  for (const [index, layer] of effect.layers.entries()) {
    if (layer.bindings.length === 0) continue;
    // An edit may have left defaults out.
    const whole = read(layer, layerParam, `layers[${index}]`);
    layer.bindings = layer.bindings.filter((binding) => stillFits(binding, whole, before.layers));
  }
}
