import type { LayerState } from '../layer.ts';
import { List } from '../memory/layout.ts';

/** Whether anything waits for this layer's impacts. Between ticks a listener may still be set, before the tick that reports them. */
export function wantsImpacts({ plan, world }: LayerState): boolean {
  return plan.reportsImpacts || world.wantsImpacts || !world.isTicking;
}

/** Logs the impacts on walls that a kernel has listed in the chunk at `from`. Each axis is an impact of its own. */
export function reportImpacts(layer: LayerState, from: number): void {
  const { impacts, store } = layer;
  const { columns } = store;
  const { lists, listLengths } = store.workspace;
  const length = wantsImpacts(layer) ? listLengths[List.impact] : 0;
  listLengths[List.impact] = 0;
  for (let index = 0; index < length; index++) {
    const slot = lists[List.impact][index];
    const x = columns.impactX[slot - from];
    const y = columns.impactY[slot - from];
    if (x !== 0) impacts.add(columns, slot, Math.abs(x), Math.sign(x), 0);
    if (y !== 0) impacts.add(columns, slot, Math.abs(y), 0, Math.sign(y));
  }
}
