/** Holds a limit against what happens when the stage is left running. */
import { formatCount } from '../../../effect/messages.ts';
import { type FrameTiming, summarise } from '../search/frames.ts';
import { countLate, type Goal, holds } from '../search/goal.ts';
import { LASTING_SECONDS } from '../search/trial.ts';
import { formatLimit, percent } from './format.ts';
import type { Result } from './results.ts';

/**
 * Enters a stretch of live frames, with the effect scaled to `asked`, in the limit that was found for the same set-up.
 * Returns a sentence where they contradict it.
 */
export function checkLimit(limit: Result, asked: number, frames: FrameTiming[], goal: Goal): string | undefined {
  const timings = summarise(frames);
  const hasHeld = holds(timings, goal);
  const stretch = `${formatLimit(timings.particles)} particles`;
  if (hasHeld && timings.particles > (limit.holds ? (limit.rangeHigh ?? Infinity) : 0))
    return `The limit is too low: ${stretch} have just held ${goal.rate} fps for ${LASTING_SECONDS} seconds. The device was busier during the search.`;
  // A smaller count that holds, or a larger one that fails, says nothing about the limit.
  if (!limit.holds || (hasHeld ? asked < limit.asked : asked > limit.asked)) return undefined;
  limit.liveChecks++;
  if (hasHeld) return undefined;
  limit.liveMisses++;
  const late = percent(countLate(frames, goal) / frames.length);
  return `The limit did not hold: ${stretch} have just run at ${Math.round(1000 / timings.interval)} fps, with ${late} of frames late. The device is busier or warmer than during the search.`;
}

/** What the checks have shown so far. It is empty before the first. */
export function describeChecks({ liveChecks, liveMisses }: Result): string {
  if (liveChecks === 0) return '';
  const [verb, times] = liveMisses > 0 ? ['missed', liveMisses] : ['held', liveChecks];
  const checks = `${formatCount(liveChecks)} ${liveChecks === 1 ? 'check' : 'checks'} of ${LASTING_SECONDS} seconds`;
  return `Left running, it ${verb} in ${formatCount(times)} of ${checks}.`;
}
