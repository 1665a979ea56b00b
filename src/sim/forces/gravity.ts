import type { LayerState } from '../layer.ts';

/** Gravity and drag. The hot pass normally applies them; this runs instead where later forces need the result. */
export function applyGravityAndDrag({ store, plan }: LayerState, from: number, to: number): void {
  const { vx, vy } = store;
  const { damping, gravityX, gravityY } = plan.motion;
  for (let i = from; i < to; i++) {
    vx[i] = vx[i] * damping + gravityX;
    vy[i] = vy[i] * damping + gravityY;
  }
}
