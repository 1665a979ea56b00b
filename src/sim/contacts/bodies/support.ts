/**
 * One pass up through a pile, from the surfaces that it stands on. Each body in turn loses whatever motion would take it
 * into those below it, which no longer give way. So a pile of any depth stands after one pass. Standing still is always
 * allowed, so the pass only ever takes motion away.
 */
import { BODY_FIELDS, CONTACT_FIELDS, crowd, Mark } from './crowd.ts';
import type { Sleep } from './sleep.ts';

const { X, Y, VX, VY, FROM_X, FROM_Y, BODY } = BODY_FIELDS;
const { NORMAL_X, NORMAL_Y, APART, RESTITUTION, CONTACT } = CONTACT_FIELDS;

/** A held body that moves by less than this many ticks of gravity stays exactly where it was. */
const STILL = 0.1;
/** It takes this many more to move one that has long been in place, or a deep pile would go on settling for a minute. */
const STILL_WHEN_DROWSY = 2;
/** It is lifted out of an overlap that is deeper than half a tick of gravity, or a tenth of the largest radius. */
const deepestRest = (): number => Math.min(crowd.gravity / 2, crowd.radius / 10);
/** A contact holds a body up if its normal has this much of the upward direction. */
const LEAST_RISE = 0.25;
/** A body that has sunk in is lifted out by at most this many radii a tick. */
const FASTEST_LIFT = 0.25;
const MOST_LIMITS = 8;

/** Half-planes n·m ≥ least, where least ≤ 0, for the move and for the velocity of one body. */
const normals = new Float64Array(MOST_LIMITS * 2);
const leasts = new Float64Array(MOST_LIMITS * 2);
const wish = new Float64Array(4);
const MOVE = 0;
const VELOCITY = 1;

let order = new Int32Array(0);
let starts = new Int32Array(0);

/** Sorts the bodies that touch anything from the lowest up, and returns how many there are: 0 if nothing holds any. */
function sortByLevel(): number {
  const { particles, marks, levels, pairs, contactCount } = crowd;
  let lowest = 2 ** 31 - 1;
  let highest = -lowest;
  for (let contact = 0; contact < contactCount; contact++) {
    if ((marks[pairs[contact * 2]] & Mark.held) === 0) continue;
    lowest = Math.min(lowest, levels[pairs[contact * 2 + 1]]);
    highest = Math.max(highest, levels[pairs[contact * 2 + 1]]);
  }
  if (lowest > highest) return 0;
  // Half of the buckets span the bodies that stand on something, and half are for what is piled above those.
  const buckets = particles + 256;
  if (order.length < particles) order = new Int32Array(marks.length);
  if (starts.length <= buckets) starts = new Int32Array(marks.length + 257);
  const perLevel = Math.min(1, buckets / 2 / (highest - lowest + 1));
  starts.fill(0, 0, buckets + 1);
  for (let body = 0; body < particles; body++) {
    if (!isLoose(marks[body])) continue;
    levels[body] = Math.min(Math.max((levels[body] - lowest) * perLevel, 0), buckets - 1);
    starts[levels[body] + 1]++;
  }
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1];
  for (let body = 0; body < particles; body++) if (isLoose(marks[body])) order[starts[levels[body]]++] = body;
  return starts[buckets];
}

function isLoose(mark: number): boolean {
  return (mark & (Mark.touches | Mark.held)) === Mark.touches;
}

/** Replaces a wish by the nearest vector that keeps every limit. If one is broken, the answer lies on its line. */
function keepLimits(which: number, count: number): void {
  const wishX = wish[which * 2];
  const wishY = wish[which * 2 + 1];
  let x = wishX;
  let y = wishY;
  for (let limit = 0; limit < count; limit++) {
    const normalX = normals[limit * 2];
    const normalY = normals[limit * 2 + 1];
    const least = leasts[limit * 2 + which];
    if (x * normalX + y * normalY >= least) continue;
    let along = wishY * normalX - wishX * normalY;
    for (let earlier = 0; earlier < limit; earlier++) {
      const slope = normals[earlier * 2 + 1] * normalX - normals[earlier * 2] * normalY;
      const needed =
        leasts[earlier * 2 + which] - least * (normals[earlier * 2] * normalX + normals[earlier * 2 + 1] * normalY);
      if (along * slope < needed && Math.abs(slope) > 1e-6) along = needed / slope;
    }
    x = normalX * least - normalY * along;
    y = normalY * least + normalX * along;
  }
  wish[which * 2] = x;
  wish[which * 2 + 1] = y;
}

