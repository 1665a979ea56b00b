/** Finds the contacts of a crowd: between bodies, through a grid, and with the surfaces that they are near. */
import { hash, random, Stream, streamSeed } from '../../../math/random.ts';
import { cosOfTurns, sinOfTurns } from '../../../math/trig.ts';
import type { CellGrid } from '../../cell-grid.ts';
import { Answer, type Block, enterCircle, wayOut } from '../../kernels/blocks.ts';
import { skinAt } from '../../kernels/flight.ts';
import type { LayerState } from '../../layer.ts';
import { Search, type Solid } from '../solid.ts';
import {
  APART,
  BODY,
  crowd,
  FROM_X,
  FROM_Y,
  HALF_PULL,
  LIGHTNESS,
  LOAD,
  MASS,
  Mark,
  NORMAL_X,
  NORMAL_Y,
  RADIUS,
  RESTITUTION,
  VX,
  VY,
  X,
  Y,
} from './crowd.ts';

/**
 * For one body and one row of cells, and for one body's surfaces. Packed circles stay far below these; thousands born on
 * one spot would otherwise cost n² until they have spread.
 */
const MOST_CONTACTS = 12;
const MOST_CANDIDATES = 1024;
const MOST_SURFACES = 32;
/** Under gravity two bodies may stay this share of their distance inside each other, so that a pile need not be perfect. */
export const SLACK = 0.01;

/** Returns how many candidates it measured. */
export function findPairs(layer: LayerState, grid: CellGrid): number {
  const { starts, cells } = grid;
  let candidates = 0;
  // A cell meets itself, the one to its right and the three below, so every pair is met once.
  for (let cell = 0; cell < cells; cell++) {
    if (starts[cell] === starts[cell + 1]) continue;
    const rightEnd = grid.runEnd(cell, 2);
    const below = grid.neighbour(cell, -1, 1);
    const belowEnd = grid.runEnd(below, 3);
    for (let rank = starts[cell]; rank < starts[cell + 1]; rank++) {
      candidates += meetRun(layer, rank, rank + 1, rightEnd);
      candidates += meetRun(layer, rank, starts[below], belowEnd);
    }
  }
  return candidates;
}

/** Meets one body with those whose ranks are in [from, to). */
function meetRun(layer: LayerState, body: number, from: number, to: number): number {
  const { bodies, particles, levels } = crowd;
  const x = bodies[body * BODY + X];
  const y = bodies[body * BODY + Y];
  const reach = bodies[body * BODY + RADIUS] + crowd.margin;
  const end = Math.min(to, from + MOST_CANDIDATES);
  let next = from;
  for (let found = 0; next < end && found < MOST_CONTACTS; next++) {
    const other = next < particles ? next : next - particles;
    const dx = bodies[other * BODY + X] - x;
    const dy = bodies[other * BODY + Y] - y;
    const near = reach + bodies[other * BODY + RADIUS];
    if (dx * dx + dy * dy >= near * near) continue;
    found++;
    const isLower = levels[body] === levels[other] ? body < other : levels[body] < levels[other];
    addPair(layer, isLower ? body : other, isLower ? other : body);
  }
  return next - from;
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
  if (isCoincident || dx * dx + dy * dy > margin * margin) {
    const time = isCoincident ? 1 : Math.min(1, enterCircle(x, y, dx, dy, touching));
    x += dx * time;
    y += dy * time;
  }
  const distance = Math.sqrt(x * x + y * y);
  const at = crowd.addContact(lower, upper);
  const { contacts, keys } = crowd;
  if (distance > 0) {
    contacts[at + NORMAL_X] = x / distance;
    contacts[at + NORMAL_Y] = y / distance;
  } else {
    // Coincident centres have no line between them, so the pair draws one.
    const turns = random(streamSeed(layer.seed, Stream.contact), keys[lower] ^ hash(keys[upper]));
    contacts[at + NORMAL_X] = cosOfTurns(turns);
    contacts[at + NORMAL_Y] = sinOfTurns(turns);
  }
  const slack = Math.min(touching * SLACK, crowd.gravity);
  contacts[at + APART] = Math.min(touching, Math.max(distance, touching - slack));
  contacts[at + MASS] = 1 / lightness;
  contacts[at + RESTITUTION] = layer.plan.contacts.bodyRestitution;
  contacts[at + LOAD] = contacts[at + HALF_PULL] = 0;
}

