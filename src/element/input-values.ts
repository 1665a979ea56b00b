import { toNumber } from '../effect/read-values.ts';
import type { Effect } from '../effect/schema/document.ts';
import { checkedInput } from '../sim/input-values.ts';

/**
 * A value from a page, where a number may come as text.
 * @throws {RangeError} naming the input, and what it takes.
 */
export function readInput({ inputs }: Effect, name: string, given: unknown): number | string {
  const isNumber = Object.hasOwn(inputs, name) && inputs[name].type === 'number' && !Number.isNaN(toNumber(given));
  return checkedInput(inputs, name, isNumber ? toNumber(given) : given);
}

/** The values that the effect can take. The others are left to whoever reports them. */
export function usableInputs(effect: Effect, given: Iterable<[string, unknown]>): Record<string, number | string> {
  const entries = [...given].flatMap(([name, value]) => {
    try {
      return [[name, readInput(effect, name, value)]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}
