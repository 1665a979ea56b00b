/** Questions about a layer's emission over time. */
import type { BurstPlan } from '../../effect/plan/emission.ts';
import type { LayerPlan } from '../../effect/plan.ts';

interface Timed {
  clock: number;
  plan: LayerPlan;
}

/** Whether the layer's clock is inside its emission, rather than in the delay, a pause or past the end. */
export function isEmitting({ clock, plan }: Timed): boolean {
  const { delay, duration, period } = plan.emission;
  const now = clock - delay;
  return now >= 0 && (now % period < duration || now === 0);
}

/** Whether the layer's own emission may still give birth. */
export function hasMoreToEmit(layer: Timed): boolean {
  const { delay, duration, period, bursts, perTick, perPixel, population, refill } = layer.plan.emission;
  const isOpen = period < Infinity || layer.clock - delay < duration;
  if (isOpen && (population > 0 || refill > 0 || (duration > 0 && (perTick > 0 || perPixel > 0)))) return true;
  return bursts.some((burst) => hasBurstToFire(layer, burst));
}

function hasBurstToFire({ clock, plan }: Timed, { time, interval, times }: BurstPlan): boolean {
  const { delay, duration, period } = plan.emission;
  const since = period < Infinity ? -1 : clock - delay;
  const wave = Math.max(0, Math.floor((since - time) / interval) + 1);
  const due = time + wave * interval;
  return wave < times && (due === 0 || due < duration);
}
