/** A way through points, in straight lines or as a Catmull-Rom spline. */
import type { Pair } from './scalar.ts';

export interface Path {
  /** For each stretch from one point to the next: a cubic's four coefficients for x, and four for y. */
  cubics: number[];
  stretches: number;
}

const isSame = (one: Pair, other: Pair): boolean => one[0] === other[0] && one[1] === other[1];

/** A path that ends where it began is smooth there too. A point that is given twice is a stop. */
export function tracePath(given: readonly Pair[], isSmooth: boolean): Path {
  const points = given.length > 1 ? given : [given[0] ?? [0, 0], given[0] ?? [0, 0]];
  const last = points.length - 1;
  const isClosed = last > 2 && isSame(points[0], points[last]);
  function slopeAt(index: number, axis: number): number {
    const point = points[index];
    const before = index > 0 ? points[index - 1] : isClosed ? points[last - 1] : undefined;
    const after = index < last ? points[index + 1] : isClosed ? points[1] : undefined;
    if ([before, after].some((other) => other && isSame(other, point))) return 0;
    return ((after ?? point)[axis] - (before ?? point)[axis]) / (before && after ? 2 : 1);
  }
  const cubics = points.slice(1).flatMap((end, index) =>
    [0, 1].flatMap((axis) => {
      const start = points[index][axis];
      const way = end[axis] - start;
      const [leaving, arriving] = isSmooth ? [slopeAt(index, axis), slopeAt(index + 1, axis)] : [way, way];
      return [start, leaving, 3 * way - 2 * leaving - arriving, leaving + arriving - 2 * way];
    }),
  );
  return { cubics, stretches: last };
}

/** One coordinate of the path, where `place` is 0 at the first point, 1 at the second, and so on. */
export function pathAt({ cubics, stretches }: Path, place: number, axis: number): number {
  const within = Math.min(Math.max(place, 0), stretches);
  const stretch = Math.min(Math.floor(within), stretches - 1);
  const share = within - stretch;
  const at = stretch * 8 + axis * 4;
  return cubics[at] + share * (cubics[at + 1] + share * (cubics[at + 2] + share * cubics[at + 3]));
}
