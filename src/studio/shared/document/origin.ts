import { emitsByItself } from '../../../effect/emits.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';

/** Where the first emitter is, if the origin was never set and so lies away from it, in the world's corner. */
export function missedOrigin({ origin, layers }: Effect): Pair | undefined {
  const emitter = layers.find(emitsByItself)?.emit.position;
  return emitter?.some(Boolean) && !origin.some(Boolean) ? emitter : undefined;
}
