/** Ramps and bisects: the most particles that pass a short trial. */
import { LARGEST_GROWTH, roundCount, SMALLEST_COUNT } from './steps.ts';
import type { Trial } from './trial.ts';

/** It ends when a count that holds and one that does not are within this ratio. */
const PRECISION = 1.1;
/** The ramp's share of the work. */
const RAMP = 0.5;

export interface Edge {
  /** The most that held, or 0. */
  held: number;
  /** The fewest above those that failed. Undefined if the most that may be tried held. */
  failed: number | undefined;
}

/** Runs a trial. `done` is the share of the work that is behind. */
type Attempt = (phase: 'ramp' | 'bisect', count: number, done: number) => Promise<Trial>;

/** `first` is a count that is safe anywhere, and `most` the most that may be tried. */
export async function findEdge(first: number, most: number, attempt: Attempt): Promise<Edge> {
  const fewest = Math.min(SMALLEST_COUNT, first);
  /** The most that held, and what failed above it, the lowest last. */
  let low = 0;
  const failed: { count: number; isSure: boolean }[] = [];

  function nextCount(high: number | undefined): number | undefined {
    if (high === undefined) return low < most ? Math.min(most, low * LARGEST_GROWTH || first) : undefined;
    if (low === 0) return high > fewest ? Math.max(fewest, roundCount(high / LARGEST_GROWTH)) : undefined;
    return high > Math.max(low * PRECISION, low + 1) ? roundCount(Math.sqrt(low * high)) : undefined;
  }

  for (let tried = 0; ; tried++) {
    const high = failed.at(-1);
    const count = nextCount(high?.count);
    if (count !== undefined) {
      const { verdict } = await (high && low > 0
        ? attempt('bisect', count, RAMP + (1 - RAMP) * narrowed(high.count / low))
        : attempt('ramp', count, RAMP * (1 - 0.75 ** tried)));
      if (verdict === 'holds') low = count;
      else failed.push({ count, isSure: verdict === 'stalled' });
    } else if (high && !high.isSure) {
      // Another program may have had the machine just then, and every later trial was built on that failure.
      high.isSure = true;
      if ((await attempt('bisect', high.count, 1)).verdict !== 'holds') continue;
      low = high.count;
      failed.pop();
    } else return { held: low, failed: high?.count };
  }
}

/** How far bisection has come, from a ratio of `LARGEST_GROWTH` to `PRECISION`. Each step halves its logarithm. */
function narrowed(ratio: number): number {
  const stepsLeft = (gap: number): number => Math.log2(Math.log(gap) / Math.log(PRECISION));
  return 1 - stepsLeft(ratio) / stepsLeft(LARGEST_GROWTH);
}
