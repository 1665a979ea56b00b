/**
 * Finds the bodies that touch, in one sweep from the lowest up. The world is cut into upright strips, a diameter wide. Each
 * lists the bodies so far that are in it or next to it, latest first, so a body need only look a short way down one list.
 */
import type { Int } from '../../../math/kernel-language.ts';
import { enterCircle } from '../../kernels/blocks.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { levelOf } from './gather.ts';
import { reserve } from './scratch.ts';

/**
 * For one body. Packed circles stay far below these; thousands born on one spot would otherwise cost n² until they have
 * spread. A contact that is deeper than half its distance counts as several, since a few of those part a clump as well as many.
 */
export const MOST_CONTACTS = 16;
const DEEP_CONTACT = 4;
const MOST_CANDIDATES = 512;
/** Where bodies pile up, one that moves by more than this share of the largest radius is followed along its way. */
const FAST = 0.4;
/** It stops when it is this share of their distance inside another, so that a graze does not hold it up. */
const SINKING = 0.1;
/** One that starts deep inside more than this many is still in the clump that it was born in, and has nothing to land on. */
const MOST_DEEP = MOST_CONTACTS / 2;
const MOST_STOPS = 3;
const MOST_STRIPS_CROSSED = 8;

const BODY_SHIFT = 3;
const END = -(2 ** 30);

class Sweep {
  /**
   * A link is two words: the place of the link that it leads to, and the highest level that any body from there on reaches.
   * Each body has three, one for each of its strips, at its number shifted by `BODY_SHIFT`. The strips' own come after those.
   */
  links = new Int32Array(0);
  /** The strips wrap around, so a body may find far ones in its list. */
  stripsAt: Int = 0;
  stripMask: Int = 0;
  stripsPerPixel = 0.5;
  /** The bodies that it has passed, and the pairs that it has measured. */
  done: Int = 0;
  candidates = 0.5;
}

export const sweep = new Sweep();

const isDeep = (squaredDistance: number, touching: number): boolean => squaredDistance * 4 < touching * touching;

function stripOf(x: number, y: number): number {
  return Math.floor((y * crowd.upX - x * crowd.upY) * sweep.stripsPerPixel) | 0;
}

function linkOf(strip: number): number {
  return sweep.stripsAt + ((strip & sweep.stripMask) << 1);
}

export function beginSweep(): void {
  const { particles } = crowd;
  sweep.stripsAt = particles << BODY_SHIFT;
  sweep.stripMask = Math.max(16, 1 << (31 - Math.clz32(particles))) - 1;
  sweep.stripsPerPixel = 1 / (2 * crowd.radius + crowd.margin);
  sweep.done = sweep.candidates = 0;
  const words = sweep.stripsAt + 2 * (sweep.stripMask + 1);
  reserve(sweep, words);
  sweep.links.fill(END, sweep.stripsAt, words);
}

