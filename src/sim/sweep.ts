import { isLeaving } from './contacts/edges.ts';
import type { LayerState } from './layer.ts';

/**
 * Removes the dead from `from` on, keeps the order, and reports each death. The hot pass does this faster;
 * the sweep serves newborns, obstacles, and layers whose deaths start sub-emitters.
 */
export function sweep(layer: LayerState, from: number, atEdges: boolean): void {
  const { store, plan } = layer;
  const { age, life, count, unaged } = store;
  const { modes } = plan.contacts;
  const killsAtEdges = atEdges && modes.includes('kill');
  let write = from;
  for (let i = from; i < count; i++) {
    let dead = !(Math.fround(age[i] + unaged) < life[i]);
    for (let side = 0; killsAtEdges && side < 4; side++) dead ||= modes[side] === 'kill' && isLeaving(layer, i, side);
    if (dead) {
      if (plan.reportsDeaths) layer.deaths.add(store, i, 0, 0, 0);
      continue;
    }
    if (write !== i) store.copyParticle(i, write);
    write++;
  }
  if (write !== count) store.touch(from);
  store.count = write;
}
