/** Reaches a chosen count in strides, and stops where the next one could hang the tab. */
import { summarise } from './frames.ts';
import { LONGEST_STRIDE, roundCount } from './steps.ts';
import { type Bench, gather } from './trial.ts';

/** Milliseconds. No stride is taken that is expected to make frames longer than this. */
const LONGEST_FRAME = 400;
/** A stride shorter than this is not worth its warm-up. */
const SHORTEST_STRIDE = 1.5;

export interface Climb {
  /** The count that is loaded. It is 0 if even the first stalled, and then the caller must unload it. */
  count: number;
  /** Why it is less than was wanted. */
  stop?: 'slow' | 'memory';
}

/** `onSafe` hears of each count that may be loaded at once from now on. */
export async function climb(
  bench: Bench,
  first: number,
  wanted: number,
  onSafe?: (count: number) => void,
): Promise<Climb> {
  let reached = 0;
  for (let count = Math.min(first, wanted); ; ) {
    const fits = await bench.load(count);
    const frames = fits ? await gather(bench, ({ length }) => length >= 3) : undefined;
    if (!frames) {
      const isBack = reached > 0 && (await bench.load(reached));
      return { count: isBack ? reached : 0, stop: fits ? 'slow' : 'memory' };
    }
    const stride = Math.min(LONGEST_STRIDE, LONGEST_FRAME / summarise(frames).p50);
    reached = count;
    onSafe?.(roundCount(reached * stride));
    if (reached === wanted) return { count };
    if (stride < SHORTEST_STRIDE && reached * stride < wanted) return { count, stop: 'slow' };
    count = Math.min(wanted, roundCount(reached * stride));
  }
}
