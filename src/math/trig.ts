import { TAU } from './scalar.ts';

const QUARTER_TURN = Math.PI / 2;
/** About 1 / 11!, and adjusted so that the series ends at exactly 1. */
const LAST_TERM = 2.4660481076991075e-8;

/**
 * The sine, to within 1e-7. It is several times quicker than `Math.sin`, and being plain arithmetic
 * it gives the same bits in every JavaScript engine.
 */
export function sin(radians: number): number {
  // A triangle wave folds the angle into [-π/2, π/2], where the Taylor series up to x^11 is enough.
  const turns = radians / TAU + 0.25;
  const x = (0.25 - Math.abs(turns - Math.floor(turns) - 0.5)) * TAU;
  const square = x * x;
  return (
    x *
    (1 + square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square * (1 / 362_880 - square * LAST_TERM)))))
  );
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}
