import type { CellGrid } from '../cell-grid.ts';

/** Every pair in a grid that is nearer than a cell's side, with no cap. All is by rank. It is scratch, and only grows. */
export class NearPairs {
  /** Each pair is listed once: a rank's partners end at `ends[rank]`, and start where those of the rank before end. */
  partners = new Int32Array(0);
  ends = new Int32Array(0);
  /** How many pairs each is in. */
  counts = new Int32Array(0);

  /** Returns the distances that it measured; or 0, having listed nothing, if they would be more than `most`. */
  list(grid: CellGrid, side: number, most: number): number {
    const { starts, cells, count } = grid;
    const candidates = countCandidates(grid);
    if (candidates > most) return 0;
    if (this.partners.length < candidates) this.partners = new Int32Array(Math.ceil(candidates * 1.25));
    if (this.ends.length < count) {
      this.ends = new Int32Array(grid.order.length);
      this.counts = new Int32Array(grid.order.length);
    }
    const { partners, ends, counts } = this;
    let length = 0;
    counts.fill(0, 0, count);
    // A cell meets itself, the one to its right and the three below, so every pair is met once.
    for (let cell = 0; cell < cells; cell++) {
      const rightEnd = grid.runEnd(cell, 2);
      const below = grid.neighbour(cell, -1, 1);
      const belowEnd = grid.runEnd(below, 3);
      for (let rank = starts[cell]; rank < starts[cell + 1]; rank++) {
        const first = length;
        length = this.addRun(grid, rank, rank + 1, rightEnd, side * side, length);
        length = this.addRun(grid, rank, starts[below], belowEnd, side * side, length);
        ends[rank] = length;
        counts[rank] += length - first;
      }
    }
    for (let at = 0; at < length; at++) counts[partners[at]]++;
    return candidates;
  }

  private addRun(grid: CellGrid, rank: number, from: number, to: number, limit: number, listed: number): number {
    const { x, y, count } = grid;
    const { partners } = this;
    const ownX = x[rank];
    const ownY = y[rank];
    let length = listed;
    for (let next = from; next < to; next++) {
      const other = next < count ? next : next - count;
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      // About a third are near, so a branch would often be guessed wrongly.
      partners[length] = other;
      length += Number(dx * dx + dy * dy < limit);
    }
    return length;
  }
}

function countCandidates(grid: CellGrid): number {
  const { starts, cells } = grid;
  let sum = 0;
  for (let cell = 0; cell < cells; cell++) {
    const own = starts[cell + 1] - starts[cell];
    const below = grid.neighbour(cell, -1, 1);
    const others = grid.runEnd(cell, 2) - starts[cell + 1] + grid.runEnd(below, 3) - starts[below];
    sum += own * ((own - 1) / 2 + others);
  }
  return sum;
}
