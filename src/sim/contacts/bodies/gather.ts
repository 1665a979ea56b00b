/** Copies the particles that a tick has to solve into the crowd, from the lowest up. */
import { random } from '../../../math/random.ts';
import { clamp } from '../../../math/scalar.ts';
import { stepX, stepY } from '../../../math/step-code.ts';
import { cellMarks } from './cell-marks.ts';
import { crowd, Mark } from './crowd.ts';
import { sleep } from './sleep.ts';
import { stored } from './stored.ts';

/** So that the difference of two levels is still a small integer. */
const HIGHEST_LEVEL = 2 ** 29;

class Sorting {
  /** By slot: its `Mark`s, which are 0 if it is free to move, and the level at which it began the tick. */
  marks = new Uint8Array(0);
  levels = new Int32Array(0);
  /** Two lists of slots, which the sort goes to and fro between. */
  listed = new Int32Array(0);
  spare = new Int32Array(0);
}

export const sorting = new Sorting();
const MOST_DIGIT_BITS = 12;
const starts = new Int32Array(2 ** MOST_DIGIT_BITS + 1);

/** Heights are compared in whole levels, which are a small part of the largest radius. */
export function levelOf(height: number): number {
  return clamp(height * crowd.levelsPerPixel, -HIGHEST_LEVEL, HIGHEST_LEVEL) | 0;
}

/** @pass It leaves the crowd empty if no particle can move. */
export function gather(): void {
  const { count } = stored;
  if (crowd.isPressed) sleep.observe();
  if (crowd.wraps) startOnThisSide();
  const free = listFree();
  if (free === 0) return;
  crowd.particles = free < count ? listNearFree(free) : count;
  crowd.count = crowd.particles;
  copyBodies(sortByLevel());
}

/** One that has wrapped around counts as having come from beyond the side where it now is. */
function startOnThisSide(): void {
  const { count, x, y, fromX, fromY, step } = stored;
  for (let slot = 0; slot < count; slot++) {
    const dx = stepX(step[slot]);
    const dy = stepY(step[slot]);
    if (Math.abs(x[slot] - dx - fromX[slot]) > 0.5 + Math.abs(dx) / 100) fromX[slot] = x[slot] - dx;
    if (Math.abs(y[slot] - dy - fromY[slot]) > 0.5 + Math.abs(dy) / 100) fromY[slot] = y[slot] - dy;
  }
}

/** Lists those that can move, and takes back the sleepers' own moves. */
function listFree(): number {
  const { count, x, y, vx, vy, fromX, fromY, step, stuckAge, sticks } = stored;
  const { marks, listed } = sorting;
  let free = 0;
  for (let slot = 0; slot < count; slot++) {
    marks[slot] = Mark.held;
    if (sticks && stuckAge[slot] > 0) continue;
    if (crowd.isPressed && sleep.isAsleep(slot)) {
      marks[slot] |= Mark.asleep;
      x[slot] = fromX[slot];
      y[slot] = fromY[slot];
      vx[slot] = 0;
      vy[slot] = 0;
      step[slot] = 0;
    } else {
      marks[slot] = 0;
      listed[free] = slot;
      free++;
    }
  }
  return free;
}

/** Replaces that list with every body near a moving one, so that the rest of a sleeping pile costs nothing more. */
function listNearFree(free: number): number {
  const { count, x, y, fromX, fromY } = stored;
  const { listed } = sorting;
  cellMarks.reset(count, 2 * crowd.radius + crowd.margin);
  for (let index = 0; index < free; index++) {
    const slot = listed[index];
    cellMarks.mark(x[slot], y[slot]);
    cellMarks.mark(fromX[slot], fromY[slot]);
  }
  cellMarks.spread();
  let near = 0;
  for (let slot = 0; slot < count; slot++) {
    listed[near] = slot;
    near += cellMarks.at(x[slot], y[slot]);
  }
  return near;
}

/** Returns the listed slots in order. It is a stable radix sort, of as many digits as the crowd's height needs: mostly one. */
function sortByLevel(): Int32Array {
  const { fromX, fromY } = stored;
  const { particles, upX, upY } = crowd;
  const { levels } = sorting;
  let { listed, spare } = sorting;
  let lowest = HIGHEST_LEVEL;
  let highest = -HIGHEST_LEVEL;
  for (let index = 0; index < particles; index++) {
    const slot = listed[index];
    const level = levelOf(fromX[slot] * upX + fromY[slot] * upY);
    levels[slot] = level;
    if (level < lowest) lowest = level;
    if (level > highest) highest = level;
  }
  const bits = Math.min(34 - Math.clz32(particles), MOST_DIGIT_BITS);
  for (let shift = 0, rest = highest - lowest; rest > 0; shift += bits, rest >>= bits) {
    sortByDigit(listed, spare, lowest, shift, (1 << bits) - 1);
    const sorted = spare;
    spare = listed;
    listed = sorted;
  }
  return listed;
}

function sortByDigit(from: Int32Array, to: Int32Array, lowest: number, shift: number, mask: number): void {
  const { particles } = crowd;
  const { levels } = sorting;
  starts.fill(0, 0, mask + 2);
  for (let index = 0; index < particles; index++) starts[(((levels[from[index]] - lowest) >> shift) & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let index = 0; index < particles; index++) {
    const slot = from[index];
    const digit = ((levels[slot] - lowest) >> shift) & mask;
    to[starts[digit]] = slot;
    starts[digit]++;
  }
}

function copyBodies(sorted: Int32Array): void {
  const { particles, slots, x, y, vx, vy, fromX, fromY, radii, lightness, marks, keys } = crowd;
  for (let body = 0; body < particles; body++) {
    const slot = sorted[body];
    slots[body] = slot;
    x[body] = stored.x[slot];
    y[body] = stored.y[slot];
    vx[body] = stored.vx[slot];
    vy[body] = stored.vy[slot];
    fromX[body] = stored.fromX[slot];
    fromY[body] = stored.fromY[slot];
    keys[body] = stored.id[slot];
    marks[body] = sorting.marks[slot];
  }
  for (let body = 0; body < particles; body++) {
    const bulk = random(crowd.bulkSeed, keys[body]);
    radii[body] = (crowd.leastRadius + crowd.radiusRange * bulk) * (stored.hasPlays ? stored.scale[slots[body]] : 1);
    lightness[body] = Number(marks[body] === 0) / (crowd.leastMass + crowd.massRange * bulk);
  }
  if (crowd.isPressed) for (let body = 0; body < particles; body++) crowd.energies[body] = crowd.energyOf(body);
}
