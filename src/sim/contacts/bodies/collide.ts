/** Collisions between the bodies of one layer, after each has had its own move. */
import { COLLISION_COST } from '../../../effect/workload.ts';
import type { LayerState } from '../../layer.ts';
import { beginCrowd } from './begin.ts';
import { blows, contacts, crowd } from './crowd.ts';
import { loads } from './loads.ts';
import { beginSweep, MOST_CONTACTS, sweep } from './neighbours.ts';
import type { Passes } from './passes.ts';
import { reserve } from './scratch.ts';
import { copyBackTo } from './stored.ts';
import { findSurfaces, keepOutOfSolids } from './surfaces.ts';

/** In the units of `effect/workload.ts`. */
const CANDIDATE_COST = 4;
const CONTACT_COST = 60;

export function collide(layer: LayerState, passes: Passes): void {
  const { store } = layer;
  store.pack();
  if (store.count === 0) return;
  beginCrowd(layer);
  passes.gather();
  if (crowd.particles > 0) solve(layer, passes);
  passes.finish();
  copyBackTo(store);
}

function solve(layer: LayerState, passes: Passes): void {
  beginSweep();
  while (sweep.done < crowd.particles) {
    reserve(contacts, contacts.count + MOST_CONTACTS);
    passes.findNeighbours();
  }
  passes.makePairs();
  const candidates = sweep.candidates + findSurfaces(layer);
  // The layer's tick cost has already counted an ordinary crowd.
  const work = candidates * CANDIDATE_COST + contacts.count * CONTACT_COST;
  layer.world.work += Math.max(0, work - layer.store.count * COLLISION_COST);
  if (blows.areWanted) reserve(blows, contacts.count);
  if (crowd.isPressed) reserve(loads, contacts.count);
  passes.solveContacts();
  reportBlows(layer);
  keepOutOfSolids(layer);
}

function reportBlows({ store, impacts }: LayerState): void {
  const { upper, normalX, normalY } = contacts;
  for (let blow = 0; blow < blows.count; blow++) {
    const contact = blows.contacts[blow];
    impacts.add(store.columns, crowd.slots[upper[contact]], blows.speeds[blow], normalX[contact], normalY[contact]);
    impacts.setVelocity(blows.vx[blow], blows.vy[blow]);
  }
}
