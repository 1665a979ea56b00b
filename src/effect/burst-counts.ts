import type { Effect } from './schema/document.ts';

/** An effect without bursts fires this many seconds of its streams at once. */
const STREAM_SECONDS = 0.25;

/** What a burst fires in each layer, where nobody has said. */
export function burstCounts({ layers }: Effect): number[] {
  const counts = layers.map(({ emit }) => emit.burst || (emit.bursts[0]?.count ?? 0));
  return counts.some(Boolean) ? counts : layers.map(({ emit }) => Math.ceil(emit.rate * STREAM_SECONDS));
}
