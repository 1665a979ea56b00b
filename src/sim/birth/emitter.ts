/** Turns a layer's own emission into batches of births. */

import { LIMITS } from '../../effect/limits.ts';
import { childSeed, random, Stream, streamSeed } from '../../math/random.ts';
import { type Batch, NO_FAMILY } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';
import { isEmitting } from './schedule.ts';
import { beginBatch, spawn } from './spawn.ts';

/** Rates that add up to a whole particle, or times to a whole tick, on paper must do so in floating point too. */
const ROUNDING = 1e-7;

/** Emits what is due in the tick that ends at the layer's clock. */
export function emit(layer: LayerState): void {
  const { delay, duration, period, refill } = layer.plan.emission;
  const now = layer.clock - delay;
  if (now < 0) return;

  // A loop lasts at least a tick, so a tick touches this loop and at most the one before.
  const inLoop = period === Infinity ? now : Math.max(0, now - Math.floor(now / period + ROUNDING) * period);
  if (inLoop < 1 && now > inLoop + ROUNDING && inLoop + period - 1 < duration) emitWindow(layer, inLoop + period);
  if (inLoop - 1 < duration) emitWindow(layer, inLoop);

  if (!isEmitting(layer)) return;
  if (refill > 0 && layer.wasEmpty && layer.count === 0) fireBurst(layer, refill, 0);
  fillPopulation(layer);
}

/** Emits for the times (end - 1, end] of one loop. */
function emitWindow(layer: LayerState, end: number): void {
  const { perTick, perPixel, bursts, duration } = layer.plan.emission;
  const last = Math.min(end, duration);
  for (let index = 0; index < bursts.length; index++) {
    const { time, count, interval, times, chance } = bursts[index];
    const firstWave = Math.max(0, Math.floor((end - 1 - time + ROUNDING) / interval) + 1);
    const lastWave = Math.min(times - 1, Math.floor((last - time + ROUNDING) / interval));
    for (let wave = firstWave; wave <= lastWave && layer.room > 0; wave++) {
      const due = time + wave * interval;
      // The end of a loop is the start of the next, which fires its own first wave.
      if (due > 0 && due >= duration - ROUNDING) break;
      fireBurst(layer, chance < 1 ? rollChances(layer, count, chance) : count, Math.max(0, end - due));
    }
  }

  const first = Math.max(0, end - 1);
  if (last <= first) return;
  const { movedX, movedY } = layer.world;
  const perTickMoved = perPixel * Math.sqrt(movedX * movedX + movedY * movedY);
  if (perTick > 0) layer.rateCarry = emitStream(layer, perTick, layer.rateCarry, last - first, end - first);
  if (perTickMoved > 0)
    layer.distanceCarry = emitStream(layer, perTickMoved, layer.distanceCarry, last - first, end - first);
}

/** Emits evenly for `length` ticks, starting `ago` ticks before the end of this one. Returns the new carry. */
function emitStream(layer: LayerState, perTick: number, carry: number, length: number, ago: number): number {
  const earned = carry + perTick * length;
  const due = Math.floor(earned + ROUNDING);
  // Where only some fit, they still cover the whole stretch.
  const count = Math.min(due, layer.room);
  if (count > 0) {
    const batch = beginAtEmitter(layer, NO_FAMILY, layer.births, Math.max(0, ago - (1 - carry) / perTick));
    const gap = due / count / perTick;
    batch.strideAge = -gap;
    if (!layer.plan.emission.followsEmitter) {
      batch.strideX = layer.world.movedX * gap;
      batch.strideY = layer.world.movedY * gap;
    }
    spawn(layer, count);
  }
  return earned - due;
}

/** Starts a batch where the emitter was `age` ticks before the end of this tick. */
function beginAtEmitter(layer: LayerState, family: number, ordinal: number, age: number): Batch {
  const { movedX, movedY } = layer.world;
  const { followsEmitter, inherit } = layer.plan.emission;
  const batch = beginBatch(layer, family, ordinal);
  batch.age = age;
  batch.x = layer.emitterX - (followsEmitter ? 0 : movedX * age);
  batch.y = layer.emitterY - (followsEmitter ? 0 : movedY * age);
  batch.vx = movedX * inherit;
  batch.vy = movedY * inherit;
  return batch;
}

function fireBurst(layer: LayerState, count: number, age: number): void {
  const { scatter } = layer.plan.source.emit;
  const wave = layer.waves++;
  const batch = beginAtEmitter(layer, wave & 0xff, 0, age);
  batch.x += (random(streamSeed(layer.seed, Stream.scatterX), wave) - 0.5) * scatter[0] * layer.stretchX;
  batch.y += (random(streamSeed(layer.seed, Stream.scatterY), wave) - 0.5) * scatter[1] * layer.stretchY;
  spawn(layer, count);
}

/** How many of `count` particles win their chance. */
function rollChances(layer: LayerState, count: number, chance: number): number {
  const seed = childSeed(streamSeed(layer.seed, Stream.chance), layer.waves);
  if (count > LIMITS.chanceRolls) return Math.round(count * chance);
  let won = 0;
  for (let i = 0; i < count; i++) if (random(seed, i) < chance) won++;
  return won;
}

/** Tops the layer up to `emit.count`. */
export function fillPopulation(layer: LayerState): void {
  const { population } = layer.plan.emission;
  const rise = population - layer.filled;
  layer.filled = population;
  if (population === 0 || layer.count >= population) return;
  beginAtEmitter(layer, NO_FAMILY, layer.births, 0);
  // Those that raise the count start part-way through their lives. Otherwise they would die and return in waves.
  spawn(layer, population - layer.count, rise);
}

/** A burst at a point of the world. */
export function burstAt(layer: LayerState, x: number, y: number, count: number): void {
  const batch = beginBatch(layer, layer.waves++ & 0xff, 0);
  batch.x = x;
  batch.y = y;
  spawn(layer, count);
}

/** A batch at the emitter as it is now, for particles that are born again in their slots. */
export function emitterBatch(layer: LayerState): Batch {
  return beginAtEmitter(layer, NO_FAMILY, 0, 0);
}
