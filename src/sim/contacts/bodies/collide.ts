/** Collisions between the bodies of one layer, after each has had its own move. */
import { COLLISION_COST } from '../../../effect/workload.ts';
import { clamp } from '../../../math/scalar.ts';
import { packStep, stepX, stepY } from '../../../math/step-code.ts';
import { CellGrid } from '../../cell-grid.ts';
import { shareThatPays } from '../../kernels/rebound.ts';
import type { LayerState } from '../../layer.ts';
import { largestRadius, massOf, radiusOf } from '../body.ts';
import { limitPush } from '../fly.ts';
import { wantsImpacts } from '../impacts.ts';
import { BODY_FIELDS, CONTACT_FIELDS, crowd, Mark } from './crowd.ts';
import { Loads } from './loads.ts';
import { findPairs } from './pairs.ts';
import { Sleep } from './sleep.ts';
import { blow, bounce, part, rest } from './solve.ts';
import { support } from './support.ts';
import { findSurfaces, surfaceReach } from './surfaces.ts';

const { X, Y, VX, VY, FROM_X, FROM_Y, RADIUS, LIGHTNESS, BODY } = BODY_FIELDS;
const { NORMAL_X, NORMAL_Y, LOAD, CONTACT } = CONTACT_FIELDS;

/** Bodies within this share of the largest radius of each other get a contact, since solving may bring them together. */
const MARGIN = 0.15;
/** In the units of `effect/workload.ts`. */
const CANDIDATE_COST = 4;
const CONTACT_COST = 60;

const LEANS = Mark.held | Mark.loaded;

/** What a layer's bodies remember from tick to tick. A newborn has no rank, so a restart forgets it all. */
interface Memory {
  loads: Loads;
  sleep: Sleep;
}
const memories = new WeakMap<LayerState, Memory>();

function memoryOf(layer: LayerState): Memory {
  if (!memories.has(layer)) memories.set(layer, { loads: new Loads(), sleep: new Sleep() });
  return memories.get(layer) as Memory;
}

const grid = new CellGrid();
let reporting: LayerState | undefined;

export function collide(layer: LayerState): void {
  const { store } = layer;
  store.pack();
  const { count, columns } = store;
  if (count === 0) return;
  // With nothing to press them together, bodies carry no load from tick to tick, and make no pile.
  const memory = layer.plan.contacts.restingSpeed > 0 ? memoryOf(layer) : undefined;
  gather(layer, memory?.sleep);
  const candidates = findPairs(layer, grid) + findSurfaces(layer);
  // The layer's tick cost has already counted an ordinary crowd.
  layer.world.work += Math.max(
    0,
    candidates * CANDIDATE_COST + crowd.contactCount * CONTACT_COST - count * COLLISION_COST,
  );

  memory?.loads.recall(columns.rank, grid.order);
  reporting = layer;
  bounce(wantsImpacts(layer) ? report : undefined);
  reporting = undefined;
  rest();
  part();
  if (memory) support(memory.sleep);
  keepOutOfSolids(layer);
  if (memory) {
    memory.loads.remember(columns.rank, grid.order);
    payForGain(layer);
  }
  scatter(layer, memory?.sleep);
}

