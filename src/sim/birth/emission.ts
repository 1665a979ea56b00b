/** Turns one emitter's emission in one layer into batches of births. */

import { LIMITS } from '../../effect/limits.ts';
import { sampleCurve } from '../../math/curve.ts';
import { childSeed, random, Stream, streamSeed } from '../../math/random.ts';
import { thin } from '../census.ts';
import type { Emission } from '../emitter-state.ts';
import { type Batch, NO_FAMILY } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';
import type { Lead } from '../ribbons/strips.ts';
import { aimBatch, keyedMove, keyedPlace } from './keyed.ts';
import { isEmitting, loopTime, ROUNDING } from './schedule.ts';
import { beginBatch, spawn } from './spawn.ts';

/** A keyed stream is born in this many straight parts a tick, so that a quick curve shows no corners. */
const KEYED_PARTS = 8;

/** Emits what is due in the tick that ends at the emission's clock. */
export function emit(layer: LayerState, emission: Emission): void {
  const plan = layer.plan.emission;
  const { emitter } = emission;
  if (emitter.isStopped) return;
  // While it is paused, or its shape's pixels are loading, its clock stands still, so that it misses no burst.
  if (!emitter.isEmitting || layer.isWaitingForMask) {
    emission.clock--;
    return;
  }
  const { delay, duration, period, refill } = plan;
  const now = emission.clock - delay;
  if (now < 0) return;

  // A loop lasts at least a tick, so a tick touches this loop and at most the one before.
  const inLoop = loopTime(emission.clock, plan);
  if (inLoop < 1 && now > inLoop + ROUNDING && inLoop + period - 1 < duration)
    emitWindow(layer, emission, inLoop + period);
  if (inLoop - 1 < duration) emitWindow(layer, emission, inLoop);

  if ((refill === 0 && plan.population === 0) || !isEmitting(emission, plan)) return;
  if (refill > 0 && emission.wasEmpty && layer.countOf(emission) === 0)
    fireBurst(layer, emission, intensified(refill, emission), 0, inLoop);
  fillPopulation(layer, emission);
}

/** Never rounds down to none, so that a burst of one, such as a flash, shows at any intensity above 0. */
function intensified(count: number, { emitter: { intensity } }: Emission): number {
  return count * intensity > 0 ? Math.max(1, Math.round(count * intensity)) : 0;
}

/** Emits for the times (end - 1, end] of one loop. */
function emitWindow(layer: LayerState, emission: Emission, end: number): void {
  const { perTick, perPixel, bursts, duration } = layer.plan.emission;
  const { emitter } = emission;
  const { keyframes } = layer.plan;
  const first = Math.max(0, end - 1);
  const last = Math.min(end, duration);
  const intensity = emitter.intensity * (keyframes ? sampleCurve(keyframes.rate, (first + last) / 2) : 1);
  const lead =
    layer.strips && intensity > 0
      ? layer.ribbons?.leadEmitter(layer, layer.strips, emission, first, last, end)
      : undefined;
  for (let index = 0; index < bursts.length; index++) {
    const { time, count, interval, times, chance } = bursts[index];
    const firstWave = Math.max(0, Math.floor((end - 1 - time + ROUNDING) / interval) + 1);
    const lastWave = Math.min(times - 1, Math.floor((last - time + ROUNDING) / interval));
    for (let wave = firstWave; wave <= lastWave && layer.room > 0; wave++) {
      const due = time + wave * interval;
      // The end of a loop is the start of the next, which fires its own first wave.
      if (due > 0 && due >= duration - ROUNDING) break;
      const wanted = intensified(count, emission);
      fireBurst(
        layer,
        emission,
        chance < 1 ? rollChances(layer, emission, wanted, chance) : wanted,
        Math.max(0, end - due),
        end,
      );
    }
  }

  if (last <= first) return;
  let { movedX, movedY } = emitter;
  if (keyframes) {
    movedX += keyedMove(layer, emitter, first, last, 0) / (last - first);
    movedY += keyedMove(layer, emitter, first, last, 1) / (last - first);
  }
  const byTime = perTick * intensity;
  const byDistance = ((perPixel * intensity) / emitter.scale) * Math.sqrt(movedX * movedX + movedY * movedY);
  // A strip runs through its particles in order, so there the two make one stream.
  const steady = layer.strips ? byTime + byDistance : byTime;
  if (steady > 0) emission.rateCarry = emitStream(layer, emission, steady, emission.rateCarry, last - first, end, lead);
  if (byDistance > 0 && !layer.strips)
    emission.distanceCarry = emitStream(layer, emission, byDistance, emission.distanceCarry, last - first, end);
}

/** Emits evenly for the first `length` ticks of the window that ends at `end`. Returns the new carry. */
function emitStream(
  layer: LayerState,
  emission: Emission,
  perTick: number,
  carry: number,
  length: number,
  end: number,
  lead?: Lead,
): number {
  const earned = carry + perTick * length;
  const due = Math.floor(earned + ROUNDING);
  // Where only some fit, they still cover the whole stretch.
  const count = Math.min(due, layer.room);
  const age = Math.max(0, end - Math.max(0, end - 1) - (1 - carry) / perTick);
  const gap = due / count / perTick;
  const part = layer.plan.keyframes ? Math.ceil(count / KEYED_PARTS) : count;
  for (let done = 0; done < count; done += part)
    emitEvenly(layer, emission, Math.min(part, count - done), age - gap * done, gap, end, lead);
  return earned - due;
}

