/** Checks on what programs pass to a simulation. */
import { EffectError } from '../effect/error.ts';
import { formatCount, quote } from '../effect/messages.ts';
import { readColor } from '../effect/read-values.ts';

/** Arguments stay within this many pixels, or pixels a second, so that every Float32 stays finite. */
const LARGEST_ARGUMENT = 1e9;

export function checked(name: string, value: number, least = -LARGEST_ARGUMENT, most = LARGEST_ARGUMENT): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  const range = least === -most ? `within ±${formatCount(most)}` : `from ${least} to ${formatCount(most)}`;
  throw new RangeError(`${name}: got ${quote(value)}, expected a number ${range}.`);
}

/** Any colour that a document takes, as `#rrggbb` or `#rrggbbaa`. */
export function checkedColor(name: string, color: unknown): string {
  try {
    return readColor(color, name);
  } catch (error) {
    throw error instanceof EffectError ? new RangeError(error.message) : error;
  }
}

/** The fraction is folded in, so that `Math.random()` and `Date.now()` both make good seeds. */
export function seedBits(seed: number): number {
  if (!Number.isFinite(seed)) throw new RangeError(`seed: got ${quote(seed)}, expected a finite number.`);
  return seed ^ ((seed % 1) * 2 ** 32);
}
