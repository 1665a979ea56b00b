/** Collisions between the bodies of one layer, after each has had its own move. */
import { COLLISION_COST } from '../../../effect/workload.ts';
import { clamp } from '../../../math/scalar.ts';
import { packStep } from '../../../math/step-code.ts';
import { shareThatPays } from '../../kernels/rebound.ts';
import type { LayerState } from '../../layer.ts';
import { limitPush } from '../fly.ts';
import { wantsImpacts } from '../impacts.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { beginCrowd, gather } from './gather.ts';
import { Loads } from './loads.ts';
import { findNeighbours } from './neighbours.ts';
import { linkPairs, measurePairs } from './pairs.ts';
import { Sleep } from './sleep.ts';
import { blow, bounce, part, rest } from './solve.ts';
import { support } from './support.ts';
import { findSurfaces, surfaceReach } from './surfaces.ts';

/** In the units of `effect/workload.ts`. */
const CANDIDATE_COST = 4;
const CONTACT_COST = 60;

const LEANS = Mark.held | Mark.loaded;

/** What a layer's bodies remember from tick to tick. A newborn has no last slot, so a restart forgets it all. */
interface Memory {
  loads: Loads;
  sleep: Sleep;
}
const memories = new WeakMap<LayerState, Memory>();

function memoryOf(layer: LayerState): Memory {
  if (!memories.has(layer)) memories.set(layer, { loads: new Loads(), sleep: new Sleep() });
  return memories.get(layer) as Memory;
}

let reporting: LayerState | undefined;

export function collide(layer: LayerState): void {
  const { store } = layer;
  store.pack();
  const { count, columns } = store;
  if (count === 0) return;
  // With nothing to press them together, bodies carry no load from tick to tick, and make no pile.
  const memory = layer.plan.contacts.restingSpeed > 0 ? memoryOf(layer) : undefined;
  beginCrowd(layer);
  memory?.sleep.observe(layer);
  gather(layer, memory?.sleep);
  if (crowd.particles > 0) solve(layer, memory);
  memory?.loads.remember(columns.lastSlot, count);
}

function solve(layer: LayerState, memory: Memory | undefined): void {
  const { count, columns } = layer.store;
  let candidates = findNeighbours(crowd.gravity > 0 && layer.plan.contacts.bodyRestitution < 1);
  measurePairs(layer);
  linkPairs();
  candidates += findSurfaces(layer);
  // The layer's tick cost has already counted an ordinary crowd.
  layer.world.work += Math.max(0, candidates * CANDIDATE_COST + contacts.count * CONTACT_COST - count * COLLISION_COST);

  memory?.loads.recall(columns.lastSlot);
  reporting = layer;
  bounce(wantsImpacts(layer) ? report : undefined, memory?.sleep);
  reporting = undefined;
  rest();
  part();
  if (memory) support(memory.sleep);
  keepOutOfSolids(layer);
  if (memory) payForGain(layer);
  scatter(layer, memory?.sleep);
}

function report(contact: number): void {
  const { store, impacts } = reporting as LayerState;
  const body = contacts.upper[contact];
  impacts.add(store.columns, crowd.slots[body], blow.speed, contacts.normalX[contact], contacts.normalY[contact]);
  impacts.setVelocity(crowd.vx[body], crowd.vy[body]);
}

const place = { x: 0.5, y: 0.5 };

/** The passes leave bodies a little inside surfaces, and ignore distant surfaces. This step keeps them out exactly. */
function keepOutOfSolids(layer: LayerState): void {
  const { x, y, radii, marks, slots, touching, touchingCount } = crowd;
  const { columns } = layer.store;
  const { walls, flight } = layer.routine.contacts;
  const { scrollX, scrollY } = layer.moment;
  const reachSquared = surfaceReach() ** 2;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const radius = radii[body];
    place.x = clamp(x[body], walls.left + scrollX + radius, walls.right + scrollX - radius);
    place.y = clamp(y[body], walls.top + scrollY + radius, walls.bottom + scrollY - radius);
    if (flight) {
      const slot = slots[body];
      const isFar = (place.x - columns.x[slot]) ** 2 + (place.y - columns.y[slot]) ** 2 >= reachSquared;
      if (isFar || marks[body] & Mark.nearSolid) limitPush(layer, slot, place);
    }
    if (place.x === x[body] && place.y === y[body]) continue;
    x[body] = place.x;
    y[body] = place.y;
    marks[body] |= Mark.loaded;
  }
}

/**
 * Lifting bodies out of each other, and a load that is no longer needed, can add energy. Those that lean on something pay
 * for it out of their speed. An obstacle that moves may add as much as it likes.
 */
function payForGain({ level }: LayerState): void {
  const { vx, vy, lightness, energies, marks, touching, touchingCount, gravityX, gravityY } = crowd;
  for (let surface = crowd.particles; level.isDriven && surface < crowd.count; surface++)
    if (vx[surface] !== 0 || vy[surface] !== 0) return;
  const { count, lower, upper, load } = contacts;
  for (let contact = 0; contact < count; contact++) {
    const mark = Number(load[contact] !== 0) * Mark.loaded;
    marks[lower[contact]] |= mark;
    marks[upper[contact]] |= mark;
  }
  let gain = 0;
  let square = 0;
  let half = 0;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const mass = 1 / lightness[body];
    gain += mass * (crowd.energyOf(body) - energies[body]);
    if ((marks[body] & LEANS) === 0) continue;
    square += mass * (vx[body] * vx[body] + vy[body] * vy[body]);
    half += (mass * (vx[body] * gravityX + vy[body] * gravityY)) / 2;
  }
  if (gain <= 0 || square === 0) return;
  const kept = shareThatPays(square, half, gain);
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    if ((marks[body] & LEANS) === 0) continue;
    vx[body] *= kept;
    vy[body] *= kept;
  }
}

/** Copies the crowd back. A body is moved as part of this tick's motion, so that it is drawn on its way there. */
function scatter(layer: LayerState, sleep: Sleep | undefined): void {
  const { slots, marks, fromX, fromY, touching, touchingCount } = crowd;
  const { x, y, vx, vy, step } = layer.store.columns;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const slot = slots[body];
    const stops = sleep !== undefined && (marks[body] & LEANS) !== 0 && sleep.dozesOff(slot);
    x[slot] = crowd.x[body];
    y[slot] = crowd.y[body];
    vx[slot] = stops ? 0 : crowd.vx[body];
    vy[slot] = stops ? 0 : crowd.vy[body];
    step[slot] = packStep(x[slot] - fromX[body], y[slot] - fromY[body]);
  }
}
