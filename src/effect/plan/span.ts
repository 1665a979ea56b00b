import type { Int } from '../../math/kernel-language.ts';
import { random, streamSeed } from '../../math/random.ts';
import { type Pair, snap } from '../../math/scalar.ts';

/** A uniform range, ready to draw from: `min + size × random`. */
export interface Span {
  min: number;
  size: number;
}

/** The value that one particle draws from a span. */
export function draw({ min, size }: Span, seed: Int, stream: Int, id: Int): number {
  return min + size * random(streamSeed(seed, stream), id);
}

/** A range times a unit conversion. A pair given as [max, min] means the same as [min, max]. */
export function toSpan(pair: Pair, factor = 1): Span {
  const min = snap(Math.min(...pair) * factor);
  return { min, size: snap(Math.max(...pair) * factor) - min };
}

/** The span from which `min + floor(size × random)` draws each whole number in a range with equal chance. */
export function toWholeSpan(pair: Pair, factor = 1): Span {
  const { min, size } = toSpan(pair, factor);
  return { min: Math.round(min), size: Math.round(min + size) - Math.round(min) + 1 };
}