/** Copies the particles into the crowd, in the grid's order. */
function gather(layer: LayerState, sleep: Sleep | undefined): void {
  const { count, columns } = layer.store;
  const { gravityX, gravityY, restingSpeed } = layer.plan.contacts;
  const { largestScale } = layer.world;
  const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  crowd.gravityX = gravityX * largestScale;
  crowd.gravityY = gravityY * largestScale;
  crowd.gravity = gravity * largestScale;
  crowd.upX = gravity > 0 ? -gravityX / gravity : 0;
  crowd.upY = gravity > 0 ? -gravityY / gravity : 0;
  crowd.restingSpeed = restingSpeed * largestScale;
  crowd.radius = Math.max(largestRadius(layer), 1e-3);
  crowd.margin = crowd.radius * MARGIN;
  crowd.count = crowd.contactCount = 0;
  crowd.particles = count;
  crowd.addBodies(count);
  grid.sort(columns.x, columns.y, count, 2 * crowd.radius + crowd.margin);

  const { order } = grid;
  const { ranks } = crowd;
  for (let body = 0; body < count; body++) ranks[order[body]] = body;
  sleep?.observe(layer, grid);

  const { bodies, marks, keys, levels, firsts, awakeBefore } = crowd;
  const { x, y, vx, vy, fromX, fromY, step, id, stuckAge } = columns;
  const levelX = (crowd.upX * 4) / crowd.radius;
  const levelY = (crowd.upY * 4) / crowd.radius;
  const wraps = layer.plan.contacts.modes.includes('wrap');
  for (let slot = 0; slot < count; slot++) {
    const body = ranks[slot];
    const at = body * BODY;
    if (wraps) startOnThisSide(layer, slot);
    const isStuck = stuckAge.length > 0 && stuckAge[slot] > 0;
    const isAsleep = sleep !== undefined && !isStuck && sleep.isAsleep(body);
    if (isAsleep) {
      x[slot] = fromX[slot];
      y[slot] = fromY[slot];
      vx[slot] = vy[slot] = step[slot] = 0;
    }
    const isFixed = isStuck || isAsleep;
    bodies[at + X] = x[slot];
    bodies[at + Y] = y[slot];
    bodies[at + VX] = vx[slot];
    bodies[at + VY] = vy[slot];
    bodies[at + FROM_X] = fromX[slot];
    bodies[at + FROM_Y] = fromY[slot];
    bodies[at + RADIUS] = radiusOf(layer, slot);
    bodies[at + LIGHTNESS] = isFixed ? 0 : 1 / massOf(layer, slot);
    marks[body] = isFixed ? Mark.held : 0;
    keys[body] = id[slot];
    levels[body] = fromX[slot] * levelX + fromY[slot] * levelY;
  }
  firsts.fill(-1, 0, count);
  for (let body = 0; body < count; body++) awakeBefore[body + 1] = awakeBefore[body] + (marks[body] === 0 ? 1 : 0);
}

/** One that has wrapped around counts as having come from beyond the side where it now is. */
function startOnThisSide({ store }: LayerState, slot: number): void {
  const { x, y, fromX, fromY, step } = store.columns;
  const [dx, dy] = [stepX(step[slot]), stepY(step[slot])];
  if (Math.abs(x[slot] - dx - fromX[slot]) > 0.5 + Math.abs(dx) / 100) fromX[slot] = x[slot] - dx;
  if (Math.abs(y[slot] - dy - fromY[slot]) > 0.5 + Math.abs(dy) / 100) fromY[slot] = y[slot] - dy;
}

function report(contact: number): void {
  const { store, impacts } = reporting as LayerState;
  const { bodies, contacts, pairs } = crowd;
  const body = pairs[contact * 2 + 1];
  const at = contact * CONTACT;
  impacts.add(store.columns, grid.order[body], blow.speed, contacts[at + NORMAL_X], contacts[at + NORMAL_Y]);
  impacts.setVelocity(bodies[body * BODY + VX], bodies[body * BODY + VY]);
}

const place = { x: 0.5, y: 0.5 };

