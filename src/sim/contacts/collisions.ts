/**
 * Circle collisions through a uniform grid whose cells are one diameter wide. The grid wraps around,
 * so it has about one cell for each particle however far they spread.
 */

import type { Columns } from '../../effect/columns.ts';
import { COLLISION_COST } from '../../effect/workload.ts';
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { TAU } from '../../math/scalar.ts';
import { packStep, stepX, stepY } from '../../math/step-code.ts';
import type { LayerState } from '../layer.ts';
import type { Store } from '../store.ts';
import { largestRadius, massOf, radiusOf } from './body.ts';
import { wantsImpacts } from './impacts.ts';

/**
 * For one particle and one row of cells. Packed circles stay far below both; thousands born on one spot would
 * otherwise cost n² until they have spread.
 */
const MOST_CONTACTS = 12;
const MOST_CANDIDATES = 1024;
/** Enough that no two cells are each other's right or lower neighbour. */
const FEWEST_CELLS = 16;
/** In the units of `effect/workload.ts`. */
const CANDIDATE_COST = 4;
const CONTACT_COST = 60;

/** Scratch that the layers take turns with: 16 bytes for each particle of the largest. */
class Grid {
  /** Where each cell's particles start in the sorted order. */
  readonly starts: Int32Array;
  /** The particles by cell, and their places in that order, which keeps the search inside the cache. */
  readonly order: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;

  constructor(slots: number) {
    this.starts = new Int32Array(Math.max(FEWEST_CELLS, slots) + 1);
    this.order = new Int32Array(slots);
    this.x = new Float32Array(slots);
    this.y = new Float32Array(slots);
  }
}

let grid = new Grid(0);

/** A counting sort by cell, where cell = (row × stride + column) mod cells. */
function sortIntoCells(
  { columns: { x, y }, count }: Store,
  cellsPerPixel: number,
  stride: number,
  cells: number,
): void {
  const { starts, order, x: sortedX, y: sortedY } = grid;
  starts.fill(0, 0, cells + 1);
  for (let i = 0; i < count; i++) starts[cellOf(x[i] * cellsPerPixel, y[i] * cellsPerPixel, stride, cells)]++;
  for (let cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
  // Each entry is now its cell's end, and counts down to its start.
  for (let i = count - 1; i >= 0; i--) {
    const rank = --starts[cellOf(x[i] * cellsPerPixel, y[i] * cellsPerPixel, stride, cells)];
    order[rank] = i;
    sortedX[rank] = x[i];
    sortedY[rank] = y[i];
  }
}

function cellOf(column: number, row: number, stride: number, cells: number): number {
  return (Math.imul(Math.floor(row), stride) + (Math.floor(column) | 0)) & (cells - 1);
}

export function collide(layer: LayerState): void {
  const { store } = layer;
  store.pack();
  const { count } = store;
  if (count === 0) return;
  const diameter = 2 * Math.max(largestRadius(layer), 1e-3);
  const cells = Math.max(FEWEST_CELLS, 1 << (31 - Math.clz32(count)));
  const stride = Math.sqrt(cells) | 1;
  if (grid.order.length < count) grid = new Grid(store.slots);
  sortIntoCells(store, 1 / diameter, stride, cells);
  const { starts } = grid;

  // A cell meets itself, the one to its right and the three below, so every pair is met once. Past the last cell
  // the ranks run on by `count`.
  let work = 0;
  for (let cell = 0; cell < cells; cell++) {
    if (starts[cell] === starts[cell + 1]) continue;
    const rightEnd = cell + 2 > cells ? starts[cell + 2 - cells] + count : starts[cell + 2];
    const below = (cell + stride - 1) & (cells - 1);
    const belowEnd = below + 3 > cells ? starts[below + 3 - cells] + count : starts[below + 3];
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
