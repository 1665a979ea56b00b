/** Polylines and grids as blocks, in their own space. */
import { type Obstacle, SOLID_TILE } from '../../effect/schema/contacts.ts';
import type { Pair } from '../../math/scalar.ts';
import type { Block } from '../kernels/blocks.ts';
import type { Box } from '../kernels/solids.ts';
import { PathIndex, type Probe } from './path-index.ts';

/** `first` and `next` set a block's place, direction and size to each that may be near a probe, until they return false. */
export interface Outline {
  readonly bounds: Box;
  first(probe: Probe, block: Block): boolean;
  next(probe: Probe, block: Block): boolean;
}

function setUpright(block: Block, left: number, top: number, right: number, bottom: number): true {
  block.x = (left + right) / 2;
  block.y = (top + bottom) / 2;
  block.cos = 1;
  block.sin = 0;
  block.halfWidth = (right - left) / 2;
  block.halfHeight = (bottom - top) / 2;
  return true;
}

/** A segment's middle, its direction and half its length. */
const SEGMENT_SIZE = 5;

class Segments implements Outline {
  readonly bounds: Box;
  readonly isClosed: boolean;
  private readonly index = new PathIndex();
  private readonly segments: Float64Array;
  private left = 0;

  constructor(paths: Pair[][], isClosed: boolean) {
    const ends = paths.flatMap((path) => {
      const all = path.map((point, at) => [point, path[(at + 1) % path.length]]);
      const lines = all
        .slice(0, isClosed ? undefined : -1)
        .filter(([from, to]) => from[0] !== to[0] || from[1] !== to[1]);
      // A path whose points are all in one place is a dot.
      return lines.length > 0 ? lines : all.slice(0, 1);
    });
    this.isClosed = isClosed;
    this.segments = new Float64Array(ends.length * SEGMENT_SIZE);
    for (const [at, [[x, y], [toX, toY]]] of ends.entries()) {
      const length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
      const way = length > 0 ? [(toX - x) / length, (toY - y) / length] : [1, 0];
      this.segments.set([(x + toX) / 2, (y + toY) / 2, ...way, length / 2], at * SEGMENT_SIZE);
    }
    this.index.build(ends.length, (at, item) => {
      [[item.startX, item.startY], [item.endX, item.endY]] = ends[at];
      item.reachX = item.reachY = 0;
    });
    const { left, top, right, bottom } = this.index;
    this.bounds = { left, top, right, bottom };
  }

  first(probe: Probe, block: Block): boolean {
    this.left = this.index.find(probe);
    return this.next(probe, block);
  }

  next(probe: Probe, block: Block): boolean {
    const { segments } = this;
    while (this.left > 0) {
      const at = this.index.found[--this.left] * SEGMENT_SIZE;
      const x = segments[at];
      const y = segments[at + 1];
      const cos = segments[at + 2];
      const sin = segments[at + 3];
      const start = (probe.startY - y) * cos - (probe.startX - x) * sin;
      const end = (probe.endY - y) * cos - (probe.endX - x) * sin;
      // Most paths stay well to one side of the segment's line.
      if (Math.min(start, end) > probe.reachX || Math.max(start, end) < -probe.reachX) continue;
      block.x = x;
      block.y = y;
      block.cos = cos;
      block.sin = sin;
      block.halfWidth = segments[at + 4];
      block.halfHeight = 0;
      return true;
    }
    return false;
  }
}

const SOLID_CODE = SOLID_TILE.charCodeAt(0);

/** Tiles are read from the document's own text, so a change of them builds nothing. Each run in a row is one block. */
class Tiles implements Outline {
  readonly bounds: Box;
  private readonly rows: string[];
  private readonly cell: number;
  private row = 0;
  private lastRow = 0;
  private column = 0;
  private lastColumn = 0;

  constructor(rows: string[], cell: number) {
    const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
    this.rows = rows;
    this.cell = cell;
    this.bounds = { left: 0, top: 0, right: columns * cell, bottom: rows.length * cell };
  }

  first(probe: Probe, block: Block): boolean {
    const { cell } = this;
    const row = Math.floor(probe.startY / cell);
    const column = Math.floor(probe.startX / cell);
    this.column = this.row = 0;
    this.lastColumn = this.lastRow = -1;
    if (this.isSolid(column, row)) return this.setAround(block, column, row);
    probe.bound();
    if (probe.bottom < 0 || probe.top > this.bounds.bottom) return false;
    this.row = (Math.max(0, Math.floor(probe.top / cell)) | 0) - 1;
    this.lastRow = Math.min(this.rows.length - 1, Math.floor(probe.bottom / cell)) | 0;
    return this.next(probe, block);
  }

  next(probe: Probe, block: Block): boolean {
    const { cell, rows } = this;
    for (;;) {
      const { row, lastColumn } = this;
      let first = this.column;
      while (first <= lastColumn && rows[row].charCodeAt(first) !== SOLID_CODE) first++;
      if (first <= lastColumn) {
        let end = first + 1;
        while (end <= lastColumn && rows[row].charCodeAt(end) === SOLID_CODE) end++;
        this.column = end;
        return setUpright(block, first * cell, row * cell, end * cell, (row + 1) * cell);
      }
      if (row >= this.lastRow) return false;
      probe.cut(++this.row, cell);
      const { length } = rows[this.row];
      this.column = Math.min(Math.max(0, Math.floor(probe.left / cell)), length) | 0;
      this.lastColumn = Math.max(Math.min(length - 1, Math.floor(probe.right / cell)), -1) | 0;
    }
  }

  private isSolid(column: number, row: number): boolean {
    const { rows } = this;
    if (row < 0 || row >= rows.length || column < 0 || column >= rows[row].length) return false;
    return rows[row].charCodeAt(column) === SOLID_CODE;
  }

  /** For a start inside the tiles: one block that reaches to open air on all four sides, to be left by its nearest face. */
  private setAround(block: Block, column: number, row: number): true {
    const reach = (across: number, down: number): number => {
      let steps = 1;
      while (this.isSolid(column + across * steps, row + down * steps)) steps++;
      return steps;
    };
    const { cell } = this;
    const [left, top] = [column + 1 - reach(-1, 0), row + 1 - reach(0, -1)];
    return setUpright(block, left * cell, top * cell, (column + reach(1, 0)) * cell, (row + reach(0, 1)) * cell);
  }
}

/** By the document's own lists, so that moving an obstacle, or sharing it between layers, builds nothing again. */
const segmentsByPaths = new WeakMap<object, Segments>();
const tilesByRows = new WeakMap<object, { cell: number; tiles: Tiles }>();

export function outlineOf(obstacle: Obstacle): Outline | undefined {
  if (obstacle.type === 'polyline') {
    const { paths, closed } = obstacle;
    if (segmentsByPaths.get(paths)?.isClosed !== closed) segmentsByPaths.set(paths, new Segments(paths, closed));
    return segmentsByPaths.get(paths) as Segments;
  }
  if (obstacle.type === 'grid') {
    const { rows, cell } = obstacle;
    if (tilesByRows.get(rows)?.cell !== cell) tilesByRows.set(rows, { cell, tiles: new Tiles(rows, cell) });
    return tilesByRows.get(rows)?.tiles as Tiles;
  }
  return undefined;
}
