/** Ramps, bisects and confirms: the most particles that hold a goal. */
import type { Goal } from './goal.ts';
import { LARGEST_GROWTH, roundCount, SMALLEST_COUNT } from './steps.ts';
import { type Bench, runTrial, type Trial } from './trial.ts';

/** The search ends when a count that holds and one that does not are within this ratio. */
const PRECISION = 1.06;
/** The answer is watched this many times as long as the other trials. */
const CONFIRMATION = 3;
/** After this many answers have failed to last, short trials are no guide, and every trial is a long one. */
const MOST_FAILED_CONFIRMATIONS = 3;

export interface SearchStep {
  phase: 'ramp' | 'bisect' | 'confirm';
  /** The count that is being tried. */
  count: number;
  /** From 0 to 1. It never goes back. */
  progress: number;
}

export interface SearchOptions {
  goal: Goal;
  /** A count that is safe anywhere, and the most that may be tried. */
  first: number;
  most: number;
  onStep?: (step: SearchStep) => void;
}

export interface Limit {
  /** The trial that confirmed the answer, which is still loaded. Undefined if even the fewest did not hold. */
  best: Trial | undefined;
  trials: Trial[];
}

export async function findLimit(bench: Bench, { goal, first, most, onStep }: SearchOptions): Promise<Limit> {
  const trials: Trial[] = [];
  const length = Math.max(60, Math.round(goal.rate));
  let relapses = 0;
  let progress = 0;

  async function attempt(phase: SearchStep['phase'], count: number, reached: number): Promise<Trial> {
    progress = Math.max(progress, reached);
    onStep?.({ phase, count, progress });
    const isLong = phase === 'confirm' || relapses >= MOST_FAILED_CONFIRMATIONS;
    const trial = await runTrial(bench, count, goal, isLong ? length * CONFIRMATION : length);
    trials.push(trial);
    return trial;
  }

  /** The most that held, and what failed above it, the lowest last. */
  let low = 0;
  const failed: { count: number; isSure: boolean }[] = [];
  /** How far to step down while nothing is known to hold. */
  let drop = LARGEST_GROWTH;

  function nextCount(high: number | undefined): number | undefined {
    if (high === undefined) return low < most ? Math.min(most, low * LARGEST_GROWTH || first) : undefined;
    if (low === 0)
      return high > Math.min(SMALLEST_COUNT, first)
        ? Math.max(Math.min(SMALLEST_COUNT, first), roundCount(high / drop))
        : undefined;
    return high > Math.max(low * PRECISION, low + 1) ? roundCount(Math.sqrt(low * high)) : undefined;
  }

  for (;;) {
    const high = failed.at(-1);
    const count = nextCount(high?.count);
    if (count !== undefined) {
      const trial = await (high && low > 0
        ? attempt('bisect', count, 0.45 + 0.35 * narrowed(high.count / low))
        : attempt('ramp', count, 0.45 * (1 - 0.75 ** trials.length)));
      if (trial.verdict === 'holds') low = count;
      else {
        failed.push({ count, isSure: trial.verdict === 'stalled' || relapses > 0 });
        drop = Math.min(LARGEST_GROWTH, drop ** 2);
      }
    } else if (high && !high.isSure) {
      // Another program may have had the machine just then, and every later trial was built on that failure.
      high.isSure = true;
      if ((await attempt('bisect', high.count, 0.8)).verdict !== 'holds') continue;
      low = high.count;
      failed.pop();
    } else {
      if (low === 0) return { best: undefined, trials };
      const last = trials[trials.length - 1];
      const isProven = relapses >= MOST_FAILED_CONFIRMATIONS && last.count === low && last.verdict === 'holds';
      const best = isProven ? last : await attempt('confirm', low, 0.85);
      if (best.verdict === 'holds') return { best, trials };
      // A device that has warmed up slows down, so what held before must be found again.
      failed.push({ count: low, isSure: true });
      low = 0;
      drop = PRECISION ** (2 ** relapses++);
    }
  }
}

/** How far bisection has come, from a ratio of `LARGEST_GROWTH` to `PRECISION`. Each step halves its logarithm. */
function narrowed(ratio: number): number {
  const stepsLeft = (gap: number): number => Math.log2(Math.log(gap) / Math.log(PRECISION));
  return 1 - stepsLeft(ratio) / stepsLeft(LARGEST_GROWTH);
}
