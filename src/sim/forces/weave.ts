import { readTable } from '../../math/curve.ts';
import type { LayerState } from '../layer.ts';

/**
 * Moves sideways by the change of offset(distance) in this tick. The distance is speed × time, with time
 * weighted by speed over life: exact on a straight flight, and no column is needed for it.
 */
export function applyWeave({ store, plan }: LayerState, from: number, to: number): void {
  const { weave, pace } = plan.motion;
  if (!weave) return;
  const { vx, vy, age, life } = store;
  const { nudgeX, nudgeY } = store.workspace;
  for (let i = from; i < to; i++) {
    const speed = Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]);
    if (speed === 0) continue;
    // A particle born inside the last tick has flown straight so far, and catches up now.
    let before = age[i] < 1 ? 0 : age[i];
    let after = age[i] + 1;
    if (pace) {
      const endless = life[i] === Infinity;
      before = endless ? before * pace.table[0] : readTable(pace.travelled, before / life[i]) * life[i];
      after = endless ? after * pace.table[0] : readTable(pace.travelled, after / life[i]) * life[i];
    }
    before *= speed / weave.length;
    after *= speed / weave.length;
    const change =
      readTable(weave.table, after - Math.floor(after)) - readTable(weave.table, before - Math.floor(before));
    nudgeX[i - from] -= (vy[i] / speed) * change;
    nudgeY[i - from] += (vx[i] / speed) * change;
  }
}
