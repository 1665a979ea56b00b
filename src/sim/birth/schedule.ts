/** Questions about one emitter's emission in one layer over time. */
import type { BurstPlan, EmissionPlan } from '../../effect/plan/emission.ts';
import type { Emission } from '../emitter-state.ts';

/** Rates that add up to a whole particle, or times to a whole tick, on paper must do so in floating point too. */
export const ROUNDING = 1e-7;

/** Ticks since the start of the loop that a clock is in. It is negative during the delay. */
export function loopTime(clock: number, { delay, period }: EmissionPlan): number {
  const now = clock - delay;
  return period === Infinity || now < 0 ? now : Math.max(0, now - Math.floor(now / period + ROUNDING) * period);
}

/** Whether its clock is inside the emission, rather than in the delay, a pause or past the end. */
export function isEmitting({ clock }: Emission, { delay, duration, period }: EmissionPlan): boolean {
  const now = clock - delay;
  return now >= 0 && (now % period < duration || now === 0);
}

/** Whether it may still give birth. */
export function hasMoreToEmit({ clock, emitter }: Emission, plan: EmissionPlan): boolean {
  const { delay, duration, period, streamEnd, bursts, perTick, perPixel, population, refill } = plan;
  if (emitter.isStopped) return false;
  const isOpen = period < Infinity || clock - delay < duration;
  if (isOpen && (population > 0 || refill > 0 || plan.isDriven)) return true;
  const isStreaming = streamEnd > 0 && (period < Infinity || clock - delay < streamEnd);
  if (isStreaming && (perTick > 0 || perPixel > 0)) return true;
  const since = period < Infinity ? -1 : clock - delay;
  for (let index = 0; index < bursts.length; index++) if (firesAfter(bursts[index], since, duration)) return true;
  return false;
}

function firesAfter({ time, interval, times }: BurstPlan, since: number, duration: number): boolean {
  const wave = Math.max(0, Math.floor((since - time) / interval) + 1);
  const due = time + wave * interval;
  return wave < times && (due === 0 || due < duration);
}
