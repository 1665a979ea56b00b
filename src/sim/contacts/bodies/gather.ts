/** Copies the particles that a tick has to solve into the crowd, from the lowest up. */
import { draw } from '../../../effect/plan/span.ts';
import { Stream } from '../../../math/random.ts';
import { clamp } from '../../../math/scalar.ts';
import { stepX, stepY } from '../../../math/step-code.ts';
import type { LayerState } from '../../layer.ts';
import { largestRadius } from '../body.ts';
import { cellMarks } from './cell-marks.ts';
import { contacts, crowd, grow, Mark } from './crowd.ts';
import type { Sleep } from './sleep.ts';

/** Bodies within this share of the largest radius of each other get a contact, since solving may bring them together. */
const MARGIN = 0.15;
const LEVELS_IN_RADIUS = 8;
/** So that the difference of two levels is still a small integer. */
const HIGHEST_LEVEL = 2 ** 29;

const scratch = {
  /** By slot: its `Mark`s, which are 0 if it is free to move, and the level at which it began the tick. */
  marks: new Uint8Array(0),
  levels: new Int32Array(0),
  /** Two lists of slots, which the sort goes to and fro between. */
  listed: new Int32Array(0),
  spare: new Int32Array(0),
};
const MOST_DIGIT_BITS = 12;
const starts = new Int32Array(2 ** MOST_DIGIT_BITS + 1);

/** Heights are compared in whole levels, which are a small part of the largest radius. */
export function levelOf(height: number): number {
  return clamp(height * crowd.levelsPerPixel, -HIGHEST_LEVEL, HIGHEST_LEVEL) | 0;
}

/** Empties the crowd, and sets what its bodies have in common. */
export function beginCrowd(layer: LayerState): void {
  const { gravityX, gravityY, restingSpeed } = layer.plan.contacts;
  const { largestScale } = layer.world;
  const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  crowd.gravityX = gravityX * largestScale;
  crowd.gravityY = gravityY * largestScale;
  crowd.gravity = gravity * largestScale;
  crowd.upX = gravity > 0 ? -gravityX / gravity : 0;
  crowd.upY = gravity > 0 ? -gravityY / gravity : -1;
  crowd.restingSpeed = restingSpeed * largestScale;
  crowd.radius = Math.max(largestRadius(layer), 1e-3);
  crowd.margin = crowd.radius * MARGIN;
  crowd.levelsPerPixel = LEVELS_IN_RADIUS / crowd.radius;
  crowd.count = crowd.particles = crowd.touchingCount = contacts.count = 0;
}

export function gather(layer: LayerState, sleep: Sleep | undefined): void {
  const { count } = layer.store;
  if (scratch.levels.length < count) grow(scratch, count);
  if (layer.plan.contacts.modes.includes('wrap')) startOnThisSide(layer);
  const free = listFree(layer, sleep);
  if (free === 0) return;
  crowd.particles = free < count ? listNearFree(layer, free) : count;
  crowd.add(crowd.particles);
  copyBodies(layer, sortByLevel(layer));
}

/** One that has wrapped around counts as having come from beyond the side where it now is. */
function startOnThisSide({ store: { count, columns } }: LayerState): void {
  const { x, y, fromX, fromY, step } = columns;
  for (let slot = 0; slot < count; slot++) {
    const dx = stepX(step[slot]);
    const dy = stepY(step[slot]);
    if (Math.abs(x[slot] - dx - fromX[slot]) > 0.5 + Math.abs(dx) / 100) fromX[slot] = x[slot] - dx;
    if (Math.abs(y[slot] - dy - fromY[slot]) > 0.5 + Math.abs(dy) / 100) fromY[slot] = y[slot] - dy;
  }
}

/** Lists those that can move, and takes back the sleepers' own moves. */
function listFree({ store: { count, columns } }: LayerState, sleep: Sleep | undefined): number {
  const { x, y, vx, vy, fromX, fromY, step, stuckAge } = columns;
  const { marks, listed } = scratch;
  const sticks = stuckAge.length > 0;
  let free = 0;
  for (let slot = 0; slot < count; slot++) {
    marks[slot] = Mark.held;
    if (sticks && stuckAge[slot] > 0) continue;
    if (sleep !== undefined && sleep.isAsleep(slot)) {
      marks[slot] |= Mark.asleep;
      x[slot] = fromX[slot];
      y[slot] = fromY[slot];
      vx[slot] = vy[slot] = step[slot] = 0;
    } else {
      marks[slot] = 0;
      listed[free++] = slot;
    }
  }
  return free;
}

/** Replaces that list with every body near a moving one, so that the rest of a sleeping pile costs nothing more. */
function listNearFree({ store: { count, columns } }: LayerState, free: number): number {
  const { x, y, fromX, fromY } = columns;
  const { listed } = scratch;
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
function sortByLevel({ store }: LayerState): Int32Array {
  const { fromX, fromY } = store.columns;
  const { particles, upX, upY } = crowd;
  const { levels } = scratch;
  let { listed, spare } = scratch;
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
    [listed, spare] = [spare, listed];
  }
  return listed;
}

function sortByDigit(from: Int32Array, to: Int32Array, lowest: number, shift: number, mask: number): void {
  const { particles } = crowd;
  const { levels } = scratch;
  starts.fill(0, 0, mask + 2);
  for (let index = 0; index < particles; index++) starts[(((levels[from[index]] - lowest) >> shift) & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let index = 0; index < particles; index++) {
    const slot = from[index];
    to[starts[((levels[slot] - lowest) >> shift) & mask]++] = slot;
  }
}

function copyBodies({ store: { columns }, plan, moment, seed }: LayerState, sorted: Int32Array): void {
  const { particles, slots, x, y, vx, vy, fromX, fromY, radii, lightness, marks, keys } = crowd;
  const { radius, mass } = plan.contacts;
  for (let body = 0; body < particles; body++) {
    const slot = sorted[body];
    slots[body] = slot;
    x[body] = columns.x[slot];
    y[body] = columns.y[slot];
    vx[body] = columns.vx[slot];
    vy[body] = columns.vy[slot];
    fromX[body] = columns.fromX[slot];
    fromY[body] = columns.fromY[slot];
    keys[body] = columns.id[slot];
    marks[body] = scratch.marks[slot];
  }
  for (let body = 0; body < particles; body++) {
    radii[body] = draw(radius, seed, Stream.bulk, keys[body]) * (moment.hasPlays ? columns.scale[slots[body]] : 1);
    lightness[body] = Number(marks[body] === 0) / draw(mass, seed, Stream.bulk, keys[body]);
  }
  if (crowd.restingSpeed > 0) for (let body = 0; body < particles; body++) crowd.energies[body] = crowd.energyOf(body);
}
