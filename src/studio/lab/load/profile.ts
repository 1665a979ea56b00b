/** What a small trial run tells of an effect, so that it can be made to hold any count. */

import { emitsByItself } from '../../../effect/emits.ts';
import { EffectError } from '../../../effect/error.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { formatCount } from '../../../effect/messages.ts';
import { ribbonLoad } from '../../../effect/ribbon-load.ts';
import type { Effect, Layer, Look } from '../../../effect/schema/document.ts';
import { LINK_LIMITS } from '../../../effect/schema/links.ts';
import { RIBBON_LIMITS } from '../../../effect/schema/ribbon.ts';
import { measureWorkload } from '../../../effect/workload.ts';
import { bakeCurve, sampleCurve } from '../../../math/curve.ts';
import { clamp } from '../../../math/scalar.ts';
import { Simulation } from '../../../sim/simulation.ts';
import { CostCheck } from '../../shared/document/cost-check.ts';
import { pictureBox } from '../../shared/images/sizes.ts';
import { roundCount, SMALLEST_COUNT } from '../search/steps.ts';
import { chooseSplits } from './chains.ts';
import { steadyEffect, warmUpSeconds } from './steady.ts';
import { withoutIdleLayers } from './visible.ts';

/**
 * The sample has room for this many particles, and this many chains of sub-emitters. Chains vary widely, so many are
 * wanted; but with too few it might run none, so that bound wins. It counts for some seconds after the warm-up.
 */
const SAMPLE_SIZE = { least: 8000, most: 40_000 };
const SAMPLE_CHAINS = { least: 8, wanted: 100 };
const SAMPLE_SECONDS = 3;
/** Milliseconds of sampling between two chances for the page to answer. */
const SLICE_MILLISECONDS = 20;
const SMALLEST_BATCH_LIMIT = 50_000;

/** Its counts are of the particles in visible layers. */
export interface EffectProfile {
  effect: Effect;
  /** Alive for each unit of `steadyEffect`'s factor. */
  alivePerFactor: number;
  /** Each layer's particles as a share of the count, and the mean area of one, in the world's square pixels. */
  layers: { share: number; area: number }[];
  /** Particles that are simulated for each that is counted: more than 1 where hidden layers feed visible ones. */
  simulatedEach: number;
  hasHiddenLayers: boolean;
  warmUpTicks: number;
  /** The most that one particle from each emitter can set off. No count is safe from this many at once. */
  smallestBatch: number;
  /** The most particles that fit the engine's capacity, and that can all have their links and ribbons. */
  most: number;
}

const reserveOf = (effect: Effect): number =>
  measureWorkload(effect).layers.reduce((sum, { reserve }) => sum + reserve, 0);

/** How many times over an effect's ribbons fit their limits. */
function roomForRibbons(effect: Effect): number {
  const loads = measureWorkload(effect).layers.map(({ alive }, at) =>
    ribbonLoad(effect.layers[at], alive, effect.tickRate),
  );
  const roomFor = (limit: keyof typeof RIBBON_LIMITS): number =>
    RIBBON_LIMITS[limit] / loads.reduce((sum, load) => sum + load[limit], 0);
  return Math.min(roomFor('tailPoints'), roomFor('stripParticles'));
}

/** Every particle `side` pixels square, for all its life. */
function withSize(effect: Effect, side: number): Effect {
  const isText = (name: string): boolean => typeof effect.images[name] === 'object';
  const resize = (look: Look): Look => ({
    ...look,
    size: [Math.min(side, 1e4), Math.min(side, 1e4)],
    fit: look.fit === 'auto' && !look.texture.some(isText) ? 'auto' : 'stretch',
    bySpeed: look.bySpeed === 'none' ? 'none' : { ...look.bySpeed, scale: [[0, 1]] },
    sizeFactor: [1, 1],
    scale: [[0, 1]],
    stretch: 0,
    tumble: [0, 0],
    vary: { ...look.vary, startScale: 0, endScale: 0 },
  });
  return { ...effect, layers: effect.layers.map((layer) => ({ ...layer, look: resize(layer.look) })) };
}

/** `speed` is in pixels a second. */
function meanArea(look: Look, images: Effect['images'], speed: number): number {
  const { sizeFactor, scale, ribbon, bySpeed } = look;
  // A tail paints as a particle does that is stretched by its length.
  const stretch = ribbon !== 'none' && ribbon.mode === 'particle' ? ribbon.length : look.stretch;
  const [least, most] = sizeFactor;
  const paced =
    bySpeed === 'none' ? 1 : sampleCurve(bySpeed.scale, (speed - bySpeed.slow) / (bySpeed.fast - bySpeed.slow) || 0);
  const [width, height] = pictureBox(look, images).map((side) => side * paced);
  const table = bakeCurve(scale);
  const meanOf = (power: number): number => table.reduce((sum, value) => sum + value ** power, 0) / table.length;
  const factorSquared = (least ** 2 + least * most + most ** 2) / 3;
  return height * (width * meanOf(2) * factorSquared + (stretch * speed * meanOf(1) * (least + most)) / 2);
}

