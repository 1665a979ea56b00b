/**
 * Finds each particle's reach and the pairs within it, exactly, in a time that grows with the count however they crowd.
 *
 * A particle searches the nine cells around it. Once it has met enough near neighbours to show that its reach is under
 * half a cell, it gives up, and waits for a grid of finer cells. So it finishes a search only where few are close by,
 * and few can be that far apart within reach of any one clump.
 */
import { CellGrid } from '../cell-grid.ts';
import type { LinkPoints } from './points.ts';
import { FAINT_ROOM, Neighbours } from './reach.ts';

/** A reach under this share of the links' distance is too short to see, and counts as none. */
const SHORTEST_SHARE = 1 / 1024;
/** A particle weighs in full from this share of the brightest one's alpha. */
const FULL_WEIGHT_FROM = 0.25;
/**
 * The most candidates in a frame, for each particle and each place under its cap. Clumps take up to about 30. Only
 * places too large for their digits, which all fall in one cell, have been seen to reach it.
 */
const MOST_CANDIDATES = 400;
/** In `reaches`, for one that is still to be found. No pair is within it. */
const UNKNOWN = -1;

export interface PairSink {
  /** `strength` falls from 1 to 0 as the distance grows to the shorter of the two reaches. */
  addPair(a: number, b: number, strength: number): void;
}

/** Scratch that only grows. */
export class LinkSearch {
  /** Distances measured in the last search. */
  candidates = 0;
  /** With a stride next to a power of two, a diagonal line of particles would keep to a few cells. */
  private readonly grid = new CellGrid((cells) => (Math.sqrt(cells) & ~7) + 5);
  private readonly neighbours = new Neighbours();
  /** By point: what its reach cannot exceed, which is 0 once it needs no more search; and the reach itself. */
  private bounds = new Float64Array(0);
  private reaches = new Float32Array(0);
  /** By rank. */
  private weights = new Float32Array(0);
  private cap = 0;
  /** Found by `gather`. */
  private closerBound = 0;

  run({ x, y, scale, alpha, count }: LinkPoints, distance: number, cap: number, sink: PairSink): void {
    if (this.bounds.length < count) this.grow(x.length);
    const { grid, bounds, reaches, weights } = this;
    this.cap = cap;
    this.candidates = 0;
    let brightest = 0;
    for (let i = 0; i < count; i++) {
      bounds[i] = distance * scale[i];
      reaches[i] = UNKNOWN;
      if (alpha[i] > brightest) brightest = alpha[i];
    }
    const budget = count * (cap + 1) * MOST_CANDIDATES;
    for (let side = largest(bounds, count); side > 0 && this.candidates < budget; side = largest(bounds, count)) {
      grid.sort(x, y, count, side);
      const { starts, order, cells } = grid;
      for (let rank = 0; rank < count; rank++)
        weights[rank] = Math.min(1, alpha[order[rank]] / (brightest * FULL_WEIGHT_FROM));
      for (let cell = 0; cell < cells; cell++) {
        for (let rank = starts[cell]; rank < starts[cell + 1] && this.candidates < budget; rank++) {
          const point = order[rank];
          if (bounds[point] > side / 2) this.visit(cell, rank, side, distance * scale[point], sink);
        }
      }
    }
  }

  private visit(cell: number, rank: number, side: number, fullReach: number, sink: PairSink): void {
    const { bounds, reaches, neighbours } = this;
    const { order } = this.grid;
    const point = order[rank];
    const count = this.gather(cell, rank, bounds[point], side / 2);
    if (count < 0) {
      bounds[point] = this.closerBound < fullReach * SHORTEST_SHARE ? 0 : this.closerBound;
      return;
    }
    const reach = neighbours.findReach(count, bounds[point], this.cap, this.weights);
    bounds[point] = 0;
    reaches[point] = reach;

    // Each of a pair has the other among its neighbours, so whichever comes second adds the line.
    const { ranks, squares, kept } = neighbours;
    for (let at = 0; at < kept; at++) {
      const other = order[ranks[at]];
      const shared = reaches[other] < reach ? reaches[other] : reach;
      if (shared <= 0) continue;
      const strength = 1 - Math.sqrt(squares[at]) / shared;
      if (strength > 0) sink.addPair(point, other, strength);
    }
  }

  /**
   * Lists the neighbours within `bound`, and returns how many. Returns -1 instead if those within `close` are more than
   * it has room for, with the distance of the furthest of them in `closerBound`.
   */
  private gather(cell: number, rank: number, bound: number, close: number): number {
    const { grid, weights, cap } = this;
    const { x, y, starts, count } = grid;
    const { ranks, squares } = this.neighbours;
    const ownX = x[rank];
    const ownY = y[rank];
    const boundSquared = bound * bound;
    const closeSquared = close * close;
    let found = 0;
    let closeCount = 0;
    let closeWeight = 0;
    let closeSquare = 0;
    // Its own row comes first, from itself on and then round: its clump's next members are found soonest that way.
    const ownStart = starts[grid.neighbour(cell, -1, 0)];
    const ownRank = cell === 0 ? rank + count : rank;
    for (let run = 0; run < 4; run++) {
      const first = grid.neighbour(cell, -1, run < 2 ? 0 : 2 * run - 5);
      const from = run === 0 ? ownRank + 1 : run === 1 ? ownStart : starts[first];
      const to = run === 1 ? ownRank : grid.runEnd(first, 3);
      for (let next = from; next < to; next++) {
        const other = next < count ? next : next - count;
        const dx = x[other] - ownX;
        const dy = y[other] - ownY;
        const square = dx * dx + dy * dy;
        // About a third are near, so a branch would often be guessed wrongly.
        ranks[found] = other;
        squares[found] = square;
        found += Number(square < boundSquared);
        if (square >= closeSquared) continue;
        closeWeight += weights[other];
        if (square > closeSquare) closeSquare = square;
        if (++closeCount <= cap * FAINT_ROOM && closeWeight < cap + 1) continue;
        this.candidates += next - from;
        this.closerBound = Math.sqrt(closeSquare);
        return -1;
      }
      this.candidates += to - from;
    }
    return found;
  }

  private grow(length: number): void {
    this.bounds = new Float64Array(length);
    this.reaches = new Float32Array(length);
    this.weights = new Float32Array(length);
    this.neighbours.makeRoom(length);
  }
}

function largest(values: Float64Array, count: number): number {
  let most = 0;
  for (let i = 0; i < count; i++) if (values[i] > most) most = values[i];
  return most;
}
