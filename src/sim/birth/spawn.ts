/** Gives birth. Slots are claimed batch by batch, and launched together when the layer's births are all in. */
import { BIRTH_COST } from '../../effect/workload.ts';
import { runStep, stepOf } from '../kernel.ts';
import { type Batch, NO_FAMILY, SERIAL_MASK } from '../kernels/launch.ts';
import { lineUp, lineUpAgain, stagger } from '../kernels.generated.ts';
import type { LayerState } from '../layer.ts';
import { CHUNK } from '../memory/layout.ts';

/** A shorter batch is lined up sooner than a call of WebAssembly can be made. */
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
  family: NO_FAMILY,
  serial: 0,
  ordinal: 0,
};
const LINE_UP = stepOf(lineUp, batch);
const STAGGER = stepOf(stagger, undefined);

/** Starts a batch of particles that are born together, at rest. The caller sets x and y. */
export function beginBatch(layer: LayerState, family: number, ordinal: number): Batch {
  const { shape } = layer.plan.launch;
  batch.age = batch.strideX = batch.strideY = batch.strideAge = batch.vx = batch.vy = 0;
  batch.family = family | 0;
  batch.serial = layer.births & SERIAL_MASK;
  // Rays and quadrants repeat, which keeps the ordinal within an integer.
  batch.ordinal = (shape.type === 'fan' ? ordinal % shape.rays : ordinal & 3) | 0;
  return batch;
}

/** Adds up to `count` particles of the batch that was last begun. `staggered` start part-way through their lives. */
export function spawn(layer: LayerState, count: number, staggered = 0): void {
  if (layer.mask?.pixels.length === 0) return;
  if (layer.remote && spawnRemotely(layer, Math.min(count, layer.room), staggered > 0)) return;
  const granted = layer.claim(count);
  const { store, moment } = layer;
  const { used } = store;
  layer.births += granted;
  if (granted < FEWEST_FOR_SIMD) lineUp.runScalar(store, batch, moment, used - granted, used);
  else runStep(LINE_UP, store, moment, used - granted, used);
  if (staggered <= 0) return;
  launchWaiting(layer);
  runStep(STAGGER, store, moment, used - Math.min(granted, staggered), used);
}

function spawnRemotely(layer: LayerState, count: number, staggered: boolean): boolean {
  if (count <= 0) return true;
  const isBorn = layer.remote?.spawn(batch, count, staggered) ?? false;
  if (isBorn) layer.births += count;
  else layer.recall();
  return isBorn;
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

/** Makes one slot a new particle. It runs as JavaScript, because SIMD would also write the slots beside it. */
export function respawn(layer: LayerState, emitter: Batch, slot: number): void {
  const { store, moment } = layer;
  const { launch } = layer.routine;
  lineUpAgain.runScalar(store, emitter, moment, slot, slot + 1);
  for (let index = 0; index < launch.length; index++)
    launch[index].kernel.runScalar(store, launch[index].settings, moment, slot, slot + 1);
  markEndless(layer, slot, slot + 1);
  store.noteChange();
}

/** Kernels give an endless life as `HUGE`, and programs are promised Infinity. */
export function markEndless({ store, plan }: Pick<LayerState, 'store' | 'plan'>, from: number, to: number): void {
  if (!plan.launch.isMortal) store.columns.life.fill(Infinity, from, to);
}
