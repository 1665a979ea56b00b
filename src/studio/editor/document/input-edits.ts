/** Edits to an effect's inputs, and to what they drive. */
import { EffectError } from '../../../effect/error.ts';
import {
  type Binding,
  findBound,
  holdsColors,
  type Keys,
  overlaps,
  spellPath,
} from '../../../effect/inputs/bindings.ts';
import { drivenLayers } from '../../../effect/inputs/drive.ts';
import { quote } from '../../../effect/messages.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { lerp, type Pair } from '../../../math/scalar.ts';
import { keysOf } from './binding-upkeep.ts';
import { shareOf } from './driven-edits.ts';
import { endsFor, newInputFor } from './exposing.ts';
import { setAt, valueAt } from './path.ts';

/** What could drive a parameter: any input, only a number, or nothing. */
export function drivableBy(layer: Layer, keys: Keys): 'any' | 'number' | undefined {
  try {
    const { param, own } = findBound(layer, spellPath(keys));
    if (Array.isArray(own) && own.length === 0) return undefined;
    return holdsColors(param) ? 'any' : 'number';
  } catch (error) {
    if (error instanceof EffectError) return undefined;
    throw error;
  }
}

/** Blending leaves such numbers as 15.999999999999998. */
const tidy = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(tidy) : typeof value === 'number' ? Number(value.toPrecision(10)) : value;

/** What they drove keeps the value that it has now. */
function release(effect: Effect, index: number, isReleased: (binding: Binding) => boolean): void {
  const layer = effect.layers[index];
  const driven = drivenLayers(effect)[index];
  for (const keys of layer.bindings.filter(isReleased).map(keysOf)) setAt(layer, keys, tidy(valueAt(driven, keys)));
  layer.bindings = layer.bindings.filter((binding) => !isReleased(binding));
}

export function unbind(effect: Effect, index: number, keys: Keys): void {
  release(effect, index, (binding) => overlaps(keys, keysOf(binding)));
}

function checkName({ inputs }: Effect, name: string): void {
  if (name.trim() === '') throw new EffectError('', 'An input needs a name.');
  if (Object.hasOwn(inputs, name)) throw new EffectError('', `Another input is already named ${quote(name)}.`);
}

/** Lets an input that is there already drive a parameter, in place of whatever did. */
export function bindToInput(effect: Effect, index: number, keys: Keys, input: string): void {
  unbind(effect, index, keys);
  const [layer, path] = [effect.layers[index], spellPath(keys)];
  const [from, to] = endsFor(effect, findBound(layer, path), effect.inputs[input]);
  layer.bindings.push({ input, path, from, to });
}

export function exposeAsInput(effect: Effect, index: number, keys: Keys, name: string): void {
  checkName(effect, name);
  unbind(effect, index, keys);
  const [layer, path] = [effect.layers[index], spellPath(keys)];
  const [input, [from, to]] = newInputFor(effect, findBound(layer, path));
  effect.inputs = { ...effect.inputs, [name]: input };
  layer.bindings.push({ input: name, path, from, to });
}

export function renameInput(effect: Effect, old: string, name: string): void {
  if (name === old) return;
  checkName(effect, name);
  const inputs = Object.entries(effect.inputs).map(([key, input]) => [key === old ? name : key, input]);
  effect.inputs = Object.fromEntries(inputs);
  for (const binding of effect.layers.flatMap(({ bindings }) => bindings))
    if (binding.input === old) binding.input = name;
}

/** The value keeps its place between the ends, so the effect looks the same. */
export function setInputRange(effect: Effect, name: string, [min, max]: Pair): void {
  const input = effect.inputs[name];
  if (input.type !== 'number' || (min === input.min && max === input.max)) return;
  if (!(min < max)) throw new EffectError('', 'Min must be less than max.');
  Object.assign(input, { value: tidy(lerp(min, max, shareOf(input))), min, max });
}

export function removeInput(effect: Effect, name: string): void {
  for (const index of effect.layers.keys()) release(effect, index, ({ input }) => input === name);
  delete effect.inputs[name];
}
