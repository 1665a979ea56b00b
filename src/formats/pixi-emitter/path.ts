/** A path formula gives the sideways offset at each distance travelled, which is what `weave` holds. */
import { quote } from '../../effect/messages.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { bakeCurve, type Stop } from '../../math/curve.ts';
import { RADIANS_PER_DEGREE, TAU } from '../../math/scalar.ts';
import { collapseConstant, fitCurve } from '../fit-curve.ts';
import { reasonOf, type Warn } from '../report.ts';
import { Code } from '../syntax/code.ts';
import { compileFormula, type Formula } from '../syntax/formula.ts';

/** Pixels. */
const TOLERANCE = 0.25;
const STEPS = 1000;
/** Sums of waves repeat after a whole number of each one's periods. This many are tried. */
const MOST_PERIODS = 12;

export function applyPath(layer: Layer, path: unknown, warn: Warn): void {
  const source = path instanceof Code ? path.source : path;
  try {
    if (typeof source !== 'string' && typeof source !== 'number') throw new Error('it is not a formula');
    applyFormula(layer, compileFormula(String(source)), warn);
  } catch (error) {
    warn(
      `The path ${quote(source)} is left out, so particles fly straight: ${reasonOf(error).replace(/ \(\d+:\d+\)$/, '')}.`,
    );
  }
}

function applyFormula(layer: Layer, formula: Formula, warn: Warn): void {
  // Flying backwards meets the formula's negative side, and swaps left and right.
  const sign = layer.speed[0] + layer.speed[1] < 0 ? -1 : 1;
  const offsetAt = (distance: number): number => {
    const offset = sign * formula.at(sign * distance);
    if (Number.isFinite(offset)) return offset;
    // Such as log(x) at 0, where the original is invisible for a moment.
    if (distance === 0) return offsetAt(1);
    throw new Error(`it has no value at x = ${Math.round(sign * distance)}`);
  };
  if (layer.speedOverLife.some(([, pace]) => pace < 0))
    warn('The speed changes sign along the path, which is followed only on one side of the birthplace.');
  const reach = findReach(layer);
  const first = offsetAt(0);
  const hasOneHeading = layer.aim === 'angle' && layer.angle[0] === layer.angle[1];
  // A weave starts at its particle's birthplace. Any other start is the emitter's to make up, or else a first quick step.
  const start = hasOneHeading || Math.abs(first) < TOLERANCE ? first : 0;
  const length = (start === first && findPeriod(formula, offsetAt, reach)) || reach;
  const { stops, error } = fitCurve((time) => [time === 0 ? 0 : offsetAt(time * length) - start], TOLERANCE, STEPS);
  if (error > 1) warn(`The path has more detail than a curve holds, and is up to ${Math.ceil(error)} pixels off.`);

  const offset = collapseConstant(stops.map(([time, [value]]): Stop<number> => [time, Math.round(value * 100) / 100]));
  layer.weave = { offset, length };
  const heading = layer.angle[0] * RADIANS_PER_DEGREE;
  const [x, y] = layer.emit.position;
  if (hasOneHeading) layer.emit.position = [x - Math.sin(heading) * start * sign, y + Math.cos(heading) * start * sign];
}

/** A little more than the furthest that any particle gets. */
function findReach({ speed, speedOverLife, life }: Layer): number {
  const paces = bakeCurve(speedOverLife);
  const meanPace = paces.reduce((sum, pace) => sum + Math.abs(pace), 0) / paces.length;
  const seconds = life === 'forever' ? 0 : life[1] + 0.05;
  return Math.max(1, Math.ceil(Math.max(...speed.map(Math.abs)) * meanPace * seconds * 1.02));
}

/** The shortest distance after which the formula is seen to repeat, so that one period is all there is to edit. */
function findPeriod({ phases }: Formula, offsetAt: (distance: number) => number, reach: number): number | undefined {
  const periods = phases.map((phase) => TAU / Math.abs(phase(1) - phase(0)));
  const candidates = periods.flatMap((period) =>
    Array.from({ length: MOST_PERIODS }, (_, index) => period * (index + 1)),
  );
  // Samples at multiples of the golden ratio cannot line up with a wave's period by chance.
  const probes = Array.from({ length: 64 }, (_, index) => ((index * 0.618034) % 1) * reach);
  return candidates
    .filter((period) => period >= 1 && period < reach)
    .sort((a, b) => a - b)
    .find((period) => probes.every((at) => Math.abs(offsetAt(at) - offsetAt(at % period)) < TOLERANCE / 10));
}