/** The passes leave surfaces a little overlapped, and know nothing of far ones. This is exact. */
function keepOutOfSolids(layer: LayerState): void {
  const { bodies, marks, particles } = crowd;
  const { x, y } = layer.store.columns;
  const { walls, flight } = layer.routine.contacts;
  const { scrollX, scrollY } = layer.moment;
  const reachSquared = surfaceReach() ** 2;
  for (let body = 0; body < particles; body++) {
    const at = body * BODY;
    if (marks[body] === 0 || bodies[at + LIGHTNESS] === 0) continue;
    const slot = grid.order[body];
    const radius = bodies[at + RADIUS];
    place.x = clamp(bodies[at + X], walls.left + scrollX + radius, walls.right + scrollX - radius);
    place.y = clamp(bodies[at + Y], walls.top + scrollY + radius, walls.bottom + scrollY - radius);
    if (flight && (marks[body] & Mark.nearSolid || (place.x - x[slot]) ** 2 + (place.y - y[slot]) ** 2 >= reachSquared))
      limitPush(layer, slot, place);
    if (place.x === bodies[at + X] && place.y === bodies[at + Y]) continue;
    bodies[at + X] = place.x;
    bodies[at + Y] = place.y;
    marks[body] |= Mark.loaded;
  }
}

/**
 * Lifting bodies out of each other, and a load that is no longer needed, can add energy. Those that lean on something pay
 * for it out of their speed. An obstacle that moves may add as much as it likes.
 */
function payForGain({ store, level }: LayerState): void {
  const { bodies, marks, contacts, pairs, particles, contactCount, count } = crowd;
  for (let at = particles * BODY; level.isDriven && at < count * BODY; at += BODY)
    if (bodies[at + VX] !== 0 || bodies[at + VY] !== 0) return;
  for (let contact = 0; contact < contactCount; contact++) {
    if (contacts[contact * CONTACT + LOAD] === 0) continue;
    marks[pairs[contact * 2]] |= Mark.loaded;
    marks[pairs[contact * 2 + 1]] |= Mark.loaded;
  }
  const { x, y, vx, vy } = store.columns;
  const { gravityX, gravityY } = crowd;
  let gain = 0;
  let square = 0;
  let half = 0;
  for (let body = 0; body < particles; body++) {
    const at = body * BODY;
    if (marks[body] === 0 || bodies[at + LIGHTNESS] === 0) continue;
    const slot = grid.order[body];
    const mass = 1 / bodies[at + LIGHTNESS];
    const newX = bodies[at + VX];
    const newY = bodies[at + VY];
    const kinetic = (newX - vx[slot]) * (newX + vx[slot] + gravityX) + (newY - vy[slot]) * (newY + vy[slot] + gravityY);
    gain += mass * (kinetic / 2 - gravityX * (bodies[at + X] - x[slot]) - gravityY * (bodies[at + Y] - y[slot]));
    if ((marks[body] & LEANS) === 0) continue;
    square += mass * (newX * newX + newY * newY);
    half += (mass * (newX * gravityX + newY * gravityY)) / 2;
  }
  if (gain <= 0 || square === 0) return;
  const kept = shareThatPays(square, half, gain);
  for (let body = 0; body < particles; body++) {
    if ((marks[body] & LEANS) === 0 || bodies[body * BODY + LIGHTNESS] === 0) continue;
    bodies[body * BODY + VX] *= kept;
    bodies[body * BODY + VY] *= kept;
  }
}

/** Copies the crowd back. A body is moved as part of this tick's motion, so that it is drawn on its way there. */
function scatter(layer: LayerState, sleep: Sleep | undefined): void {
  const { bodies, marks, particles } = crowd;
  const { x, y, vx, vy, step } = layer.store.columns;
  for (let body = 0; body < particles; body++) {
    const at = body * BODY;
    if (marks[body] === 0 || bodies[at + LIGHTNESS] === 0) continue;
    const slot = grid.order[body];
    if (marks[body] & LEANS && sleep?.dozesOff(body)) bodies[at + VX] = bodies[at + VY] = 0;
    x[slot] = bodies[at + X];
    y[slot] = bodies[at + Y];
    vx[slot] = bodies[at + VX];
    vy[slot] = bodies[at + VY];
    step[slot] = packStep(x[slot] - bodies[at + FROM_X], y[slot] - bodies[at + FROM_Y]);
  }
}
