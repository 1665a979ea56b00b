/** Obstacles from what is drawn on the stage. */
import { LIMITS } from '../../../effect/limits.ts';
import { read } from '../../../effect/read.ts';
import { angleOf, type Obstacle, obstacleParam, SOLID_TILE } from '../../../effect/schema/contacts.ts';
import type { Pair } from '../../../math/scalar.ts';
import { turned } from './turned.ts';

export type Grid = Extract<Obstacle, { type: 'grid' }>;

const OPEN_TILE = '.';
const { round, abs, floor, min, max } = Math;

/** A point of an obstacle's own space in the world, and back. */
export function toWorld(obstacle: Obstacle, point: Pair): Pair {
  const [x, y] = turned(point, angleOf(obstacle));
  return [x + obstacle.position[0], y + obstacle.position[1]];
}

export function toOwn(obstacle: Obstacle, [x, y]: Pair): Pair {
  return turned([x - obstacle.position[0], y - obstacle.position[1]], -angleOf(obstacle));
}

const create = (keys: object): Obstacle => read(keys, obstacleParam, 'obstacle');

export function boxBetween(from: Pair, to: Pair): Obstacle {
  const position = from.map((start, axis) => round((start + to[axis]) / 2));
  return create({ type: 'box', position, size: from.map((start, axis) => round(abs(to[axis] - start))) });
}

export function circleThrough(centre: Pair, rim: Pair): Obstacle {
  const radius = max(1, round(Math.hypot(rim[0] - centre[0], rim[1] - centre[1])));
  return create({ type: 'circle', position: centre.map(round), radius });
}

/** Its `position` is the middle of its corners' bounds, so that it turns about that. */
export function lineThrough(corners: Pair[]): Obstacle {
  const position = [0, 1].map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    return round((min(...places) + max(...places)) / 2);
  });
  const path = corners.map((corner) => corner.map((place, axis) => round(place - position[axis]) + 0));
  return create({ type: 'polyline', position, paths: [path] });
}

/** The corners that keep a stroke within `tolerance` of its shape: it is split at its furthest point until all are near. */
export function cornersOf(stroke: Pair[], tolerance: number): Pair[] {
  const [[x, y], last] = [stroke[0], stroke[stroke.length - 1]];
  const [dx, dy] = [last[0] - x, last[1] - y];
  const gaps = stroke.map(([px, py]) => {
    const share = min(max(((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
    return Math.hypot(px - x - dx * share, py - y - dy * share);
  });
  const furthest = gaps.indexOf(max(...gaps));
  if (gaps[furthest] <= tolerance) return [stroke[0], last];
  return [
    ...cornersOf(stroke.slice(0, furthest + 1), tolerance),
    ...cornersOf(stroke.slice(furthest), tolerance).slice(1),
  ];
}

/** With no tiles yet. They line up with the world's corner. */
export function gridAt(point: Pair, cell: number): Grid {
  return create({ type: 'grid', position: point.map((place) => floor(place / cell) * cell), cell, rows: [] }) as Grid;
}

const tileAt = (grid: Grid, point: Pair): Pair => toOwn(grid, point).map((place) => floor(place / grid.cell)) as Pair;

export function isSolidAt(grid: Grid, point: Pair): boolean {
  const [column, row] = tileAt(grid, point);
  return grid.rows[row]?.[column] === SOLID_TILE;
}

/** Fills or clears the tiles along a line. The grid grows to hold them, on any side, and its other tiles stay where they are. */
export function paintTiles(grid: Grid, from: Pair, to: Pair, isSolid: boolean): void {
  const steps = min(Math.ceil((2 * Math.hypot(to[0] - from[0], to[1] - from[1])) / grid.cell), 2 * LIMITS.tiles) || 1;
  for (let step = 0; step <= steps; step++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * step) / steps) as Pair;
    if (isSolidAt(grid, point) !== isSolid) setTile(grid, tileAt(grid, point), isSolid ? SOLID_TILE : OPEN_TILE);
  }
}

function setTile(grid: Grid, [column, row]: Pair, tile: string): void {
  const [left, above] = [max(0, -column), max(0, -row)];
  const width = left + max(column + 1, ...grid.rows.map(({ length }) => length));
  const height = above + max(row + 1, grid.rows.length);
  if (max(width, height) > LIMITS.tiles) return;
  const old = grid.rows;
  grid.position = toWorld(grid, [-left * grid.cell, -above * grid.cell]);
  grid.rows = Array.from({ length: height }, (_, at) =>
    (OPEN_TILE.repeat(left) + (old[at - above] ?? '')).padEnd(width, OPEN_TILE),
  );
  const tiles = grid.rows[row + above];
  grid.rows[row + above] = tiles.slice(0, column + left) + tile + tiles.slice(column + left + 1);
}
