import type { Pair } from '../../math/scalar.ts';

/** Cocos's y points up. Starling plays the same numbers with y down. */
export type Dialect = 'cocos' | 'starling';

/** A variance is ± its full value, whatever its sign. */
export function spread(mean: number, variance: number): Pair {
  return [mean - Math.abs(variance), mean + Math.abs(variance)];
}
