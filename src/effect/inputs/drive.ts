/** Works out a document's layers as its inputs make them. */
import { hexToRgba } from '../../math/color.ts';
import type { Stop } from '../../math/curve.ts';
import type { Param } from '../param.ts';
import type { Effect, Layer } from '../schema/document.ts';
import { type Binding, findBound, type Keys } from './bindings.ts';
import { alignStops, blend } from './blend.ts';

/** A number within its input's range, or a colour as `#rrggbb` or `#rrggbbaa`. */
export type InputValue = number | string;

/** A binding, ready to use. */
export interface Driver {
  input: string;
  layer: number;
  keys: Keys;
  param: Param;
  from: unknown;
  to: unknown;
}

export function mapColors(value: unknown, change: (color: string) => string): unknown {
  if (typeof value === 'string' && value.startsWith('#')) return change(value);
  return Array.isArray(value) ? value.map((part) => mapColors(part, change)) : value;
}

/** A binding's `from` and `to`, with their defaults. `own` is the parameter as its layer has it. */
export function endsOf({ inputs }: Effect, binding: Binding, own: unknown): [from: unknown, to: unknown] {
  const isColor = inputs[binding.input].type === 'color';
  const start = binding.from ?? (isColor ? mapColors(binding.to ?? own, () => '#00000000') : own);
  const end = binding.to ?? (isColor ? mapColors(own, (color) => `#ffffff${color.slice(7)}`) : own);
  return [start, end];
}

function findDriver(effect: Effect, layer: number, binding: Binding): Driver {
  const { keys, param, own } = findBound(effect.layers[layer], binding.path);
  const [start, end] = endsOf(effect, binding, own);
  const hasStops = param.kind === 'curve' || param.kind === 'gradient';
  const [from, to] = hasStops ? alignStops(start as Stop<unknown>[], end as Stop<unknown>[]) : [start, end];
  return { input: binding.input, layer, keys, param, from, to };
}

export function findDrivers(effect: Effect): Driver[] {
  return effect.layers.flatMap(({ bindings }, layer) => bindings.map((one) => findDriver(effect, layer, one)));
}

/** A copy with one value replaced, which shares everything else. */
export function withValue(holder: unknown, keys: Keys, value: unknown, depth = 0): unknown {
  if (depth === keys.length) return value;
  const key = keys[depth];
  const part = withValue((holder as Record<string, unknown>)[key], keys, value, depth + 1);
  return Array.isArray(holder) ? holder.with(key as number, part) : { ...(holder as object), [key]: part };
}

/** The layers with one input at this value. What it does not drive stays the same object. */
export function drive(layers: Layer[], effect: Effect, drivers: Driver[], name: string, value: InputValue): Layer[] {
  const input = effect.inputs[name];
  const share = input.type === 'number' ? (Number(value) - input.min) / (input.max - input.min) : 0;
  const shares = typeof value === 'string' ? hexToRgba(value) : [share, share, share, share];
  const driven = [...layers];
  for (const { input: own, layer, keys, param, from, to } of drivers)
    if (own === name) driven[layer] = withValue(driven[layer], keys, blend(param, from, to, shares)) as Layer;
  return driven;
}

/** The layers with every input where `valueOf` puts it: by default, where it starts. */
export function drivenLayers(
  effect: Effect,
  valueOf = (input: Effect['inputs'][string]): InputValue => input.value,
  drivers: Driver[] = findDrivers(effect),
): Layer[] {
  return Object.entries(effect.inputs).reduce(
    (layers, [name, input]) => drive(layers, effect, drivers, name, valueOf(input)),
    effect.layers,
  );
}