/** @pass Sets the two bodies of each contact. It stops early if the contacts need more room, and can then go on. */
export function findNeighbours(): void {
  const { particles, x, y, fromX, fromY, radii, lightness, upX, upY, margin, piles } = crowd;
  const { lower, upper } = contacts;
  const { links } = sweep;
  const mostContacts = contacts.lower.length - MOST_CONTACTS;
  const fastSquared = (crowd.radius * FAST) ** 2;
  let { count } = contacts;
  let body = sweep.done;
  for (; body < particles && count <= mostContacts; body++) {
    if (piles && (x[body] - fromX[body]) ** 2 + (y[body] - fromY[body]) ** 2 > fastSquared && lightness[body] > 0)
      for (let stops = 0; stops < MOST_STOPS && stopShort(body, fastSquared); ) stops++;
    const ownX = x[body];
    const ownY = y[body];
    const reach = radii[body] + margin;
    const height = ownX * upX + ownY * upY;
    const bottom = levelOf(height - reach);
    const strip = stripOf(ownX, ownY);
    const isFree = Number(lightness[body] > 0);
    let candidates = 0;
    let room = MOST_CONTACTS;
    for (let link = linkOf(strip); links[link + 1] >= bottom; ) {
      link = links[link];
      const other = link >> BODY_SHIFT;
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      const distance = reach + radii[other];
      const square = dx * dx + dy * dy;
      // A match adds 1 to the count instead of taking a branch, which the processor could not predict.
      const found = Number(square < distance * distance) & (isFree | Number(lightness[other] > 0));
      lower[count] = other;
      upper[count] = body;
      count += found;
      room -= found * (1 + Number(isDeep(square, distance)) * (DEEP_CONTACT - 1));
      candidates++;
      if (candidates === MOST_CANDIDATES || room <= 0) break;
    }
    sweep.candidates += candidates;

    const top = levelOf(height + radii[body]);
    for (let side = 0; side < 3; side++) {
      const head = linkOf(strip + side - 1);
      const own = (body << BODY_SHIFT) + (side << 1);
      const highest = links[head + 1];
      links[own] = links[head];
      links[own + 1] = highest;
      links[head] = own;
      links[head + 1] = Math.max(top, highest);
    }
  }
  contacts.count = count;
  sweep.done = body;
}

/**
 * Stops a fast body at the first of those below that it runs into, and takes it along with that one for the rest of the tick.
 * It would otherwise land deep inside a pile, which would swell as it was lifted out. False if it meets none.
 */
function stopShort(body: number, fastSquared: number): boolean {
  const { x, y, fromX, fromY, radii, upX, upY } = crowd;
  const { links } = sweep;
  const startX = fromX[body];
  const startY = fromY[body];
  const moveX = x[body] - startX;
  const moveY = y[body] - startY;
  const radius = radii[body];
  const bottom = levelOf(startX * upX + startY * upY + Math.min(0, moveX * upX + moveY * upY) - radius);
  const last = stripOf(x[body], y[body]);
  let strip = stripOf(startX, startY);
  let time = 1;
  let struck = 0;
  let closingX = 0;
  let closingY = 0;
  let deep = 0;
  let left = MOST_CANDIDATES;
  for (let crossed = 0; crossed < MOST_STRIPS_CROSSED; crossed++) {
    for (let link = linkOf(strip); links[link + 1] >= bottom && left > 0; left--) {
      link = links[link];
      const other = link >> BODY_SHIFT;
      const distance = radius + radii[other];
      const apartX = startX - fromX[other];
      const apartY = startY - fromY[other];
      deep += Number(isDeep(apartX * apartX + apartY * apartY, distance));
      if (deep > MOST_DEEP) break;
      const dx = x[body] - x[other] - apartX;
      const dy = y[body] - y[other] - apartY;
      if (dx * dx + dy * dy < fastSquared || dx * apartX + dy * apartY >= 0) continue;
      // Setting it back downwards would lose energy, which elastic bodies must keep.
      if (crowd.restitution === 1 && dx * upX + dy * upY > 0) continue;
      const hit = enterCircle(apartX, apartY, dx, dy, distance * (1 - SINKING));
      if (hit >= time) continue;
      time = hit;
      struck = other;
      closingX = dx;
      closingY = dy;
    }
    if (strip === last || deep > MOST_DEEP) break;
    strip += last > strip ? 1 : -1;
  }
  sweep.candidates += MOST_CANDIDATES - left;
  if (time === 1 || deep > MOST_DEEP) return false;
  // It is never set back by more than its own move, however fast the other is.
  const back = Math.min(1 - time, Math.sqrt((moveX * moveX + moveY * moveY) / (closingX ** 2 + closingY ** 2)));
  x[body] -= closingX * back;
  y[body] -= closingY * back;
  // It keeps its speed without the fall that gave it. `payForGain` puts that right, whichever of the two has the speed by then.
  crowd.marks[body] |= Mark.loaded;
  crowd.marks[struck] |= Mark.loaded;
  return true;
}
