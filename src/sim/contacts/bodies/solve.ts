/** The impulses between a crowd's bodies. Each treats the two bodies alike, so all of them keep the momentum. */
import { HUGE } from '../../../math/kernel-language.ts';
import { positive } from '../../../math/scalar.ts';
import { blows, contacts, crowd, Mark } from './crowd.ts';
import { sleep } from './sleep.ts';

const BOUNCE_ROUNDS = 2;
const REST_ROUNDS = 4;
const PARTING_ROUNDS = 2;

/** How far the upper body's place or velocity is ahead of the lower one's, along their normal. */
export function along(x: Float64Array, y: Float64Array, contact: number): number {
  const a = contacts.lower[contact];
  const b = contacts.upper[contact];
  return (x[b] - x[a]) * contacts.normalX[contact] + (y[b] - y[a]) * contacts.normalY[contact];
}

/** Pushes the two places or velocities apart. Each gives way by its lightness. */
function push(x: Float64Array, y: Float64Array, contact: number, impulse: number): void {
  const a = contacts.lower[contact];
  const b = contacts.upper[contact];
  const normalX = contacts.normalX[contact];
  const normalY = contacts.normalY[contact];
  const shareA = crowd.lightness[a] * impulse;
  const shareB = crowd.lightness[b] * impulse;
  // Everything is read before anything is written, or the compiler would have to read it again.
  const ax = x[a] - normalX * shareA;
  const ay = y[a] - normalY * shareA;
  const bx = x[b] + normalX * shareB;
  const by = y[b] + normalY * shareB;
  x[a] = ax;
  y[a] = ay;
  x[b] = bx;
  y[b] = by;
}

/**
 * Bounces the bodies that touch and close faster than rest, pair by pair, which never adds energy. Later rounds hand a
 * blow on to the neighbours. Only the first is reported.
 */
export function bounce(): void {
  const { x, y, vx, vy, restingSpeed } = crowd;
  const { count, apart, leeway, chosen } = contacts;
  const tolerance = crowd.gravity / 4;
  let touching = 0;
  for (let contact = 0; contact < count; contact++) {
    const gap = along(x, y, contact) - apart[contact];
    const closing = -along(vx, vy, contact);
    const touches = Number(gap < tolerance);
    leeway[contact] = positive(gap + closing) * (1 - (touches & Number(closing > restingSpeed)));
    chosen[touching] = contact;
    touching += touches;
  }
  for (let round = 0; round < BOUNCE_ROUNDS; round++) if (!bounceOnce(touching, round === 0 && blows.areWanted)) break;
}

/** False if none of the first `count` chosen contacts has bounced. */
function bounceOnce(count: number, reports: boolean): boolean {
  const { vx, vy, restingSpeed, gravityX, gravityY, particles } = crowd;
  const { chosen, lower, normalX, normalY, restitution, mass } = contacts;
  let hasBounced = false;
  for (let index = 0; index < count; index++) {
    const contact = chosen[index];
    const closing = -along(vx, vy, contact);
    if (closing <= restingSpeed || waitsForSleeper(contact, closing)) continue;
    // Gravity presses a body on a surface, but not on another body: see `kernels/rebound.ts`.
    const pull = lower[contact] < particles ? 0 : -gravityX * normalX[contact] - gravityY * normalY[contact];
    push(vx, vy, contact, (closing + restitution[contact] * (closing + pull)) * mass[contact]);
    hasBounced = true;
    if (reports) addBlow(contact, closing);
  }
  return hasBounced;
}

function addBlow(contact: number, speed: number): void {
  const blow = blows.count;
  blows.contacts[blow] = contact;
  blows.speeds[blow] = speed;
  blows.vx[blow] = crowd.vx[contacts.upper[contact]];
  blows.vy[blow] = crowd.vy[contacts.upper[contact]];
  blows.count = blow + 1;
}

/** A blow passes along a row faster than the row wakes. So it wakes the sleeper that it reaches, and goes on in the next tick. */
function waitsForSleeper(contact: number, closing: number): boolean {
  const { x, y, fromX, fromY, marks, slots } = crowd;
  const a = contacts.lower[contact];
  const b = contacts.upper[contact];
  if (((marks[a] | marks[b]) & Mark.asleep) === 0) return false;
  sleep.wake(slots[marks[a] & Mark.asleep ? a : b]);
  // One that came at this speed by itself bounces now.
  return along(fromX, fromY, contact) - along(x, y, contact) < closing / 2;
}

/** Moves the bodies as well, since this tick's move was made with the velocities that it corrects. */
function shiftByVelocity(sign: number): void {
  const { x, y, vx, vy, touching, touchingCount } = crowd;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    x[body] += vx[body] * sign;
    y[body] += vy[body] * sign;
  }
}

/** Finds the impulses that stop the bodies from closing any further, starting from the loads that the contacts have. */
export function rest(): void {
  const { vx, vy, restingSpeed } = crowd;
  const { count, restitution, load, leeway } = contacts;
  let resting = 0;
  for (let contact = 0; contact < count; contact++) {
    // A bounce that is still to come is left for the next tick, and one that has just been must not be pushed further.
    const bounces = restitution[contact] > 0 && Math.abs(along(vx, vy, contact)) >= restingSpeed;
    if (bounces && (load[contact] === 0 || restitution[contact] === 1)) {
      load[contact] = 0;
      leeway[contact] = HUGE;
    } else resting++;
  }
  if (resting === 0) return;
  shiftByVelocity(-1);
  applyLoads();
  for (let round = 0; round < REST_ROUNDS; round++) restOnce();
  shiftByVelocity(1);
}

function applyLoads(): void {
  const { vx, vy } = crowd;
  const { count, load } = contacts;
  for (let contact = 0; contact < count; contact++) push(vx, vy, contact, load[contact]);
}

/**
 * A body's contacts lie side by side, and each must wait for the result of the one before. So every 16 are taken in steps
 * of four, and the processor works on several at once.
 */
function contactAt(turn: number, count: number): number {
  return (turn | 15) < count ? (turn & ~15) | ((turn & 3) << 2) | ((turn >> 2) & 3) : turn;
}

function restOnce(): void {
  const { vx, vy } = crowd;
  const { count, load, leeway, mass } = contacts;
  for (let turn = 0; turn < count; turn++) {
    const contact = contactAt(turn, count);
    const before = load[contact];
    // A contact only pushes.
    const after = positive(before - (along(vx, vy, contact) + leeway[contact]) * mass[contact]);
    push(vx, vy, contact, after - before);
    load[contact] = after;
  }
}

/** Moves apart the bodies that overlap, and leaves their velocities alone. */
export function part(): void {
  for (let round = 0; round < PARTING_ROUNDS; round++) partOnce();
}

function partOnce(): void {
  const { x, y } = crowd;
  const { count, apart, mass } = contacts;
  for (let turn = 0; turn < count; turn++) {
    const contact = contactAt(turn, count);
    push(x, y, contact, positive(apart[contact] - along(x, y, contact)) * mass[contact]);
  }
}
