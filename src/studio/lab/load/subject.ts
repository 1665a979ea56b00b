/** An effect that has been studied, so that it can be made to hold any count. */
import { emitsByItself } from '../../../effect/emits.ts';
import { EffectError } from '../../../effect/error.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { formatCount } from '../../../effect/messages.ts';
import type { Effect, Layer, Look } from '../../../effect/schema/document.ts';
import { measureWorkload } from '../../../effect/workload.ts';
import { bakeCurve } from '../../../math/curve.ts';
import { clamp } from '../../../math/scalar.ts';
import { Simulation } from '../../../sim/simulation.ts';
import { StrainGauge } from '../../shared/document/strain.ts';
import { roundCount } from '../search/steps.ts';
import { steadyEffect, warmUpSeconds } from './steady.ts';

/**
 * The census has room for this many particles, and this many chains of sub-emitters. Chains vary widely, so many are
 * wanted; but with too few it might run none, so that bound wins. It counts for some seconds after the warm-up.
 */
const CENSUS_SIZE = { least: 8000, most: 40_000 };
const CENSUS_CHAINS = { least: 8, wanted: 100 };
const CENSUS_SECONDS = 3;
/** Milliseconds of census between two chances for the page to answer. */
const SLICE = 20;
const LARGEST_LUMP = 50_000;

export interface Subject {
  effect: Effect;
  /** Alive for each unit of `steadyEffect`'s factor. */
  yield: number;
  /** Each layer's share of the particles, and the mean area of one, in the world's square pixels. */
  layers: { share: number; area: number }[];
  warmUpTicks: number;
  /** The most that one particle from each emitter can set off. No count is safe from this many at once. */
  lump: number;
  /** The most particles that fit the engine's capacity. */
  most: number;
}

const reserveOf = (effect: Effect): number =>
  measureWorkload(effect).layers.reduce((sum, { reserve }) => sum + reserve, 0);

/** Every particle `side` pixels square, for all its life. */
function withSize(effect: Effect, side: number): Effect {
  const resize = (look: Look): Look => ({
    ...look,
    size: [Math.min(side, 1e4), Math.min(side, 1e4)],
    sizeFactor: [1, 1],
    scale: [[0, 1]],
    stretch: 0,
    tumble: [0, 0],
    vary: { ...look.vary, startScale: 0, endScale: 0 },
  });
  return { ...effect, layers: effect.layers.map((layer) => ({ ...layer, look: resize(layer.look) })) };
}

/** `speed` is in pixels a second. */
function meanArea({ size: [width, height], sizeFactor: [least, most], scale, stretch }: Look, speed: number): number {
  const table = bakeCurve(scale);
  const meanOf = (power: number): number => table.reduce((sum, value) => sum + value ** power, 0) / table.length;
  const factorSquared = (least ** 2 + least * most + most ** 2) / 3;
  return height * (width * meanOf(2) * factorSquared + (stretch * speed * meanOf(1) * (least + most)) / 2);
}

/** A small, steady copy. Collisions are left out: they cost the most, and barely change the count. */
function censusEffect(effect: Effect, lump: number): { sample: Effect; factor: number } {
  const room = Math.max(
    lump * CENSUS_CHAINS.least,
    clamp(lump * CENSUS_CHAINS.wanted, CENSUS_SIZE.least, CENSUS_SIZE.most),
  );
  let factor = Math.min(1, room / reserveOf(effect));
  // Whole numbers make the room needed less than proportional, so this closes in over a few rounds.
  for (let round = 0; round < 3; round++) factor *= Math.min(100, room / reserveOf(steadyEffect(effect, factor)));
  const steady = withSize(steadyEffect(effect, factor), 0);
  const layers = steady.layers.map((layer): Layer => ({ ...layer, body: { ...layer.body, collide: false } }));
  return { sample: { ...steady, layers }, factor };
}

/** However low a rate is, whole particles are born, and each may set off a chain of sub-emitters. */
function measureLump(effect: Effect): number {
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
  const lump = reserveOf(smallest);
  const strain =
    lump > LARGEST_LUMP ? `it makes up to ${formatCount(lump)} particles` : new StrainGauge(smallest).check();
  if (strain) throw new EffectError('', `Even with one particle from each emitter, ${strain}.`);
  return lump;
}

/**
 * Runs the effect in miniature and counts, since edges, chances and impacts make the document a poor guide.
 * `breathe` is awaited between slices of the work.
 * @throws {EffectError} if the effect makes no particles, or cannot be made small.
 */
export async function study(effect: Effect, breathe: () => Promise<unknown>): Promise<Subject> {
  const lump = measureLump(effect);
  const { sample, factor } = censusEffect(effect, lump);
  const simulation = new Simulation(sample);
  const warmUpTicks = Math.ceil(warmUpSeconds(sample) * effect.tickRate);
  const countedTicks = Math.ceil(CENSUS_SECONDS * effect.tickRate);
  const counts = effect.layers.map(() => 0);
  let sliceEnd = performance.now() + SLICE;
  for (let tick = -warmUpTicks; tick < countedTicks; tick++) {
    simulation.step();
    if (tick >= 0) for (const [index, { count }] of simulation.layers.entries()) counts[index] += count / countedTicks;
    if (performance.now() < sliceEnd) continue;
    await breathe();
    sliceEnd = performance.now() + SLICE;
  }
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0)
    throw new EffectError('', 'It makes no particles by itself. Give a layer a rate, a burst or a count.');

  const layers = simulation.layers.map(({ count, vx, vy }, index) => {
    const speeds = vx.subarray(0, count).reduce((sum, x, i) => sum + Math.hypot(x, vy[i]), 0);
    const speed = (speeds / Math.max(1, count)) * effect.tickRate;
    return { share: counts[index] / total, area: meanArea(effect.layers[index].look, speed) };
  });
  // A tenth is left over, since whole numbers round differently at each size.
  const most = roundCount((0.9 * total * LIMITS.capacity) / reserveOf(sample));
  return { effect, yield: total / factor, layers, warmUpTicks, lump, most };
}

/** The effect with about `count` alive. `side` is in the world's pixels; without it particles keep their own sizes. */
export function scaleTo(subject: Subject, count: number, side?: number): Effect {
  const scaled = steadyEffect(subject.effect, count / subject.yield);
  return side === undefined ? scaled : withSize(scaled, side);
}

/** The mean area that one particle paints, where `canvasArea` and `side` are in the world's pixels. */
export function paintedArea({ layers, effect }: Subject, canvasArea: number, side?: number): number {
  return layers.reduce(
    (sum, { share, area }, index) =>
      sum + (effect.layers[index].visible ? share * Math.min(canvasArea, side === undefined ? area : side ** 2) : 0),
    0,
  );
}