/** A small, steady copy. Collisions are left out: they cost the most, and barely change the count. */
function sampleEffect(effect: Effect, smallestBatch: number): { sample: Effect; factor: number } {
  const room = Math.max(
    smallestBatch * SAMPLE_CHAINS.least,
    clamp(smallestBatch * SAMPLE_CHAINS.wanted, SAMPLE_SIZE.least, SAMPLE_SIZE.most),
  );
  let factor = Math.min(1, room / reserveOf(effect));
  // Whole numbers make the room needed less than proportional, so this closes in over a few rounds.
  for (let round = 0; round < 3; round++) factor *= Math.min(100, room / reserveOf(steadyEffect(effect, factor)));
  const steady = withSize(steadyEffect(effect, factor), 0);
  const layers = steady.layers.map((layer): Layer => ({ ...layer, body: { ...layer.body, collide: false } }));
  return { sample: { ...steady, layers }, factor };
}

/** However low a rate is, whole particles are born, and each may set off a chain of sub-emitters. */
function measureSmallestBatch(effect: Effect): number {
  const one = steadyEffect(effect, 0);
  const emits = steadyEffect(effect, 1).layers.map(emitsByItself);
  const layers = one.layers.map(
    (layer, index): Layer => ({
      ...layer,
      capacity: 'auto',
      emit: { ...layer.emit, bursts: [], burst: Number(emits[index]) },
    }),
  );
  const smallest = withSize({ ...one, layers }, 0);
  const smallestBatch = reserveOf(smallest);
  const problem =
    smallestBatch > SMALLEST_BATCH_LIMIT
      ? `it makes up to ${formatCount(smallestBatch)} particles`
      : new CostCheck(smallest).check();
  if (problem) throw new EffectError('', `Even with one particle from each emitter, ${problem}.`);
  return smallestBatch;
}

/**
 * Runs the effect in miniature and counts, since edges, chances and impacts make the document a poor guide.
 * `letPageRespond` is awaited between slices of the work.
 * @throws {EffectError} if the effect shows no particles, or cannot be made small.
 */
export async function profileEffect(written: Effect, letPageRespond: () => Promise<unknown>): Promise<EffectProfile> {
  const effect = withoutIdleLayers(withInputsFixed(written));
  if (effect.layers.length === 0 && written.layers.length > 0)
    throw new EffectError('', 'Every layer is hidden, and only particles that are drawn count.');
  const smallestBatch = measureSmallestBatch(effect);
  const { sample, factor } = sampleEffect(effect, smallestBatch);
  const simulation = new Simulation(sample);
  const warmUpTicks = Math.ceil(warmUpSeconds(sample) * effect.tickRate);
  const countedTicks = Math.ceil(SAMPLE_SECONDS * effect.tickRate);
  const counts = effect.layers.map(() => 0);
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  for (let tick = -warmUpTicks; tick < countedTicks; tick++) {
    simulation.step();
    if (tick >= 0) for (const [index, { count }] of simulation.layers.entries()) counts[index] += count / countedTicks;
    if (performance.now() < sliceEnd) continue;
    await letPageRespond();
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
  }
  const total = counts.reduce((sum, count, index) => sum + (effect.layers[index].visible ? count : 0), 0);
  if (total === 0)
    throw new EffectError('', 'It makes no particles by itself. Give a layer a rate, a burst or a count.');
  const simulatedEach = counts.reduce((sum, count) => sum + count, 0) / total;
  if (simulatedEach * SMALLEST_COUNT > SMALLEST_BATCH_LIMIT)
    throw new EffectError(
      '',
      `It runs ${formatCount(roundCount(simulatedEach - 1))} hidden particles for each one that is drawn.`,
    );

  const layers = simulation.layers.map(({ count, vx, vy }, index) => {
    const speeds = vx.subarray(0, count).reduce((sum, x, i) => sum + Math.hypot(x, vy[i]), 0);
    const speed = (speeds / Math.max(1, count)) * effect.tickRate;
    return { share: counts[index] / total, area: meanArea(effect.layers[index].look, effect.images, speed) };
  });
  // A tenth is left over, since whole numbers round differently at each size.
  const linked = Math.max(...counts.map((count, index) => (effect.layers[index].look.links === 'none' ? 0 : count)));
  const most = roundCount(
    0.9 * total * Math.min(LIMITS.capacity / reserveOf(sample), LINK_LIMITS.particles / linked, roomForRibbons(sample)),
  );
  const hasHiddenLayers = written.layers.some(({ visible }) => !visible);
  return {
    effect,
    alivePerFactor: total / factor,
    layers,
    simulatedEach,
    hasHiddenLayers,
    warmUpTicks,
    smallestBatch,
    most,
  };
}

export function splitsFor({ effect, layers }: EffectProfile, count: number): number[] {
  return chooseSplits(
    effect,
    layers.map(({ share }) => share * count),
  );
}

/** The effect with about `count` alive. `side` is in the world's pixels; without it particles keep their own sizes. */
export function scaleTo(profile: EffectProfile, count: number, side?: number): Effect {
  const { effect, layers, alivePerFactor } = profile;
  const splits = splitsFor(profile, count);
  // The particles that start the added chains are part of the count.
  const growth = layers.reduce(
    (sum, { share }, index) => sum + (effect.layers[index].visible ? share * splits[index] : 0),
    0,
  );
  const scaled = steadyEffect(effect, count / growth / alivePerFactor, splits);
  return side === undefined ? scaled : withSize(scaled, side);
}

/** The mean area that one particle paints, where `canvasArea` and `side` are in the world's pixels. */
export function paintedArea({ layers, effect }: EffectProfile, canvasArea: number, side?: number): number {
  return layers.reduce(
    (sum, { share, area }, index) =>
      sum + (effect.layers[index].visible ? share * Math.min(canvasArea, side === undefined ? area : side ** 2) : 0),
    0,
  );
}
