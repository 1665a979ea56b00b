import { type Pair, RADIANS_PER_DEGREE } from '../../../math/scalar.ts';

/** Clockwise on the stage. */
export function turned([x, y]: Pair, degrees: number): Pair {
  const [cos, sin] = [Math.cos(degrees * RADIANS_PER_DEGREE), Math.sin(degrees * RADIANS_PER_DEGREE)];
  return [x * cos - y * sin, x * sin + y * cos];
}
