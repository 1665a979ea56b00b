/** Keeps a layer's tails up with its particles. */
import { mostDeadTails } from '../../effect/schema/ribbon.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { pathRide } from '../by-emitter.ts';
import type { LayerState } from '../layer.ts';
import { shiftColumn } from '../store.ts';
import { isLeap, SHORTEST_LEAP } from './leap.ts';
import { KNOT_WORDS, Knot, Slice, type Tails, TIME_UNITS } from './tails.ts';

/** Pixels. Past this, a tail's distance travelled is set back, so that a Float32 keeps its precision. */
const LONGEST_MILEAGE = 2 ** 18;

/** For each tail's slot, its particle's, or -1. It is scratch for every layer. */
let owners = new Int32Array(0);

/** Starts a tick, before the particles move. `setBack` is what the layer's clock has just been set back by. */
export function beginTails(layer: LayerState, tails: Tails, setBack: number): void {
  const { store, knots } = tails;
  tails.tick = layer.world.tick;
  if (tails.phase === 1 % tails.plan.interval) tails.bends[tails.ringPlace(-Math.sign(tails.phase))] = 0;
  if (setBack > 0) keepDigits(tails, setBack);
  for (let rank = 0; tails.isCarried && rank < tails.count; rank++) {
    const slot = store.columns.order[rank];
    const at = tails.at(Slice.frame, slot);
    for (let axis = 0; axis < 2; axis++) {
      knots[at + 2 + axis] = rideOf(layer, tails.rowOf(slot), axis);
      knots[at + axis] += knots[at + 2 + axis];
    }
  }
}

/** How much of this tick's step, on one axis, is the emitter's. */
function rideOf(layer: LayerState, row: number, axis: number): number {
  const { plan, moment } = layer;
  const drift = plan.emission.followsEmitter && !moment.hasPlays ? (axis ? moment.movedY : moment.movedX) : 0;
  return plan.ridesPath ? drift + pathRide(layer, row, axis) : drift;
}

/** A tail may run for days. */
function keepDigits(tails: Tails, setBack: number): void {
  const { store, knots, times, ringLength, plan } = tails;
  shiftColumn(store.columns.born, store.used, -setBack);
  store.noteChange();
  const remembered = ringLength * plan.interval;
  for (const slot of store.columns.order.subarray(0, tails.count)) {
    if (tails.since(Slice.start, slot) > remembered)
      times[tails.at(Slice.start, slot) + Knot.time] = (tails.tick - remembered) * TIME_UNITS;
    const mileage = knots[tails.at(Slice.head, slot) + Knot.mileage];
    if (mileage < LONGEST_MILEAGE) continue;
    const tile = (plan.tile || 1) * (store.columns.scale[slot] ?? 1);
    for (let slice = 0; slice < Slice.samples + ringLength; slice++)
      if (slice !== Slice.frame) knots[tails.at(slice, slot) + Knot.mileage] -= Math.floor(mileage / tile) * tile;
    tails.pastRevision++;
  }
}

/** Lets go of a particle that is about to die or be born again. Its tail runs on to where it is now. */
export function endTail(layer: LayerState, tails: Tails, particle: number): void {
  const { tail, step } = layer.store.columns;
  const slot = tail[particle] - 1;
  if (slot >= 0 && tails.since(Slice.head, slot) > 0) {
    const head = tails.at(Slice.head, slot);
    const mileage = tails.knots[head + Knot.mileage];
    ownersFor(tails)[slot] = particle;
    follow(layer, tails, slot, slot + 1, true);
    // A death may come at any moment of the tick.
    const share =
      (tails.knots[head + Knot.mileage] - mileage) / Math.hypot(stepX(step[particle]), stepY(step[particle]));
    if (share < 1 && !tails.isCarried) tails.times[head + Knot.time] -= Math.round((1 - share) * TIME_UNITS);
  }
  tail[particle] = 0;
}

function ownersFor({ store }: Tails): Int32Array {
  if (owners.length < store.slots) owners = new Int32Array(store.slots);
  return owners;
}

/** Tails are not in their particles' order. Looping over tails reads memory in order, and the particles are still cached. */
function followAll(layer: LayerState, tails: Tails): void {
  const { columns, used } = layer.store;
  const { x, tail } = columns;
  const particles = ownersFor(tails).fill(-1, 0, tails.store.used);
  for (let i = 0; i < used; i++) if (tail[i] > 0 && !Number.isNaN(x[i])) particles[tail[i] - 1] = i;
  follow(layer, tails, 0, tails.store.used, false);
}

