/** Reaches a chosen count in strides, and stops where the next one could hang the tab. */
import { summarise } from './frames.ts';
import { LARGEST_GROWTH, roundCount } from './steps.ts';
import { type Bench, collectFrames } from './trial.ts';

/** Milliseconds. No step is taken that is expected to make frames longer than this. */
const LONGEST_FRAME = 400;
/** A step smaller than this is not worth its warm-up. */
const SMALLEST_GROWTH = 1.5;

export interface RampResult {
  /** The count that is loaded. It is 0 if even the first stalled, and then the caller must unload it. */
  count: number;
  /** Why it is less than was wanted. */
  stop?: 'slow' | 'memory';
}

/** `onSafe` hears of each count that may be loaded at once from now on. */
export async function rampUp(
  bench: Bench,
  first: number,
  wanted: number,
  onSafe?: (count: number) => void,
): Promise<RampResult> {
  let reached = 0;
  for (let count = Math.min(first, wanted); ; ) {
    const fits = await bench.load(count);
    const frames = fits ? await collectFrames(bench, ({ length }) => length >= 3) : undefined;
    if (!frames) {
      const isBack = reached > 0 && (await bench.load(reached));
      return { count: isBack ? reached : 0, stop: fits ? 'slow' : 'memory' };
    }
    const growth = Math.min(LARGEST_GROWTH, LONGEST_FRAME / summarise(frames).p50);
    reached = count;
    onSafe?.(roundCount(reached * growth));
    if (reached === wanted) return { count };
    if (growth < SMALLEST_GROWTH && reached * growth < wanted) return { count, stop: 'slow' };
    count = Math.min(wanted, roundCount(reached * growth));
  }
}
