import type { Effect, Layer } from './schema/document.ts';

/** An effect without bursts fires this many seconds of its streams at once. */
const STREAM_SECONDS = 0.25;

/** What a burst fires in each layer, where nobody has said. */
export function burstCounts({ layers }: Pick<Effect, 'layers'>): number[] {
  const counts = layers.map(({ emit }) => emit.burst || (emit.bursts[0]?.count ?? 0));
  return counts.some(Boolean) ? counts : layers.map(({ emit }) => Math.ceil(emit.rate * STREAM_SECONDS));
}

/** The same, where a program may have chosen one layer, or a count. */
export function chooseBurstCounts(layers: Layer[], chosen: number | undefined, wanted: number | undefined): number[] {
  const own = layers.map(({ emit }) => emit.burst);
  const usual = (chosen === undefined ? own.some(Boolean) : own[chosen]) ? own : burstCounts({ layers });
  return usual.map((each, index) => ((chosen === undefined ? each > 0 : index === chosen) ? (wanted ?? each) : 0));
}
