/** Questions about a layer's emission over time. */
import type { BurstPlan } from '../../effect/plan/emission.ts';
import type { LayerState } from '../layer.ts';

/** Whether the layer's clock is inside its emission, rather than in the delay, a pause or past the end. */
export function isEmitting({ clock, plan }: LayerState): boolean {
  const { delay, duration, period } = plan.emission;
  const now = clock - delay;
  return now >= 0 && (now % period < duration || now === 0);
}

/** Whether the layer's own emission may still give birth. */
export function hasMoreToEmit(layer: LayerState): boolean {
  const { delay, duration, period, bursts, perTick, perPixel, population, refill } = layer.plan.emission;
  if (layer.capacity === 0) return false;
  const isOpen = period < Infinity || layer.clock - delay < duration;
  if (isOpen && (population > 0 || refill > 0 || (duration > 0 && (perTick > 0 || perPixel > 0)))) return true;
  return bursts.some((burst) => hasBurstToFire(layer, burst, 0));
}

/** Whether a burst fires at any time later than `ticksAgo`. */
export function hasBurstToFire(
  { clock, plan }: LayerState,
  { time, interval, times }: BurstPlan,
  ticksAgo: number,
): boolean {
  const { delay, duration, period } = plan.emission;
  const since = period < Infinity ? -1 : clock - delay - ticksAgo;
  const wave = Math.max(0, Math.floor((since - time) / interval) + 1);
  const due = time + wave * interval;
  return wave < times && (due === 0 || due < duration);
}
