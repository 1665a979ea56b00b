/** Circle collisions, found through a grid whose cells are one diameter wide. */

import type { Columns } from '../../effect/columns.ts';
import { COLLISION_COST } from '../../effect/workload.ts';
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { TAU } from '../../math/scalar.ts';
import { packStep, stepX, stepY } from '../../math/step-code.ts';
import { CellGrid } from '../cell-grid.ts';
import type { LayerState } from '../layer.ts';
import { largestRadius, massOf, radiusOf } from './body.ts';
import { wantsImpacts } from './impacts.ts';

/**
 * For one particle and one row of cells. Packed circles stay far below both; thousands born on one spot would
 * otherwise cost n² until they have spread.
 */
const MOST_CONTACTS = 12;
const MOST_CANDIDATES = 1024;
/** In the units of `effect/workload.ts`. */
const CANDIDATE_COST = 4;
const CONTACT_COST = 60;

/** The layers take turns with it. */
const grid = new CellGrid();

export function collide(layer: LayerState): void {
  const { store } = layer;
  store.pack();
  const { count } = store;
  if (count === 0) return;
  const diameter = 2 * Math.max(largestRadius(layer), 1e-3);
  grid.sort(store.columns.x, store.columns.y, count, diameter);
  const { starts, cells } = grid;

  // A cell meets itself, the one to its right and the three below, so every pair is met once.
  let work = 0;
  for (let cell = 0; cell < cells; cell++) {
    if (starts[cell] === starts[cell + 1]) continue;
    const rightEnd = grid.runEnd(cell, 2);
    const below = grid.neighbour(cell, -1, 1);
    const belowEnd = grid.runEnd(below, 3);
    for (let rank = starts[cell]; rank < starts[cell + 1]; rank++) {
      work += meetRun(layer, rank, rank + 1, rightEnd);
      work += meetRun(layer, rank, starts[below], belowEnd);
    }
  }
  // The layer's tick cost has already counted an ordinary crowd.
  layer.world.work += Math.max(0, work - count * COLLISION_COST);
}

/** Meets one particle with those whose ranks are in [from, to). Returns the work that it took. */
function meetRun(layer: LayerState, rank: number, from: number, to: number): number {
  const { order, x, y } = grid;
  const { store } = layer;
  const reachSquared = 4 * largestRadius(layer) ** 2;
  const end = Math.min(to, from + MOST_CANDIDATES);
  const { used, columns } = store;
  let next = from;
  let contacts = 0;
  for (; next < end && contacts < MOST_CONTACTS; next++) {
    const other = next < used ? next : next - used;
    const dx = x[rank] - x[other];
    const dy = y[rank] - y[other];
    if (dx * dx + dy * dy >= reachSquared || !resolve(layer, order[rank], order[other])) continue;
    contacts++;
    x[rank] = columns.x[order[rank]];
    y[rank] = columns.y[order[rank]];
    x[other] = columns.x[order[other]];
    y[other] = columns.y[order[other]];
  }
  return (next - from) * CANDIDATE_COST + contacts * CONTACT_COST;
}

/** Separates two bodies that overlap, and bounces them if they are closing. Returns whether they overlapped. */
function resolve(layer: LayerState, a: number, b: number): boolean {
  const { columns } = layer.store;
  const { x, y, vx, vy, id } = columns;
  const dx = x[a] - x[b];
  const dy = y[a] - y[b];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const overlap = radiusOf(layer, a) + radiusOf(layer, b) - distance;
  if (overlap <= 0) return false;

  let normalX = dx / distance;
  let normalY = dy / distance;
  if (distance === 0) {
    // Coincident centres have no line between them, so the pair draws one.
    const angle = random(streamSeed(layer.seed, Stream.contact), id[a] ^ hash(id[b])) * TAU;
    normalX = Math.cos(angle);
    normalY = Math.sin(angle);
  }
  // Each gives way by the other's share of the mass, which keeps the centre of mass and the momentum.
  const massB = massOf(layer, b);
  const shareA = massB / (massOf(layer, a) + massB);
  const shareB = 1 - shareA;
  shiftTo(columns, a, x[a] + normalX * overlap * shareA, y[a] + normalY * overlap * shareA);
  shiftTo(columns, b, x[b] - normalX * overlap * shareB, y[b] - normalY * overlap * shareB);

  const closing = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY;
  if (closing <= 0) return true;
  const change = closing * (1 + layer.plan.contacts.bodyRestitution);
  vx[a] += normalX * change * shareA;
  vy[a] += normalY * change * shareA;
  vx[b] -= normalX * change * shareB;
  vy[b] -= normalY * change * shareB;
  if (wantsImpacts(layer) && closing > layer.plan.contacts.restingSpeed)
    layer.impacts.add(columns, a, closing, normalX, normalY);
  return true;
}

/** Moves a body as part of this tick's motion, so that it is drawn on its way there. */
function shiftTo({ x, y, step }: Columns, slot: number, toX: number, toY: number): void {
  step[slot] = packStep(stepX(step[slot]) + toX - x[slot], stepY(step[slot]) + toY - y[slot]);
  x[slot] = toX;
  y[slot] = toY;
}
