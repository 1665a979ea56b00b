/** Finds the parameter that a binding names, and checks a document's inputs. */
import { EffectError } from '../error.ts';
import { quote, suggest, unexpected } from '../messages.ts';
import type { Param } from '../param.ts';
import { read } from '../read.ts';
import { type Effect, type Layer, layerParam } from '../schema/document.ts';

export type Binding = Layer['bindings'][number];
export type Keys = (string | number)[];

export interface Bound {
  keys: Keys;
  param: Param;
  /** As the layer has it. */
  own: unknown;
}

/** These decide what is loaded, allocated or done before the start. */
const FIXED = /^(capacity|bindings|emit\.prewarm|look\.sheet|(emit|target)\.shape\.weight)\b/;
const PATH = /^[a-z]+(\.[a-z]+|\[\d{1,6}\])*$/i;

export const spellPath = (keys: Keys): string =>
  keys.map((key, at) => (typeof key === 'number' ? `[${key}]` : at > 0 ? `.${key}` : key)).join('');

export const splitPath = (path: string): Keys =>
  (path.match(/\w+/g) ?? []).map((key) => (/^\d/.test(key) ? Number(key) : key));

export function holdsColors(param: Param): boolean {
  return param.kind === 'color' || param.kind === 'gradient' || (param.kind === 'list' && param.item.kind === 'color');
}

/** The parameters one level down, by key. */
function partsOf(param: Param, value: unknown): Record<string, Param> {
  if (param.kind === 'group') return param.fields;
  if (param.kind === 'variant') return param.types[(value as { type: string }).type].fields;
  if (param.kind !== 'list' && param.kind !== 'range' && param.kind !== 'vector') return {};
  const part: Param = param.kind === 'list' ? param.item : { ...param, kind: 'number', default: 0 };
  return Object.fromEntries((value as unknown[]).map((_, index) => [index, part]));
}

/** @throws {EffectError} at `where`, if the layer has no such parameter, or no input can drive it. */
export function findBound(layer: Layer, path: string, where = 'path'): Bound {
  if (!PATH.test(path)) throw unexpected(where, path, 'a parameter, such as "look.size" or "forces[0].strength"');
  const keys = splitPath(path);
  let param: Param = layerParam;
  let own: unknown = layer;
  for (const [depth, key] of keys.entries()) {
    const parts = partsOf(param, own);
    const missing = quote(spellPath(keys.slice(0, depth + 1)));
    if (!Object.hasOwn(parts, key))
      throw new EffectError(where, `the layer has no ${missing}. ${suggest(key, Object.keys(parts).slice(0, 40))}`);
    param = parts[key];
    own = (own as Record<string, unknown>)[key];
    if (param.kind !== 'optional') continue;
    if (own === param.word) throw new EffectError(where, `${missing} is "${param.word}". Give it a value first.`);
    param = param.inner;
  }
  if (FIXED.test(path)) throw new EffectError(where, `${quote(path)} cannot change while an effect runs.`);
  if (!('limits' in param) && !holdsColors(param))
    throw new EffectError(where, `${quote(path)} holds no numbers or colours that an input could drive.`);
  return { keys, param, own };
}

/** Whether one parameter is the other, or a part of it. */
export const overlaps = (one: Keys, other: Keys): boolean => one.every((key, at) => (other[at] ?? key) === key);

/** Checks the inputs and what is bound to them, and brings each `from` and `to` into its normal form. */
export function readBindings({ inputs, layers }: Effect): void {
  for (const [name, input] of Object.entries(inputs)) {
    const where = `inputs[${quote(name)}]`;
    if (name.trim() === '') throw unexpected('inputs', name, 'a name');
    if (input.type === 'color') continue;
    if (input.max <= input.min) throw unexpected(`${where}.max`, input.max, `more than \`min\`, ${input.min}`);
    input.value = Math.min(Math.max(input.value, input.min), input.max);
  }
  for (const [index, layer] of layers.entries()) {
    const taken: Keys[] = [];
    for (const [at, binding] of layer.bindings.entries()) {
      const where = `layers[${index}].bindings[${at}]`;
      const { keys } = readBinding(binding, layer, inputs, where);
      if (taken.some((other) => overlaps(keys, other)))
        throw new EffectError(`${where}.path`, `an earlier binding drives ${quote(binding.path)} already.`);
      taken.push(keys);
    }
  }
}

function readBinding(binding: Binding, layer: Layer, inputs: Effect['inputs'], where: string): Bound {
  const { input, path } = binding;
  if (!Object.hasOwn(inputs, input))
    throw new EffectError(
      `${where}.input`,
      `no input is named ${quote(input)}. ${suggest(input, Object.keys(inputs))}`,
    );
  const bound = findBound(layer, path, `${where}.path`);
  if (inputs[input].type === 'color' && !holdsColors(bound.param))
    throw new EffectError(`${where}.path`, `${quote(input)} is a colour, and ${quote(path)} is not.`);
  for (const end of ['from', 'to'] as const) {
    if (binding[end] === null) continue;
    binding[end] = read(binding[end], bound.param, `${where}.${end}`);
    if (bound.param.kind === 'list' && (binding[end] as unknown[]).length === 0)
      throw unexpected(`${where}.${end}`, [], 'at least one colour');
  }
  return bound;
}
