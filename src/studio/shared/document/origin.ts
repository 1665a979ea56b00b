import { emitsByItself } from '../../../effect/emits.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';

/** Where the first emitter is, if the origin was never set and so lies away from it, in the world's corner. */
export function missedOrigin(effect: Effect): Pair | undefined {
  const { origin, layers } = withInputsFixed(effect);
  const emitter = layers.find(emitsByItself)?.emit.position;
  return emitter?.some(Boolean) && !origin.some(Boolean) ? emitter : undefined;
}
