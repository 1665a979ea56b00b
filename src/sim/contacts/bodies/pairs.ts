/** Finds the contacts between the bodies of a crowd, through a grid whose cells are one diameter wide. */
import { hash, random, Stream, streamSeed } from '../../../math/random.ts';
import { cosOfTurns, sinOfTurns } from '../../../math/trig.ts';
import type { CellGrid } from '../../cell-grid.ts';
import { enterCircle } from '../../kernels/blocks.ts';
import type { LayerState } from '../../layer.ts';
import { BODY_FIELDS, CONTACT_FIELDS, crowd } from './crowd.ts';

const { X, Y, FROM_X, FROM_Y, RADIUS, LIGHTNESS, BODY } = BODY_FIELDS;
const { NORMAL_X, NORMAL_Y, APART, MASS, RESTITUTION, LOAD, HALF_PULL } = CONTACT_FIELDS;

/**
 * For one body. Packed circles stay far below these; thousands born on
 * one spot would otherwise cost n² until they have spread.
 */
const MOST_CONTACTS = 16;
const MOST_CANDIDATES = 1024;
/** Under gravity two bodies may stay this share of their distance inside each other, so that a pile need not be perfect. */
const SLACK = 0.01;

/** The sine by which a body that rests on another leans at least. Balanced exactly, they would stand in towers. */
const LEAST_LEAN = 0.15;
const UPRIGHT = Math.sqrt(1 - LEAST_LEAN * LEAST_LEAN);

const near = new Int32Array(MOST_CONTACTS);

/** Returns how many candidates it measured. */
export function findPairs(layer: LayerState, grid: CellGrid): number {
  const { starts, cells } = grid;
  const { bodies, particles, levels, awakeBefore, margin } = crowd;
  const awake = awakeBefore[particles];
  let candidates = 0;
  // A cell meets itself, the one to its right and the three below, so every pair is met once.
  for (let cell = 0; cell < cells && awake > 0; cell++) {
    if (starts[cell] === starts[cell + 1]) continue;
    const rightEnd = grid.runEnd(cell, 2);
    const belowCell = grid.neighbour(cell, -1, 1);
    const below = starts[belowCell];
    const belowEnd = grid.runEnd(belowCell, 3);
    if (awake < particles && !isAnyAwake(starts[cell], rightEnd) && !isAnyAwake(below, belowEnd)) continue;
    for (let body = starts[cell]; body < starts[cell + 1]; body++) {
      const x = bodies[body * BODY + X];
      const y = bodies[body * BODY + Y];
      const reach = bodies[body * BODY + RADIUS] + margin;
      // The two runs are taken as one, and a find is counted rather than branched on: neither could be predicted.
      const beside = Math.min(rightEnd - body - 1, MOST_CANDIDATES);
      const all = beside + Math.min(belowEnd - below, MOST_CANDIDATES);
      let found = 0;
      let next = 0;
      for (; next < all && found < MOST_CONTACTS; next++) {
        const isBesideMask = (next - beside) >> 31;
        const rank = ((body + 1 + next) & isBesideMask) | ((below + next - beside) & ~isBesideMask);
        const other = rank < particles ? rank : rank - particles;
        const dx = bodies[other * BODY + X] - x;
        const dy = bodies[other * BODY + Y] - y;
        const distance = reach + bodies[other * BODY + RADIUS];
        near[found] = other;
        found += Number(dx * dx + dy * dy < distance * distance);
      }
      candidates += next;
      for (let index = 0; index < found; index++) {
        const other = near[index];
        const isLower = levels[body] === levels[other] ? body < other : levels[body] < levels[other];
        addPair(layer, isLower ? body : other, isLower ? other : body);
      }
    }
  }
  return candidates;
}

/** Among the ranks [from, to), which may run on past the last. */
function isAnyAwake(from: number, to: number): boolean {
  return to > crowd.particles || crowd.awakeBefore[to] > crowd.awakeBefore[from];
}

function luckOf({ seed }: LayerState, lower: number, upper: number): number {
  return random(streamSeed(seed, Stream.contact), crowd.keys[lower] ^ hash(crowd.keys[upper]));
}

/** The normal is taken where the two first touched, so that a fast body is turned back on the side that it came from. */
function addPair(layer: LayerState, lower: number, upper: number): void {
  const { bodies, margin } = crowd;
  const a = lower * BODY;
  const b = upper * BODY;
  const lightness = bodies[a + LIGHTNESS] + bodies[b + LIGHTNESS];
  if (lightness === 0) return;
  const touching = bodies[a + RADIUS] + bodies[b + RADIUS];
  let x = bodies[b + FROM_X] - bodies[a + FROM_X];
  let y = bodies[b + FROM_Y] - bodies[a + FROM_Y];
  const dx = bodies[b + X] - bodies[a + X] - x;
  const dy = bodies[b + Y] - bodies[a + Y] - y;
  const isCoincident = x === 0 && y === 0;
  const movedSquared = dx * dx + dy * dy;
  if (isCoincident || movedSquared > margin * margin) {
    const time = isCoincident ? 1 : Math.min(1, enterCircle(x, y, dx, dy, touching));
    x += dx * time;
    y += dy * time;
  }
  const distance = Math.sqrt(x * x + y * y);
  const at = crowd.addContact(lower, upper);
  const { contacts, upX, upY } = crowd;
  const aside = y * upX - x * upY;
  let apart = touching;
  if (distance === 0) {
    // Coincident centres have no line between them, so the pair draws one.
    const turns = luckOf(layer, lower, upper);
    contacts[at + NORMAL_X] = cosOfTurns(turns);
    contacts[at + NORMAL_Y] = sinOfTurns(turns);
  } else if (
    Math.abs(aside) < distance * LEAST_LEAN &&
    x * upX + y * upY > 0 &&
    movedSquared < crowd.restingSpeed ** 2
  ) {
    const lean = (aside || luckOf(layer, lower, upper) - 0.5) > 0 ? LEAST_LEAN : -LEAST_LEAN;
    contacts[at + NORMAL_X] = upX * UPRIGHT - upY * lean;
    contacts[at + NORMAL_Y] = upY * UPRIGHT + upX * lean;
    apart -= distance - x * contacts[at + NORMAL_X] - y * contacts[at + NORMAL_Y];
  } else {
    contacts[at + NORMAL_X] = x / distance;
    contacts[at + NORMAL_Y] = y / distance;
  }
  const slack = Math.min(touching * SLACK, crowd.gravity);
  contacts[at + APART] = apart - Math.min(Math.max(touching - distance, 0), slack);
  contacts[at + MASS] = 1 / lightness;
  contacts[at + RESTITUTION] = layer.plan.contacts.bodyRestitution;
  contacts[at + LOAD] = contacts[at + HALF_PULL] = 0;
}
