import type { LayerState } from '../layer.ts';

/** Shortens any velocity past the limit, and keeps its direction. */
export function applySpeedLimit({ store, plan }: LayerState, from: number, to: number): void {
  const limit = plan.motion.speedLimit;
  if (limit === undefined) return;
  const { vx, vy } = store;
  for (let i = from; i < to; i++) {
    const squared = vx[i] * vx[i] + vy[i] * vy[i];
    if (squared <= limit * limit) continue;
    const share = limit / Math.sqrt(squared);
    vx[i] *= share;
    vy[i] *= share;
  }
}
