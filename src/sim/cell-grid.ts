/**
 * A uniform grid for finding points that are near each other. It wraps around, so it has about one cell for each point
 * however far they spread. Far points may therefore share a cell: whoever searches it must still measure the distance.
 */

/** Enough that the nine cells around a point are all different. */
const FEWEST_CELLS = 16;

/** Scratch of up to 16 bytes for each point. It grows to the largest crowd that it has sorted. */
export class CellGrid {
  /** A power of two. Cell = (row × stride + column) mod cells. */
  cells = FEWEST_CELLS;
  stride = 0;
  count = 0;
  /** The rank at which each cell starts. A rank is a place in the sorted order. */
  starts = new Int32Array(FEWEST_CELLS + 1);
  /** By rank: each point's index, and a copy of its place, which keeps a search inside the cache. */
  order = new Int32Array(0);
  x = new Float32Array(0);
  y = new Float32Array(0);

  private readonly strideFor: (cells: number) => number;

  /** The stride decides the order in which points are met, and so the results of whatever depends on that order. */
  constructor(strideFor: (cells: number) => number) {
    this.strideFor = strideFor;
  }

  /** A stable counting sort of the first `count` points into cells that are `cellSize` wide. */
  sort(x: Float32Array, y: Float32Array, count: number, cellSize: number): void {
    if (this.order.length < count) this.grow(x.length);
    const cells = count < FEWEST_CELLS ? FEWEST_CELLS : 1 << (31 - Math.clz32(count));
    const stride = this.strideFor(cells);
    this.cells = cells;
    this.stride = stride;
    this.count = count;

    const { starts, order, x: sortedX, y: sortedY } = this;
    const perPixel = 1 / cellSize;
    starts.fill(0, 0, cells + 1);
    for (let i = 0; i < count; i++) starts[cellOf(x[i] * perPixel, y[i] * perPixel, stride, cells)]++;
    for (let cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
    // Each entry is now its cell's end, and counts down to its start.
    for (let i = count - 1; i >= 0; i--) {
      const rank = --starts[cellOf(x[i] * perPixel, y[i] * perPixel, stride, cells)];
      order[rank] = i;
      sortedX[rank] = x[i];
      sortedY[rank] = y[i];
    }
  }

  /** The cell that is so many columns to the right of this one, and so many rows below it. */
  neighbour(cell: number, columns: number, rows: number): number {
    return (cell + rows * this.stride + columns) & (this.cells - 1);
  }

  /** The rank at which `length` cells side by side end. Past the last cell, the ranks run on by `count`. */
  runEnd(firstCell: number, length: number): number {
    const end = firstCell + length;
    return end > this.cells ? this.starts[end - this.cells] + this.count : this.starts[end];
  }

  private grow(points: number): void {
    this.starts = new Int32Array(Math.max(FEWEST_CELLS, points) + 1);
    this.order = new Int32Array(points);
    this.x = new Float32Array(points);
    this.y = new Float32Array(points);
  }
}

function cellOf(column: number, row: number, stride: number, cells: number): number {
  return (Math.imul(Math.floor(row), stride) + (Math.floor(column) | 0)) & (cells - 1);
}
