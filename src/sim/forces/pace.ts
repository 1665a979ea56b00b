import { readTable } from '../../math/curve.ts';
import type { LayerState } from '../layer.ts';

/** Speed over life: moves by v × curve(middle of the tick). The velocity is left alone, so a curve may pass through 0. */
export function applyPace({ store, plan }: LayerState, from: number, to: number): void {
  if (!plan.motion.pace) return;
  const { table } = plan.motion.pace;
  const { vx, vy, age, life } = store;
  const { nudgeX, nudgeY } = store.workspace;
  for (let i = from; i < to; i++) {
    const extra = readTable(table, (age[i] + 0.5) / life[i]) - 1;
    nudgeX[i - from] += vx[i] * extra;
    nudgeY[i - from] += vy[i] * extra;
  }
}
