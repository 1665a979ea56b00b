/** Edits to values that an input may be driving. */
import { type Binding, findBound, type Keys, overlaps } from '../../../effect/inputs/bindings.ts';
import { drivenLayers, endsOf } from '../../../effect/inputs/drive.ts';
import type { Quantity } from '../../../effect/param.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { keysOf } from './binding-upkeep.ts';
import { setAt, valueAt } from './path.ts';

export const ENDS = ['from', 'to'] as const;

/** Without the noise of floating point, and as the parameter allows. */
export function fitNumber(value: number, { limits, whole }: Quantity): number {
  return clamp(whole ? Math.round(value) : Number(value.toPrecision(10)), ...limits) + 0;
}

/** How far a number input is from its `min` to its `max`. */
export function shareOf(input: Effect['inputs'][string]): number {
  return input.type === 'number' ? (input.value - input.min) / (input.max - input.min) : 0;
}

/** Writes out the ends that a binding leaves to their defaults, so that they can be edited. */
export function fillEnds(effect: Effect, layer: Layer, binding: Binding): void {
  const ends = endsOf(effect, binding, findBound(layer, binding.path).own);
  // An empty palette can only be a default.
  for (const [at, end] of ENDS.entries())
    binding[end] = [ends[at]].flat().length > 0 ? structuredClone(ends[at]) : null;
}

/**
 * Gives a layer's parameter a value as the stage shows it. Where an input drives it, the binding changes: the end that
 * the input is at or, in between, both ends by as much.
 */
export function setDriven(effect: Effect, index: number, keys: Keys, value: unknown): void {
  const layer = effect.layers[index];
  const binding = layer.bindings.find((each) => overlaps(keys, keysOf(each)));
  const shown = binding && valueAt(drivenLayers(effect)[index], keys);
  if (Array.isArray(value) && Array.isArray(shown) && value.length === shown.length) {
    for (const [at, part] of value.entries()) setDriven(effect, index, [...keys, at], part);
  } else if (binding && typeof value === 'number' && typeof shown === 'number') {
    const share = shareOf(effect.inputs[binding.input]);
    const { keys: bound, param } = findBound(layer, binding.path);
    fillEnds(effect, layer, binding);
    for (const end of ENDS.filter((_, at) => share !== 1 - at)) {
      const path = [end, ...keys.slice(bound.length)];
      setAt(binding, path, fitNumber((valueAt(binding, path) as number) + value - shown, param as Quantity));
    }
  } else setAt(layer, keys, value);
}