/** The first is `age` ticks old at the loop's time `end`, and each of the others `gap` younger than the one before. */
function emitEvenly(
  layer: LayerState,
  emission: Emission,
  count: number,
  age: number,
  gap: number,
  end: number,
  lead?: Lead,
): void {
  const { emitter } = emission;
  const { keyframes, emission: plan } = layer.plan;
  const batch = beginAtEmitter(layer, emission, NO_FAMILY, emission.births, age, end);
  batch.strideAge = -gap;
  if (!plan.followsEmitter) {
    batch.strideX = emitter.movedX * gap;
    batch.strideY = emitter.movedY * gap;
  }
  if (keyframes && count > 1) {
    const first = end - age;
    const length = gap * (count - 1);
    aimBatch(batch, keyframes, first, length, count - 1);
    batch.strideX += plan.followsEmitter ? 0 : keyedMove(layer, emitter, first, first + length, 0) / (count - 1);
    batch.strideY += plan.followsEmitter ? 0 : keyedMove(layer, emitter, first, first + length, 1) / (count - 1);
  }
  spawn(layer, emission, count, lead);
}

/** Starts a batch where the emitter was `age` ticks before the end of this tick, which is `end` in the batch's loop. */
function beginAtEmitter(
  layer: LayerState,
  emission: Emission,
  family: number,
  ordinal: number,
  age: number,
  end: number,
): Batch {
  const { emitter } = emission;
  const { movedX, movedY, carried } = emitter;
  const { keyframes, emission: plan } = layer.plan;
  const { followsEmitter, inherit } = plan;
  const batch = beginBatch(layer, emission, family, ordinal);
  batch.age = age;
  batch.x = layer.placeX(emitter) + (followsEmitter ? carried.x : emitter.x - movedX * age);
  batch.y = layer.placeY(emitter) + (followsEmitter ? carried.y : emitter.y - movedY * age);
  batch.vx = movedX * inherit;
  batch.vy = movedY * inherit;
  if (!keyframes) return batch;
  const time = end - age;
  const placeTime = followsEmitter ? loopTime(emission.clock, plan) : time;
  aimBatch(batch, keyframes, time);
  batch.x += keyedPlace(layer, emitter, placeTime, 0);
  batch.y += keyedPlace(layer, emitter, placeTime, 1);
  const since = Math.max(0, end - 1);
  batch.vx += keyedMove(layer, emitter, since, since + 1, 0) * inherit;
  batch.vy += keyedMove(layer, emitter, since, since + 1, 1) * inherit;
  return batch;
}

function fireBurst(layer: LayerState, emission: Emission, count: number, age: number, end: number): void {
  const { scatter } = layer.plan.source.emit;
  const { salt, along, across } = emission.emitter;
  const wave = (salt + emission.waves++) | 0;
  const batch = beginAtEmitter(layer, emission, wave & 0xff, 0, age, end);
  const x = (random(streamSeed(layer.seed, Stream.scatterX), wave) - 0.5) * scatter[0] * layer.stretchX;
  const y = (random(streamSeed(layer.seed, Stream.scatterY), wave) - 0.5) * scatter[1] * layer.stretchY;
  batch.x += along * x - across * y;
  batch.y += across * x + along * y;
  spawn(layer, emission, count, count === 1 ? layer.ribbons?.ownLead(layer, emission) : undefined);
}

/** How many of `count` particles are born, where each has only a chance. */
function rollChances(layer: LayerState, emission: Emission, count: number, chance: number): number {
  const seed = childSeed(streamSeed(layer.seed, Stream.chance), emission.emitter.salt + emission.waves);
  if (count > LIMITS.chanceRolls) return Math.round(count * chance);
  let won = 0;
  for (let i = 0; i < count; i++) if (random(seed, i) < chance) won++;
  return won;
}

/** Brings the emitter's particles to `emit.count`. */
export function fillPopulation(layer: LayerState, emission: Emission): void {
  const population = intensified(layer.population, emission);
  const rise = population - emission.filled;
  emission.filled = population;
  if (rise < 0) thin(layer, emission, Math.min(-rise, layer.countOf(emission) - population));
  const missing = population - layer.countOf(emission);
  if (missing <= 0) return;
  beginAtEmitter(layer, emission, NO_FAMILY, emission.births, 0, loopTime(emission.clock, layer.plan.emission));
  // Those that raise the count start part-way through their lives. Otherwise they would die and return in waves.
  spawn(layer, emission, missing, layer.ribbons?.ownLead(layer, emission), rise);
}

/** A burst at a point of the world. */
export function burstAt(layer: LayerState, emission: Emission, x: number, y: number, count: number): void {
  const batch = beginBatch(layer, emission, emission.waves++ & 0xff, 0);
  batch.x = x;
  batch.y = y;
  spawn(layer, emission, count, count === 1 ? layer.ribbons?.placedLead(layer, emission) : undefined);
}

/** A batch at the emitter as it is now, for particles that are born again in their slots. */
export function emitterBatch(layer: LayerState, emission: Emission): Batch {
  return beginAtEmitter(layer, emission, NO_FAMILY, 0, 0, loopTime(emission.clock, layer.plan.emission));
}
