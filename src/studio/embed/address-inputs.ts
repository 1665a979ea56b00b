/** Inputs in the iframe's address, as `input.power=0.8`. The prefix keeps any name apart from the address's own keys. */
import type { Effect } from '../../effect/schema/document.ts';
import { usableInputs } from '../../element/input-values.ts';
import { clamp } from '../../math/scalar.ts';

const PREFIX = 'input.';

export function readAddressInputs(query: URLSearchParams): Record<string, string> {
  const entries = [...query].filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(PREFIX.length), value]));
}

/** A name with half a character in it cannot be written in an address, and keeps the effect's value. */
export function writeAddressInputs({ inputs }: Effect): string[] {
  return Object.entries(inputs)
    .filter(([name]) => !/\p{Surrogate}/u.test(name))
    .map(([name, { value }]) => new URLSearchParams([[PREFIX + name, String(value)]]).toString());
}

/** The effect as it starts with these values, which is what its cost must be judged by. */
export function startingWith(effect: Effect, given: Record<string, string>): Effect {
  const inputs = Object.entries(usableInputs(effect, Object.entries(given))).map(([name, value]) => {
    const input = effect.inputs[name];
    return [name, { ...input, value: input.type === 'number' ? clamp(Number(value), input.min, input.max) : value }];
  });
  return { ...effect, inputs: { ...effect.inputs, ...Object.fromEntries(inputs) } };
}
