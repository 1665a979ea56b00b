/** Gives birth. Slots are claimed batch by batch, and launched together when the layer's births are all in. */

import { BIRTH_COST } from '../../effect/workload.ts';
import { WHITE } from '../../math/color.ts';
import { type Emission, type Styling } from '../emitter-state.ts';
import { runStep, stepOf } from '../kernel.ts';
import { type Batch, NO_FAMILY, SERIAL_MASK } from '../kernels/launch.ts';
import { lineUp, lineUpAgain, stagger } from '../kernels.generated.ts';
import type { LayerState } from '../layer.ts';
import { CHUNK } from '../memory/layout.ts';
import type { Lead } from '../ribbons/strips.ts';
import { aimBatch } from './keyed.ts';
import { loopTime } from './schedule.ts';

/** A smaller batch is set up in JavaScript, which is quicker than the call into WebAssembly. */
const FEWEST_FOR_SIMD = 8;

/** One object is refilled for every batch. */
const batch: Batch = {
  x: 0,
  y: 0,
  age: 0,
  strideX: 0,
  strideY: 0,
  strideAge: 0,
  vx: 0,
  vy: 0,
  isKeyed: 0,
  turn: 0,
  speed: 1,
  strideTurn: 0,
  strideSpeed: 0,
  family: NO_FAMILY,
  serial: 0,
  ordinal: 0,
};
/** How that batch is turned, scaled and tinted. It starts as its emitter is now. */
export const styling: Styling = { turn: 0, scale: 1, tint: WHITE };
const LINE_UP = stepOf(lineUp, batch);
const STAGGER = stepOf(stagger, undefined);

/** Starts a batch of particles that are born together, at rest. The caller sets x and y. */
export function beginBatch(layer: LayerState, emission: Emission, family: number, ordinal: number): Batch {
  const {
    launch: { shape },
    keyframes,
  } = layer.plan;
  const { emitter } = emission;
  batch.age = batch.strideX = batch.strideY = batch.strideAge = batch.vx = batch.vy = 0;
  batch.family = family | 0;
  batch.serial = (emitter.salt + emission.births) & SERIAL_MASK;
  styling.turn = emitter.turn;
  styling.scale = emitter.scale;
  styling.tint = emitter.tint;
  batch.isKeyed = 0;
  if (keyframes) aimBatch(batch, keyframes, loopTime(emission.clock, layer.plan.emission));
  // Ordered shapes and the four quadrants repeat, which keeps the ordinal within an integer.
  batch.ordinal =
    (shape.type === 'fan' || shape.type === 'path' ? ordinal % (4 * shape.order.period) : ordinal & 3) | 0;
  return batch;
}

/**
 * Adds up to `count` particles of the batch that was last begun. Where there are strips, they join their `lead`'s, or
 * else make their own. `staggered` start part-way through their lives.
 */
export function spawn(layer: LayerState, emission: Emission, count: number, lead?: Lead, staggered = 0): void {
  if (layer.mask?.pixels.length === 0) return;
  if (layer.remote && spawnRemotely(layer, emission, Math.min(count, layer.room), staggered > 0)) return;
  const granted = layer.claim(count);
  const { store, moment } = layer;
  const { used } = store;
  emission.births += granted;
  if (moment.hasPlays) layer.aliveByRow[emission.emitter.row] += granted;
  if (moment.hasPlays) markWithEmitter(layer, emission, used - granted, used);
  if (layer.strips) layer.ribbons?.thread(layer, layer.strips, lead, batch, used - granted, used);
  if (layer.tails) store.columns.tail.fill(0, used - granted, used);
  if (granted < FEWEST_FOR_SIMD) lineUp.runScalar(store, batch, moment, used - granted, used);
  else runStep(LINE_UP, store, moment, used - granted, used);
  if (staggered <= 0) return;
  launchWaiting(layer);
  runStep(STAGGER, store, moment, used - Math.min(granted, staggered), used);
}

function spawnRemotely(layer: LayerState, emission: Emission, count: number, staggered: boolean): boolean {
  if (count <= 0) return true;
  const isBorn = layer.remote?.spawn(batch, count, staggered) ?? false;
  if (isBorn) emission.births += count;
  else layer.recall();
  return isBorn;
}

/** Fills the columns that plays need. The first emitter's forces stay in the world when it moves. */
function markWithEmitter({ store, world, plan }: LayerState, { emitter }: Emission, from: number, to: number): void {
  const { columns } = store;
  for (let i = from; i < to; i++) {
    columns.emitter[i] = emitter.row;
    columns.turn[i] = styling.turn;
    columns.scale[i] = styling.scale;
    columns.tint[i] = styling.tint;
  }
  if (columns.anchorX.length + columns.startX.length === 0) return;
  const [x, y] = [emitter.swingX(0, 0, world.origin), emitter.swingY(0, 0, world.origin)];
  const place = plan.emission.followsEmitter ? emitter.carried : emitter;
  columns.anchorX.fill(x + (emitter.row > 0 ? place.x : 0), from, to);
  columns.anchorY.fill(y + (emitter.row > 0 ? place.y : 0), from, to);
  columns.startX.fill(x + emitter.startX, from, to);
  columns.startY.fill(y + emitter.startY, from, to);
}

export function launchWaiting(layer: LayerState): void {
  const { store, moment, unlaunched } = layer;
  if (unlaunched === 0) return;
  const { launch } = layer.routine;
  const { used } = store;
  for (let from = used - unlaunched; from < used; from += CHUNK) {
    const to = Math.min(used, from + CHUNK);
    for (let index = 0; index < launch.length; index++) runStep(launch[index], store, moment, from, to);
  }
  markEndless(layer, used - unlaunched, used);
  layer.world.work += unlaunched * BIRTH_COST;
  layer.unlaunched = 0;
}

/** Makes one slot a new particle of the batch that was last begun. It runs as JavaScript, because SIMD would also write the slots beside it. */
export function respawn(layer: LayerState, emission: Emission, slot: number): void {
  const { store, moment } = layer;
  const { launch } = layer.routine;
  if (moment.hasPlays) markWithEmitter(layer, emission, slot, slot + 1);
  lineUpAgain.runScalar(store, batch, moment, slot, slot + 1);
  for (let index = 0; index < launch.length; index++)
    launch[index].kernel.runScalar(store, launch[index].settings, moment, slot, slot + 1);
  markEndless(layer, slot, slot + 1);
  if (layer.strips) {
    layer.ribbons?.thread(layer, layer.strips, layer.ribbons?.ownLead(layer, emission), batch, slot, slot + 1);
    layer.ribbons?.tieOn(layer, layer.strips, slot, slot + 1);
  }
  store.noteChange();
}

/** Kernels give an endless life as `HUGE`, and programs are promised Infinity. */
export function markEndless({ store, plan }: Pick<LayerState, 'store' | 'plan'>, from: number, to: number): void {
  if (!plan.launch.isMortal) store.columns.life.fill(Infinity, from, to);
}

/** Launches this round's births from one point, wherever their shape has put them. */
export function gatherNewborn(layer: LayerState, x: number, y: number): void {
  launchWaiting(layer);
  const { columns, used } = layer.store;
  columns.x.fill(x, used - layer.newborn, used);
  columns.y.fill(y, used - layer.newborn, used);
}
