/** What a particle's flight among obstacles may cost, which the engine only learns by counting it. */
import type { Obstacle } from '../../../effect/schema/contacts.ts';
import { BLOCK_COST, FLIGHT_COST } from '../../../effect/workload.ts';

type Bounds = [left: number, top: number, right: number, bottom: number];

/** The bounds of an obstacle's parts, as if it were not turned. */
function partsOf(obstacle: Obstacle): Bounds[] {
  const [x, y] = obstacle.position;
  if (obstacle.type === 'grid') return [];
  if (obstacle.type !== 'polyline') {
    const [width, height] = obstacle.type === 'box' ? obstacle.size : [2 * obstacle.radius, 2 * obstacle.radius];
    return [[x - width / 2, y - height / 2, x + width / 2, y + height / 2]];
  }
  const half = obstacle.thickness / 2;
  return obstacle.paths.flatMap((path) =>
    path.slice(1).map(([toX, toY], at): Bounds => {
      const [fromX, fromY] = path[at];
      return [
        x + Math.min(fromX, toX) - half,
        y + Math.min(fromY, toY) - half,
        x + Math.max(fromX, toX) + half,
        y + Math.max(fromY, toY) + half,
      ];
    }),
  );
}

/** For one tick, in the units of `measureWorkload`, of a particle that sweeps a square `span` wide where the parts lie on average. */
export function obstacleCost(obstacles: Obstacle[], span: number): number {
  if (obstacles.length === 0) return 0;
  const areaOf = ([left, top, right, bottom]: Bounds): number => (right - left + span) * (bottom - top + span);
  const parts = obstacles.flatMap(partsOf);
  const around = parts.reduce(
    (all, part) => all.map((side, at) => (at < 2 ? Math.min : Math.max)(side, part[at])) as Bounds,
    parts[0] ?? [0, 0, 0, 0],
  );
  const blocks = parts.reduce((sum, part) => sum + areaOf(part), 0) / areaOf(around);
  const tiles = obstacles.reduce(
    (sum, one) =>
      sum +
      (one.type === 'grid'
        ? Math.min(
            (span / one.cell + 1) ** 2,
            one.rows.reduce((all, { length }) => all + length, 0),
          )
        : 0),
    0,
  );
  return FLIGHT_COST + blocks * BLOCK_COST + tiles;
}