/** Brings the heads of the tails in the slots [from, to) up to their `owners`. */
function follow({ store }: LayerState, tails: Tails, from: number, to: number, areEnding: boolean): void {
  const { x, y, step, tail } = store.columns;
  const { knots, times, moves, isCarried } = tails;
  const particles = ownersFor(tails);
  const lastStep = tails.store.columns.step;
  const heads = tails.at(Slice.head, 0);
  const frames = tails.at(Slice.frame, 0);
  const now = (tails.tick * TIME_UNITS) | 0;
  let bend = 0;
  for (let slot = from; slot < to; slot++) {
    const i = particles[slot];
    if (i < 0) continue;
    const at = slot * KNOT_WORDS;
    const lastX = knots[heads + at];
    const lastY = knots[heads + at + 1];
    let dx = x[i] - lastX - (isCarried ? knots[frames + at] : 0);
    let dy = y[i] - lastY - (isCarried ? knots[frames + at + 1] : 0);
    let change = Math.abs(dx - moves[2 * slot]) + Math.abs(dy - moves[2 * slot + 1]);
    // Most particles move much as they did a tick ago, and then their steps need not be unpacked.
    if (change > SHORTEST_LEAP && hasLeapt(tails, slot, step[i], dx, dy, areEnding)) {
      dx = moves[2 * slot];
      dy = moves[2 * slot + 1];
      change = tail[i] = 0;
    }
    knots[heads + at] = lastX + dx;
    knots[heads + at + 1] = lastY + dy;
    knots[heads + at + 2] += Math.sqrt(dx * dx + dy * dy);
    times[heads + at + 3] = now;
    moves[2 * slot] = dx;
    moves[2 * slot + 1] = dy;
    lastStep[slot] = step[i];
    if (change > bend) bend = change;
  }
  const place = tails.ringPlace(-Math.sign(tails.phase));
  if (!areEnding) tails.bends[place] = Math.max(tails.bends[place], bend);
}

/** Whether a particle that is (dx, dy) from its tail's head has left it behind. If so, `moves` gets the tail's last move. */
function hasLeapt(tails: Tails, slot: number, step: number, dx: number, dy: number, isEnding: boolean): boolean {
  const frame = tails.at(Slice.frame, slot);
  const ownX = stepX(step) - tails.knots[frame + 2];
  const ownY = stepY(step) - tails.knots[frame + 3];
  tails.moves[2 * slot] = ownX;
  tails.moves[2 * slot + 1] = ownY;
  // A death may be anywhere along the step.
  return isLeap(dx - ownX, dy - ownY, stepX(step), stepY(step), isEnding ? 2 : 0);
}

/** Call it after a tick's births, and after any change of the particles between ticks. */
export function updateTails(layer: LayerState, tails: Tails, isBetweenTicks: boolean): void {
  const { store, world } = layer;
  const { x, tail } = store.columns;
  tails.tick = world.tick;
  tails.isCarried ||= layer.plan.emission.followsEmitter;
  if (!isBetweenTicks) {
    followAll(layer, tails);
    removeSpent(layer, tails);
  }
  if (tails.copied.store !== store || tails.copied.revision !== store.layoutRevision) {
    copyColumns(layer, tails, 0, store.used);
    tails.copied = { store, revision: store.layoutRevision };
  }
  for (let i = 0; i < store.used; i++)
    if (tail[i] === 0 && !Number.isNaN(x[i])) startTail(layer, tails, i, isBetweenTicks);
  tails.revision++;
  if (!isBetweenTicks && tails.phase === 0) tails.sample();
  tails.store.motionRevision++;
}

function removeSpent({ store, capacity }: LayerState, tails: Tails): void {
  // The drawn moment may be a tick ago.
  const longest = (tails.plan.length + 1) * TIME_UNITS;
  let surplus = tails.count - store.count - mostDeadTails(capacity);
  const { times } = tails;
  const heads = tails.at(Slice.head, 0) + Knot.time;
  const now = (tails.tick * TIME_UNITS) | 0;
  tails.removeWhere((slot) => {
    const since = (now - times[heads + slot * KNOT_WORDS]) | 0;
    return since >= longest || (since > 0 && surplus-- > 0);
  });
}

function copyColumns({ store }: LayerState, tails: Tails, from: number, to: number): void {
  const { x, tail } = store.columns;
  const { kept, words } = tails.store;
  // The last is `order`.
  for (let index = 0; index < kept.length - 1; index++) {
    const own = words[index];
    const theirs = store.words[store.kept.indexOf(kept[index])];
    for (let i = from; i < to; i++) if (tail[i] > 0 && !Number.isNaN(x[i])) own[tail[i] - 1] = theirs[i];
  }
  tails.store.noteChange();
}

/** It starts where the particle was born, or else where that was when this tick began. */
function startTail(layer: LayerState, tails: Tails, particle: number, isBetweenTicks: boolean): void {
  const { x, y, step, born, tail } = layer.store.columns;
  const row = layer.rowOf(particle);
  const slot = tails.add(row, layer.plan.reserve);
  if (slot < 0) return;
  tail[particle] = slot + 1;
  copyColumns(layer, tails, particle, particle + 1);
  const { knots, times } = tails;
  const frame = tails.at(Slice.frame, slot);
  knots[frame] = knots[frame + 1] = 0;
  knots[frame + 2] = rideOf(layer, row, 0);
  knots[frame + 3] = rideOf(layer, row, 1);
  const dx = stepX(step[particle]) - knots[frame + 2];
  const dy = stepY(step[particle]) - knots[frame + 3];
  tails.moves[2 * slot] = dx;
  tails.moves[2 * slot + 1] = dy;
  const flown = isBetweenTicks ? 0 : Math.min(1, layer.moment.now - born[particle]);
  for (let slice: number = Slice.start; slice <= Slice.head; slice++) {
    const ago = slice === Slice.start ? flown : 0;
    const at = tails.at(slice, slot);
    knots[at] = x[particle] - dx * ago;
    knots[at + Knot.y] = y[particle] - dy * ago;
    knots[at + Knot.mileage] = (flown - ago) * Math.sqrt(dx * dx + dy * dy);
    times[at + Knot.time] = Math.round((tails.tick - ago) * TIME_UNITS);
  }
}
