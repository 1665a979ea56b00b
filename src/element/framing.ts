/** Finds the world that shows an effect. Other tools' files have none: a game places them. */

import { emitsByItself } from '../effect/emits.ts';
import { changeWithEnds, withInputsFixed } from '../effect/inputs/rewrite.ts';
import { placedParts } from '../effect/placed-parts.ts';
import type { Effect, Layer } from '../effect/schema/document.ts';
import { sampleCurve } from '../math/curve.ts';
import type { Pair } from '../math/scalar.ts';
import type { Simulation } from '../sim/simulation.ts';

/** A run that shows where the particles go. */
export interface Trial {
  simulation: Simulation;
  /** Long enough for every layer to have opened out. */
  seconds: number;
  /** For each layer, how far a picture at scale 1 reaches from its particle. */
  reaches: number[];
  /** Ends the run early, given each layer's count. */
  isTooHeavy?(counts: number[]): boolean;
}

/** The trial run: at most this many seconds, ticks of one particle, and particles noted in one layer at one time. */
const TRIAL = { seconds: 12, work: 20_000_000, samples: 200 };
const LOOKS_PER_SECOND = 15;
/** The share of particles that may be out of view on each side. A few strays would otherwise shrink all the rest. */
const OUTLIER_SHARE = 0.01;
const FAINTEST_ALPHA = 0.05;
/** Pixels from an emitter. What goes further is falling or flying away, and was off its author's screen too. */
const FARTHEST_FRAMED = 720;
const PADDING = 1.12;
const SMALLEST: Pair = [240, 180];
/** For an effect that shows nothing in the trial. */
const USUAL: Pair = [800, 600];
const LARGEST_SIDE = 8000;
/** Width over height. */
const SHAPES: Pair = [1, 16 / 9];

/** The low and the high edges of the particles seen in a trial run, on each axis. */
function sampleEdges(effect: Effect, trial: Trial | undefined): { low: number[]; high: number[] }[] {
  const axes = [0, 1].map(() => ({ low: [] as number[], high: [] as number[] }));
  if (!trial) return axes;
  const { simulation, reaches } = trial;
  const seconds = Math.min(TRIAL.seconds, trial.seconds);
  const stride = Math.ceil(effect.tickRate / LOOKS_PER_SECOND);
  for (let tick = 0, work = 0; simulation.time < seconds && work < TRIAL.work; tick++) {
    simulation.step();
    const counts = simulation.layers.map(({ count }) => count);
    if (trial.isTooHeavy?.(counts)) break;
    work += counts.reduce((sum, count) => sum + count, 0);
    if (tick % stride !== 0) continue;
    for (const [index, { count, x, y, age, life }] of simulation.layers.entries()) {
      const { look, visible } = effect.layers[index];
      for (let at = 0; visible && at < count; at += Math.ceil(count / TRIAL.samples)) {
        const time = age[at] / life[at] || 0;
        if (sampleCurve(look.alpha, time) + look.vary.startColor[3] < FAINTEST_ALPHA) continue;
        const spread = look.vary.startScale + (look.vary.endScale - look.vary.startScale) * time;
        const scale = (sampleCurve(look.scale, time) + spread / 2) * Math.max(...look.sizeFactor);
        const radius = reaches[index] * scale;
        for (const [axis, centre] of [x[at], y[at]].entries()) {
          axes[axis].low.push(centre - radius);
          axes[axis].high.push(centre + radius);
        }
      }
    }
  }
  return axes;
}

const quantile = (values: number[], share: number): number =>
  Float64Array.from(values).sort()[Math.round((values.length - 1) * share)];

/** The places that stay in view: the emitter's, or its path's keys, and the target's. */
function homesOf({ emit: { position }, keyframes, target }: Layer): Pair[] {
  const keys = keyframes.position.map(({ value }): Pair => [position[0] + value[0], position[1] + value[1]]);
  return [...(keys.length > 0 ? keys : [position]), ...(target === 'none' ? [] : [target.position])];
}

/** Sizes the world to where the particles go, and moves everything so that they are in its middle. */
export function frameByTrial(effect: Effect, startTrial: (effect: Effect) => Trial | undefined): void {
  const driven = withInputsFixed(effect);
  const homes = driven.layers.filter(emitsByItself).flatMap(homesOf);
  if (homes.length === 0) return;
  const axes = sampleEdges(driven, startTrial(driven));
  const distances = axes[0].low.map((_, at) =>
    Math.hypot(...axes.map(({ low, high }, axis) => (low[at] + high[at]) / 2 - homes[0][axis])),
  );
  // A wide ring has nothing near its emitter, so the reach grows to take in the nearest particles.
  const reach = Math.max(FARTHEST_FRAMED, distances.length > 0 ? quantile(distances, 0.2) * 1.5 : 0);
  const spans = axes.map(({ low, high }, axis): Pair => {
    const places = homes.map((home) => home[axis]);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    if (low.length === 0) return [first - USUAL[axis] / 2, last + USUAL[axis] / 2];
    return [
      Math.min(first, Math.max(quantile(low, OUTLIER_SHARE), first - reach)),
      Math.max(last, Math.min(quantile(high, 1 - OUTLIER_SHARE), last + reach)),
    ];
  });
  const [width, height] = spans.map(([from, to], axis) => Math.max(SMALLEST[axis], (to - from) * PADDING));
  const sides = [Math.max(width, height * SHAPES[0]), Math.max(height, width / SHAPES[1])];
  effect.size = sides.map((side) => Math.min(LARGEST_SIDE, Math.ceil(side / 20) * 20)) as Pair;
  const [dx, dy] = spans.map(([from, to], axis) => Math.round((effect.size[axis] - from - to) / 2));
  const shift = ([x, y]: Pair): Pair => [x + dx, y + dy];
  effect.origin = shift(effect.origin);
  for (const obstacle of effect.obstacles) obstacle.position = shift(obstacle.position);
  for (const layer of effect.layers) {
    changeWithEnds(layer, (each) => {
      for (const placed of placedParts(each)) placed.position = shift(placed.position);
    });
  }
}
