import { runStep } from '../kernel.ts';
import type { LayerState } from '../layer.ts';
import { CHUNK, List } from '../memory/layout.ts';

/** Whether anything waits for this layer's impacts. */
export function wantsImpacts({ plan, world }: LayerState): boolean {
  return plan.reportsImpacts || world.wantsImpacts;
}

/** Logs the impacts that a kernel has listed in the chunk at `from`. `byAxis` makes each axis an impact of its own. */
export function reportImpacts(layer: LayerState, from: number, byAxis: boolean): void {
  const { impacts, store } = layer;
  const { columns } = store;
  const { lists, listLengths } = store.workspace;
  const length = wantsImpacts(layer) ? listLengths[List.impact] : 0;
  listLengths[List.impact] = 0;
  for (let index = 0; index < length; index++) {
    const slot = lists[List.impact][index];
    const x = columns.impactX[slot - from];
    const y = columns.impactY[slot - from];
    const speed = Math.sqrt(x * x + y * y);
    if (!byAxis) impacts.add(columns, slot, speed, x / speed, y / speed);
    if (byAxis && x !== 0) impacts.add(columns, slot, Math.abs(x), Math.sign(x), 0);
    if (byAxis && y !== 0) impacts.add(columns, slot, Math.abs(y), 0, Math.sign(y));
  }
}

/** Meets the particles from `first` on with each obstacle in turn. */
export function meetObstacles(layer: LayerState, first: number): void {
  const { store, moment } = layer;
  const { obstacles } = layer.routine;
  for (let index = 0; index < obstacles.length; index++) {
    for (let from = first; from < store.used; from += CHUNK) {
      runStep(obstacles[index], store, moment, from, Math.min(store.used, from + CHUNK));
      reportImpacts(layer, from, false);
    }
  }
}
