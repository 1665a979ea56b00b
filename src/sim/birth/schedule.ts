/** Questions about a layer's emission over time. */
import type { LayerState } from '../layer.ts';

/** Whether the layer's clock is inside its emission, rather than in the delay, a pause or past the end. */
export function isEmitting({ clock, plan }: LayerState): boolean {
  const { delay, duration, period } = plan.emission;
  const now = clock - delay;
  return now >= 0 && (now % period < duration || now === 0);
}

/** Whether the layer's own emission may still give birth. */
export function hasMoreToEmit({ clock, plan }: LayerState): boolean {
  const { delay, duration, period, bursts, perTick, perPixel, population, refill } = plan.emission;
  if (plan.limit === 0) return false;
  const now = period < Infinity ? -1 : clock - delay;
  if (now < duration && (population > 0 || refill > 0 || (duration > 0 && (perTick > 0 || perPixel > 0)))) return true;
  return bursts.some(({ time, interval, times }) => {
    const wave = Math.max(0, Math.floor((now - time) / interval) + 1);
    const due = time + wave * interval;
    return wave < times && (due === 0 || due < duration);
  });
}
