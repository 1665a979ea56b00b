/** Questions about one emitter's emission in one layer over time. */
import type { BurstPlan, EmissionPlan } from '../../effect/plan/emission.ts';
import type { Emission } from '../emitter-state.ts';

/** Whether its clock is inside the emission, rather than in the delay, a pause or past the end. */
export function isEmitting({ clock }: Emission, { delay, duration, period }: EmissionPlan): boolean {
  const now = clock - delay;
  return now >= 0 && (now % period < duration || now === 0);
}

/** Whether it may still give birth. */
export function hasMoreToEmit({ clock, emitter }: Emission, plan: EmissionPlan): boolean {
  const { delay, duration, period, bursts, perTick, perPixel, population, refill } = plan;
  if (emitter.isStopped) return false;
  const isOpen = period < Infinity || clock - delay < duration;
  if (isOpen && (population > 0 || refill > 0 || (duration > 0 && (perTick > 0 || perPixel > 0)))) return true;
  const since = period < Infinity ? -1 : clock - delay;
  for (let index = 0; index < bursts.length; index++) if (firesAfter(bursts[index], since, duration)) return true;
  return false;
}

function firesAfter({ time, interval, times }: BurstPlan, since: number, duration: number): boolean {
  const wave = Math.max(0, Math.floor((since - time) / interval) + 1);
  const due = time + wave * interval;
  return wave < times && (due === 0 || due < duration);
}