const search = new Search();
/** The body whose surfaces are being found, and the one that is about to be added: its normal, its gap and its velocity. */
const surface = { body: 0, found: 0, x: 0.5, y: 0.5, gap: 0.5, vx: 0.5, vy: 0.5, restitution: 0.5 };

/** How near a surface must be to get a contact. Bodies may be pushed further than they move by themselves. */
export const surfaceReach = (): number => crowd.radius / 2;

/** Only for bodies that touch others. The rest have already had their flight. */
export function findSurfaces({ level, routine, moment, plan }: LayerState): number {
  const { left, top, right, bottom } = routine.contacts.walls;
  const reach = surfaceReach();
  search.visits = search.timeLeft = 0;
  for (let body = 0; body < crowd.particles; body++) {
    const { bodies, marks } = crowd;
    if (marks[body] === 0 || bodies[body * BODY + LIGHTNESS] === 0) continue;
    const x = bodies[body * BODY + X];
    const y = bodies[body * BODY + Y];
    const radius = bodies[body * BODY + RADIUS];
    surface.body = body;
    surface.found = surface.vx = surface.vy = 0;
    surface.restitution = plan.contacts.restitution;
    const inX = x - moment.scrollX;
    const inY = y - moment.scrollY;
    if (inX - radius - left < reach) addWall(1, 0, inX - radius - left);
    if (inY - radius - top < reach) addWall(0, 1, inY - radius - top);
    if (right - inX - radius < reach) addWall(-1, 0, right - inX - radius);
    if (bottom - inY - radius < reach) addWall(0, -1, bottom - inY - radius);
    if (!routine.contacts.flight) continue;
    search.startX = search.endX = x;
    search.startY = search.endY = y;
    search.reachX = search.reachY = radius + reach;
    level.search(search, addBlock);
  }
  return search.visits;
}

function addWall(x: number, y: number, gap: number): void {
  surface.x = x;
  surface.y = y;
  surface.gap = gap;
  addSurface();
}

function addBlock(block: Block, solid: Solid): void {
  const { startX, startY } = search;
  const { cos, sin } = block;
  const x = (startX - block.x) * cos + (startY - block.y) * sin;
  const y = (startY - block.y) * cos - (startX - block.x) * sin;
  const way = wayOut(x, y, block);
  surface.gap = way.gap - block.radius - crowd.bodies[surface.body * BODY + RADIUS] - skinAt(startX, startY);
  if (surface.gap >= surfaceReach()) return;
  crowd.marks[surface.body] |= Mark.nearSolid;
  // What kills or sticks does not push back, and neither does a one-way line that the body is passing through.
  if (block.answer !== Answer.bounce || (block.oneWay > 0 && (y > 0 || surface.gap < -crowd.margin))) return;
  surface.x = way.x * cos - way.y * sin;
  surface.y = way.x * sin + way.y * cos;
  surface.vx = solid.isMoving ? solid.carryX(startX, startY) : 0;
  surface.vy = solid.isMoving ? solid.carryY(startX, startY) : 0;
  surface.restitution = block.restitution;
  addSurface();
}

function addSurface(): void {
  if (++surface.found > MOST_SURFACES) return;
  const { x, y, gap } = surface;
  const lower = crowd.addBodies(1);
  const { bodies } = crowd;
  const a = lower * BODY;
  const b = surface.body * BODY;
  const distance = bodies[b + RADIUS] + gap;
  bodies[a + X] = bodies[b + X] - x * distance;
  bodies[a + Y] = bodies[b + Y] - y * distance;
  bodies[a + VX] = surface.vx;
  bodies[a + VY] = surface.vy;
  bodies[a + RADIUS] = bodies[a + LIGHTNESS] = 0;
  crowd.marks[lower] = Mark.held;
  crowd.keys[lower] = hash((Math.round(x * 8) << 8) + Math.round(y * 8));
  const at = crowd.addContact(lower, surface.body);
  const { contacts } = crowd;
  contacts[at + NORMAL_X] = x;
  contacts[at + NORMAL_Y] = y;
  contacts[at + APART] = bodies[b + RADIUS];
  contacts[at + MASS] = 1 / bodies[b + LIGHTNESS];
  contacts[at + RESTITUTION] = surface.restitution;
  contacts[at + LOAD] = 0;
  contacts[at + HALF_PULL] = -(crowd.gravityX * x + crowd.gravityY * y) / 2;
}
