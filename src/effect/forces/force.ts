import type { Fields, Values } from '../param.ts';

/**
 * The order within a tick. Forces `accelerate`; gravity and drag then `settle` the velocity; a `limit` may shorten it;
 * and the rest `carry` a particle without changing its velocity.
 */
export const PHASES = ['accelerate', 'settle', 'limit', 'carry'] as const;

/** What a force's plan may know besides its own parameters. */
export interface PlanContext {
  /** Seconds in one tick. */
  perTick: number;
  wholePixels: boolean;
}

/**
 * A force is one file in this folder. It exports one of these, named as the file, and one function for one particle,
 * marked as a kernel. `Others` are the parameters of other forces that its plan reads.
 */
export interface Force<Params extends Fields, Settings, Others extends Fields = Params> {
  /** Its keys in a layer. Their defaults must do nothing. */
  params: Params;
  phase: (typeof PHASES)[number];
  /** The settings for each time that its kernel runs in a tick: none where the layer does not use it. */
  plan(layer: Values<Params & Others>, context: PlanContext): Settings[];
  /**
   * Its cost for the limits on work, where a plain tick is 1. The figures hold for a page without WebAssembly.
   * Raising one would refuse documents that opened before.
   */
  work(layer: Values<Params>): number;
  /** Entries in a table that a second kernel fills, pair by pair, before each tick. Both kernels get it as `settings.table`. */
  tableSize?: number;
}
