/**
 * Finds the bodies that touch, in one sweep from the lowest up. The world is cut into upright strips, a diameter wide. Each
 * lists the bodies so far that are in it or next to it, latest first, so a body need only look a short way down one list.
 */
import { enterCircle } from '../../kernels/blocks.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { levelOf } from './gather.ts';

/**
 * For one body. Packed circles stay far below these; thousands born on one spot would otherwise cost n² until they have
 * spread. A contact that is deeper than half its distance counts as several, since a few of those part a clump as well as many.
 */
const MOST_CONTACTS = 16;
const DEEP_CONTACT = 4;
const MOST_CANDIDATES = 512;
/** Where bodies pile up, one that moves by more than this share of the largest radius is followed along its way. */
const FAST = 0.4;
/** It stops when it is this share of their distance inside another, so that a graze does not hold it up. */
const SINKING = 0.1;
const MOST_STOPS = 3;
const MOST_STRIPS_CROSSED = 8;

/**
 * A link is two words: the place of the link that it leads to, and the highest level that any body from there on reaches.
 * Each body has three, one for each of its strips, at its number shifted by `BODY_SHIFT`. The strips' own come after those.
 */
let links = new Int32Array(0);
const BODY_SHIFT = 3;
const END = -(2 ** 30);
/** They wrap around, so a body may find far ones in its list. */
const strips = { at: 0, mask: 0, perPixel: 0.5 };

/** The candidates that `stopShort` has measured in this tick. */
let followed = 0;

const isDeep = (squaredDistance: number, touching: number): boolean => squaredDistance * 4 < touching * touching;

function stripOf(x: number, y: number): number {
  return Math.floor((y * crowd.upX - x * crowd.upY) * strips.perPixel) | 0;
}

function linkOf(strip: number): number {
  return strips.at + ((strip & strips.mask) << 1);
}

/** Sets the two bodies of each contact, and returns how many candidates it measured. `piles` if they land on each other. */
export function findNeighbours(piles: boolean): number {
  const { particles, x, y, fromX, fromY, radii, lightness, upX, upY, margin } = crowd;
  strips.at = particles << BODY_SHIFT;
  strips.mask = Math.max(16, 1 << (31 - Math.clz32(particles))) - 1;
  strips.perPixel = 1 / (2 * crowd.radius + margin);
  const words = strips.at + 2 * (strips.mask + 1);
  if (links.length < words) links = new Int32Array(words * 1.5);
  const chain = links;
  chain.fill(END, strips.at, words);
  const fastSquared = piles ? (crowd.radius * FAST) ** 2 : Infinity;
  let candidates = 0;
  followed = 0;
  for (let body = 0; body < particles; body++) {
    if ((x[body] - fromX[body]) ** 2 + (y[body] - fromY[body]) ** 2 > fastSquared && lightness[body] > 0)
      for (let stops = 0; stops < MOST_STOPS && stopShort(body, fastSquared); ) stops++;
    contacts.reserve(MOST_CONTACTS);
    const { lower, upper } = contacts;
    const ownX = x[body];
    const ownY = y[body];
    const reach = radii[body] + margin;
    const height = ownX * upX + ownY * upY;
    const bottom = levelOf(height - reach);
    const strip = stripOf(ownX, ownY);
    const mostCandidates = candidates + MOST_CANDIDATES;
    const isFree = Number(lightness[body] > 0);
    let { count } = contacts;
    let room = MOST_CONTACTS;
    for (let link = linkOf(strip); chain[link + 1] >= bottom; ) {
      link = chain[link];
      const other = link >> BODY_SHIFT;
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      const distance = reach + radii[other];
      const square = dx * dx + dy * dy;
      // A match adds 1 to the count instead of taking a branch, which the processor could not predict.
      const found = Number(square < distance * distance) & (isFree || Number(lightness[other] > 0));
      lower[count] = other;
      upper[count] = body;
      count += found;
      room -= found * (1 + Number(isDeep(square, distance)) * (DEEP_CONTACT - 1));
      if (++candidates === mostCandidates || room <= 0) break;
    }
    contacts.count = count;

    const top = levelOf(height + radii[body]);
    for (let side = 0; side < 3; side++) {
      const head = linkOf(strip + side - 1);
      const own = (body << BODY_SHIFT) + (side << 1);
      const highest = chain[head + 1];
      chain[own] = chain[head];
      chain[own + 1] = highest;
      chain[head] = own;
      chain[head + 1] = Math.max(top, highest);
    }
  }
  return candidates + followed;
}

/**
 * Stops a fast body at the first of those below that it runs into, and takes it along with that one for the rest of the tick.
 * It would otherwise land deep inside a pile, which would swell as it was lifted out. False if it meets none.
 */
function stopShort(body: number, fastSquared: number): boolean {
  const { x, y, fromX, fromY, radii, upX, upY } = crowd;
  const chain = links;
  const startX = fromX[body];
  const startY = fromY[body];
  const moveX = x[body] - startX;
  const moveY = y[body] - startY;
  const radius = radii[body];
  const bottom = levelOf(startX * upX + startY * upY + Math.min(0, moveX * upX + moveY * upY) - radius);
  const last = stripOf(x[body], y[body]);
  let strip = stripOf(startX, startY);
  let time = 1;
  let closingX = 0;
  let closingY = 0;
  let deep = 0;
  let left = MOST_CANDIDATES;
  for (let crossed = 0; crossed < MOST_STRIPS_CROSSED; crossed++) {
    for (let link = linkOf(strip); chain[link + 1] >= bottom && left > 0; left--) {
      followed++;
      link = chain[link];
      const other = link >> BODY_SHIFT;
      const distance = radius + radii[other];
      const apartX = startX - fromX[other];
      const apartY = startY - fromY[other];
      // One that is still in the clump that it was born in has nothing to land on.
      if (isDeep(apartX * apartX + apartY * apartY, distance) && ++deep > MOST_CONTACTS / 2) return false;
      const dx = x[body] - x[other] - apartX;
      const dy = y[body] - y[other] - apartY;
      if (dx * dx + dy * dy < fastSquared || dx * apartX + dy * apartY >= 0) continue;
      const hit = enterCircle(apartX, apartY, dx, dy, distance * (1 - SINKING));
      if (hit >= time) continue;
      time = hit;
      closingX = dx;
      closingY = dy;
    }
    if (strip === last) break;
    strip += last > strip ? 1 : -1;
  }
  if (time === 1) return false;
  // It is never set back by more than its own move, however fast the other is.
  const back = Math.min(1 - time, Math.sqrt((moveX * moveX + moveY * moveY) / (closingX ** 2 + closingY ** 2)));
  x[body] -= closingX * back;
  y[body] -= closingY * back;
  // It keeps its speed without the fall that gave it, which `payForGain` puts right.
  crowd.marks[body] |= Mark.loaded;
  return true;
}
