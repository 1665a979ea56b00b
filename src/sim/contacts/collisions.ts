/**
 * Circle collisions through a uniform grid whose cells are one diameter wide. The grid wraps around,
 * so it has about one cell for each particle however far they spread.
 */
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { TAU } from '../../math/scalar.ts';
import type { LayerState } from '../layer.ts';
import { isReported, massOf, radiusOf } from './body.ts';

/**
 * For one particle in one tick. Packed circles stay far below both; thousands born on one spot would
 * otherwise cost n² until they have spread.
 */
const MOST_CONTACTS = 16;
const MOST_CANDIDATES = 1024;

/** Each cell's latest particle, and for each particle the one before it in its cell. Layers take turns with them. */
let heads = new Int32Array(0);
let links = new Int32Array(0);

export function collide(layer: LayerState): void {
  const { x, y, count, slots } = layer.store;
  const largest = layer.plan.contacts.radius.min + layer.plan.contacts.radius.size;
  const cellsPerPixel = 1 / (2 * Math.max(largest, 1e-3));
  // At least 4 × 4, so that a cell's neighbours are all different cells.
  const cellBits = Math.max(4, 31 - Math.clz32(count));
  const columnBits = (cellBits + 1) >> 1;
  const columnMask = (1 << columnBits) - 1;
  const rowMask = (1 << (cellBits - columnBits)) - 1;
  if (links.length < count || heads.length === 0) {
    heads = new Int32Array(Math.max(16, slots));
    links = new Int32Array(slots);
  }
  const head = heads.fill(-1, 0, 1 << cellBits);
  const link = links;

  // Each particle meets those already in the grid and then joins it, so every pair is met once.
  for (let i = 0; i < count; i++) {
    const column = Math.floor(x[i] * cellsPerPixel) | 0;
    const row = Math.floor(y[i] * cellsPerPixel) | 0;
    const reachSquared = (radiusOf(layer, i) + largest) ** 2;
    let contacts = MOST_CONTACTS;
    let candidates = MOST_CANDIDATES;
    for (let nearRow = row - 1; nearRow <= row + 1; nearRow++) {
      for (let nearColumn = column - 1; nearColumn <= column + 1; nearColumn++) {
        const cell = ((nearRow & rowMask) << columnBits) | (nearColumn & columnMask);
        for (let j = head[cell]; j >= 0 && contacts > 0 && candidates-- > 0; j = link[j]) {
          const dx = x[i] - x[j];
          const dy = y[i] - y[j];
          if (dx * dx + dy * dy < reachSquared && resolve(layer, i, j)) contacts--;
        }
      }
    }
    const home = ((row & rowMask) << columnBits) | (column & columnMask);
    link[i] = head[home];
    head[home] = i;
  }
}

/** Separates two bodies that overlap, and bounces them if they are closing. Returns whether they overlapped. */
function resolve(layer: LayerState, a: number, b: number): boolean {
  const { store } = layer;
  const { x, y, vx, vy, id } = store;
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
  store.shiftTo(a, x[a] + normalX * overlap * shareA, y[a] + normalY * overlap * shareA);
  store.shiftTo(b, x[b] - normalX * overlap * shareB, y[b] - normalY * overlap * shareB);

  const closing = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY;
  if (closing <= 0) return true;
  const change = closing * (1 + layer.plan.contacts.bodyRestitution);
  vx[a] += normalX * change * shareA;
  vy[a] += normalY * change * shareA;
  vx[b] -= normalX * change * shareB;
  vy[b] -= normalY * change * shareB;
  if (isReported(layer, closing)) layer.impacts.add(store, a, closing, normalX, normalY);
  return true;
}
