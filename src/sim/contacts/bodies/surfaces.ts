/** Gives each body that touches another its contacts with the sides and the obstacles that it is near. */
import { hash } from '../../../math/random.ts';
import { clamp } from '../../../math/scalar.ts';
import { Answer } from '../../kernels/answer.ts';
import { type Block, wayOut } from '../../kernels/blocks.ts';
import { skinAt } from '../../kernels/flight.ts';
import type { LayerState } from '../../layer.ts';
import { limitPush } from '../fly.ts';
import { Search, type Solid } from '../solid.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { openAirOf } from './open-air.ts';
import { reserve } from './scratch.ts';

const MOST_SURFACES = 8;

/** x and y are its normal. */
class Surface {
  gap = 0.5;
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  restitution = 0.5;
}

const search = new Search();
/** The nearest surfaces of one body, in an order that owes nothing to the list of obstacles. The last is for the next to be tried. */
const nearest = Array.from({ length: MOST_SURFACES + 1 }, () => new Surface());
let found = 0;
let body = 0;

/** How near a surface must be to get a contact. Bodies may be pushed further than they move by themselves. */
const surfaceReach = (): number => crowd.radius / 2;

/** Returns how many blocks it tried. A body that touches no other has had all that it needs from its own move. */
export function findSurfaces(layer: LayerState): number {
  const { level, routine, moment, plan } = layer;
  const { walls, flight } = routine.contacts;
  const { restitution } = plan.contacts;
  const reach = surfaceReach();
  const openAir = openAirOf(layer);
  search.visits = search.timeLeft = 0;
  for (let index = 0; index < crowd.touchingCount; index++) {
    body = crowd.touching[index];
    const x = crowd.x[body];
    const y = crowd.y[body];
    const radius = crowd.radii[body];
    const left = x - moment.scrollX - radius - walls.left;
    const top = y - moment.scrollY - radius - walls.top;
    const right = walls.right - (x - moment.scrollX) - radius;
    const bottom = walls.bottom - (y - moment.scrollY) - radius;
    found = 0;
    if (left < reach) tryWall(1, 0, left, restitution);
    if (top < reach) tryWall(0, 1, top, restitution);
    if (right < reach) tryWall(-1, 0, right, restitution);
    if (bottom < reach) tryWall(0, -1, bottom, restitution);
    if (flight && !openAir?.isOpen(x, y)) {
      search.startX = search.endX = x;
      search.startY = search.endY = y;
      search.reachX = search.reachY = radius + reach;
      level.search(search, tryBlock);
    }
    for (let place = 0; place < found; place++) addSurface(nearest[place]);
  }
  return search.visits;
}

function tryWall(x: number, y: number, gap: number, restitution: number): void {
  const surface = nearest[found];
  surface.gap = gap;
  surface.x = x;
  surface.y = y;
  surface.vx = surface.vy = 0;
  surface.restitution = restitution;
  sortIn();
}

function tryBlock(block: Block, solid: Solid): void {
  const { startX, startY } = search;
  const { cos, sin } = block;
  const surface = nearest[found];
  const x = (startX - block.x) * cos + (startY - block.y) * sin;
  const y = (startY - block.y) * cos - (startX - block.x) * sin;
  const way = wayOut(x, y, block);
  surface.gap = way.gap - block.radius - crowd.radii[body] - skinAt(startX, startY);
  if (surface.gap >= surfaceReach()) return;
  crowd.marks[body] |= Mark.nearSolid;
  // What kills or sticks does not push back, and neither does a one-way line that the body is passing through.
  if (block.answer !== Answer.bounce || (block.oneWay > 0 && (y > 0 || surface.gap < -crowd.margin))) return;
  surface.x = way.x * cos - way.y * sin;
  surface.y = way.x * sin + way.y * cos;
  surface.vx = solid.isMoving ? solid.carryX(startX, startY) : 0;
  surface.vy = solid.isMoving ? solid.carryY(startX, startY) : 0;
  surface.restitution = block.restitution;
  sortIn();
}

function sortIn(): void {
  const surface = nearest[found];
  let place = found;
  for (; place > 0; place--) {
    const other = nearest[place - 1];
    const order =
      surface.gap - other.gap || surface.x - other.x || surface.y - other.y || surface.restitution - other.restitution;
    if (order >= 0) break;
    nearest[place] = other;
  }
  nearest[place] = surface;
  found = Math.min(found + 1, MOST_SURFACES);
}

function addSurface({ gap, x, y, vx, vy, restitution }: Surface): void {
  const lower = crowd.count++;
  reserve(crowd, crowd.count);
  const distance = crowd.radii[body] + gap;
  crowd.x[lower] = crowd.x[body] - x * distance;
  crowd.y[lower] = crowd.y[body] - y * distance;
  crowd.vx[lower] = vx;
  crowd.vy[lower] = vy;
  crowd.lightness[lower] = 0;
  crowd.marks[lower] = Mark.held;
  crowd.keys[lower] = hash((Math.round(x * 8) << 8) + Math.round(y * 8));
  const contact = contacts.count++;
  reserve(contacts, contacts.count);
  contacts.lower[contact] = lower;
  contacts.upper[contact] = body;
  contacts.normalX[contact] = x;
  contacts.normalY[contact] = y;
  contacts.apart[contact] = crowd.radii[body];
  contacts.mass[contact] = 1 / crowd.lightness[body];
  contacts.restitution[contact] = restitution;
  contacts.load[contact] = 0;
  contacts.nexts[contact] = crowd.firsts[body];
  crowd.firsts[body] = contact;
}

const place = { x: 0.5, y: 0.5 };

/** Solving leaves bodies a little inside surfaces, and ignores distant surfaces. This step keeps them out exactly. */
export function keepOutOfSolids(layer: LayerState): void {
  const { x, y, radii, marks, slots, touching, touchingCount } = crowd;
  const { columns } = layer.store;
  const { walls, flight } = layer.routine.contacts;
  const { scrollX, scrollY } = layer.moment;
  const openAir = openAirOf(layer);
  const reachSquared = surfaceReach() ** 2;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const radius = radii[body];
    place.x = clamp(x[body], walls.left + scrollX + radius, walls.right + scrollX - radius);
    place.y = clamp(y[body], walls.top + scrollY + radius, walls.bottom + scrollY - radius);
    if (flight) {
      const slot = slots[body];
      const square = (place.x - columns.x[slot]) ** 2 + (place.y - columns.y[slot]) ** 2;
      const mayTouch = square >= reachSquared || (marks[body] & Mark.nearSolid) !== 0;
      if (mayTouch && !openAir?.isClearWay(place.x, place.y, square)) limitPush(layer, slot, place);
    }
    if (place.x === x[body] && place.y === y[body]) continue;
    x[body] = place.x;
    y[body] = place.y;
    marks[body] |= Mark.loaded;
  }
}