export function support(sleep: Sleep): void {
  if (crowd.gravity === 0) return;
  const count = sortByLevel();
  for (let index = 0; index < count; index++) standOnHeld(order[index], sleep);
}

function standOnHeld(body: number, sleep: Sleep): void {
  const { bodies, contacts, pairs, marks, nexts, upX, upY, gravity } = crowd;
  const b = body * BODY;
  const fromX = bodies[b + FROM_X];
  const fromY = bodies[b + FROM_Y];
  const moveX = bodies[b + X] - fromX;
  const moveY = bodies[b + Y] - fromY;
  let limits = 0;
  let isHeld = false;
  let leastGap = 0;
  for (let contact = crowd.firsts[body]; contact >= 0 && limits < MOST_LIMITS; contact = nexts[contact]) {
    if ((marks[pairs[contact * 2]] & Mark.held) === 0) continue;
    const at = contact * CONTACT;
    const a = pairs[contact * 2] * BODY;
    const x = contacts[at + NORMAL_X];
    const y = contacts[at + NORMAL_Y];
    const gapBefore = (fromX - bodies[a + X]) * x + (fromY - bodies[a + Y]) * y - contacts[at + APART];
    const touches = gapBefore + moveX * x + moveY * y < gravity;
    const yields = bodies[a + VX] * x + bodies[a + VY] * y;
    const closing = yields - bodies[b + VX] * x - bodies[b + VY] * y;
    const bounces = contacts[at + RESTITUTION] === 1 && closing > crowd.restingSpeed;
    leastGap = Math.min(leastGap, gapBefore);
    isHeld ||= touches && x * upX + y * upY > 0.05;
    normals[limits * 2] = x;
    normals[limits * 2 + 1] = y;
    leasts[limits * 2 + MOVE] = Math.min(0, -gapBefore);
    leasts[limits++ * 2 + VELOCITY] = bounces ? -Infinity : Math.min(0, touches ? yields : -gapBefore);
  }
  if (!isHeld) return;
  marks[body] |= Mark.held;
  wish[0] = moveX;
  wish[1] = moveY;
  wish[2] = bodies[b + VX];
  wish[3] = bodies[b + VY];
  keepLimits(MOVE, limits);
  keepLimits(VELOCITY, limits);
  bodies[b + X] = fromX + wish[0];
  bodies[b + Y] = fromY + wish[1];
  if (leastGap < -deepestRest()) liftOut(body);
  const dx = bodies[b + X] - fromX;
  const dy = bodies[b + Y] - fromY;
  const still = (gravity * (STILL + STILL_WHEN_DROWSY * sleep.drowsiness(body))) ** 2;
  const isStill = dx * dx + dy * dy < still && wish[2] * wish[2] + wish[3] * wish[3] < still;
  bodies[b + VX] = isStill ? 0 : wish[2];
  bodies[b + VY] = isStill ? 0 : wish[3];
  if (!isStill) return;
  bodies[b + X] = fromX;
  bodies[b + Y] = fromY;
}

/** Straight up, which cannot wedge it between its neighbours. */
function liftOut(body: number): void {
  const { bodies, contacts, pairs, marks, nexts, upX, upY } = crowd;
  const b = body * BODY;
  const allowed = deepestRest();
  let lift = 0;
  for (let contact = crowd.firsts[body]; contact >= 0; contact = nexts[contact]) {
    const at = contact * CONTACT;
    const a = pairs[contact * 2] * BODY;
    const x = contacts[at + NORMAL_X];
    const y = contacts[at + NORMAL_Y];
    const overlap = contacts[at + APART] - (bodies[b + X] - bodies[a + X]) * x - (bodies[b + Y] - bodies[a + Y]) * y;
    const rise = x * upX + y * upY;
    if (overlap > allowed && rise > LEAST_RISE && marks[pairs[contact * 2]] & Mark.held)
      lift = Math.max(lift, (overlap - allowed / 2) / rise);
  }
  lift = Math.min(lift, crowd.radius * FASTEST_LIFT);
  bodies[b + X] += upX * lift;
  bodies[b + Y] += upY * lift;
}
