/**
 * Finds each particle's reach and the pairs within it, exactly, in a time that grows with the count however they crowd.
 *
 * Most layers have no crowds, so all near pairs are listed first, which settles whoever is under the cap.
 *
 * Any other particle searches the nine cells around it. Once it has met enough near neighbours to show that its reach is under
 * half a cell, it gives up, and waits for a grid of finer cells. So it finishes a search only where few are close by,
 * and few can be that far apart within reach of any one clump. To save steps, it first tries the radius that its own
 * cell's count suggests.
 */
import { CellGrid } from '../cell-grid.ts';
import { LinkList } from './link-list.ts';
import { NearPairs } from './near-pairs.ts';
import type { LinkPoints } from './points.ts';
import { FAINT_ROOM, Neighbours } from './reach.ts';

/** A reach under this share of the links' distance is too short to see, and counts as none. */
const SHORTEST_SHARE = 1 / 1024;
/** A particle weighs in full from this share of the brightest one's alpha. */
const FULL_WEIGHT_FROM = 0.25;
/**
 * The most candidates in a frame, for each particle and each place under its cap. Clumps take under 60. Only
 * places too large for their digits, which all fall in one cell, have been seen to reach it.
 */
const MOST_CANDIDATES = 400;
/** With more candidates than this for each place under the cap, most particles are over it. */
const CROWDED = 1.5;
/** A guessed circle would hold this many times the cap if its cell were evenly filled. */
const GUESSED_ROOM = 1.7;
/** A finer grid pays only for a guess under this share of a cell. */
const WORTH_A_GUESS = 0.7;
/** Candidates between two looks at whether a search can be given up. */
const BATCH = 48;
/** The rows of a search's runs of three cells. Its own is split in two. */
const RUN_ROWS = [0, 0, -1, 1];

/** Scratch that only grows. */
export class LinkSearch {
  readonly links = new LinkList();
  /** Distances measured in the last search. */
  candidates = 0;
  /** With a stride next to a power of two, a diagonal line of particles would keep to a few cells. */
  private readonly grid = new CellGrid((cells) => (Math.sqrt(cells) & ~7) + 5);
  private readonly pairs = new NearPairs();
  private readonly neighbours = new Neighbours();
  /** By point: what its reach cannot exceed, which is 0 once it needs no more search; and the reach, 0 until found. */
  private bounds = new Float64Array(0);
  private reaches = new Float32Array(0);
  /** By point: how far its next search looks, which is its bound or a guess. */
  private radii = new Float64Array(0);
  /** By rank. */
  private weights = new Float32Array(0);
  private cap = 0;
  /** Found by `gather`. */
  private closerBound = 0;

  run(points: LinkPoints, distance: number, cap: number): void {
    const { x, y, scale, count } = points;
    if (this.bounds.length < count) this.grow(x.length);
    this.cap = cap;
    this.candidates = this.links.count = 0;
    if (count < 2) return;
    for (let i = 0; i < count; i++) this.bounds[i] = distance * scale[i];
    this.reaches.fill(0, 0, count);
    this.linkUncrowded(x, y, count);
    this.descend(points, distance, true);
    this.descend(points, distance, false);
  }

  private linkUncrowded(x: Float32Array, y: Float32Array, count: number): void {
    const { grid, pairs, bounds, reaches, cap } = this;
    const side = largest(bounds, count);
    grid.sort(x, y, count, side);
    this.candidates = pairs.list(grid, side, count * cap * CROWDED);
    if (this.candidates === 0) return;
    const { order } = grid;
    const { ends, counts } = pairs;
    for (let rank = 0; rank < count; rank++) {
      if (counts[rank] > cap) continue;
      reaches[order[rank]] = bounds[order[rank]];
      bounds[order[rank]] = 0;
    }
    this.links.reserve(ends[count - 1]);
    for (let rank = 0; rank < count; rank++)
      if (reaches[order[rank]] > 0) this.linkPartners(rank, rank > 0 ? ends[rank - 1] : 0, ends[rank]);
  }

  private linkPartners(rank: number, from: number, to: number): void {
    const { reaches, links } = this;
    const { order, x, y } = this.grid;
    const { partners } = this.pairs;
    const point = order[rank];
    for (let at = from; at < to; at++) {
      const other = partners[at];
      const dx = x[other] - x[rank];
      const dy = y[other] - y[rank];
      links.offer(point, order[other], dx * dx + dy * dy, shorter(reaches[point], reaches[order[other]]));
    }
  }

  /** Takes the unsettled through ever finer grids. Without guesses, it settles them all. */
  private descend({ x, y, scale, alpha, count }: LinkPoints, distance: number, mayGuess: boolean): void {
    const { grid, radii, weights, cap } = this;
    const budget = count * (cap + 1) * MOST_CANDIDATES;
    const fullWeight = largest(alpha, count) * FULL_WEIGHT_FROM;
    radii.set(this.bounds.subarray(0, count));
    for (let side = largest(radii, count); side > 0 && this.candidates < budget; side = largest(radii, count)) {
      grid.sort(x, y, count, side);
      const { starts, order, cells } = grid;
      for (let rank = 0; rank < count; rank++) weights[rank] = Math.min(1, alpha[order[rank]] / fullWeight);
      for (let cell = 0; cell < cells; cell++) {
        const share = Math.sqrt((GUESSED_ROOM * (cap + 1)) / (Math.PI * (starts[cell + 1] - starts[cell])));
        const guess = mayGuess && share < WORTH_A_GUESS ? side * share : 0;
        for (let rank = starts[cell]; rank < starts[cell + 1] && this.candidates < budget; rank++) {
          const point = order[rank];
          if (radii[point] <= side / 2) continue;
          const shortest = distance * scale[point] * SHORTEST_SHARE;
          if (guess > shortest && guess < radii[point]) radii[point] = guess;
          else this.visit(cell, rank, side, shortest);
        }
      }
    }
  }

  private visit(cell: number, rank: number, side: number, shortest: number): void {
    const { bounds, radii, reaches, neighbours, links } = this;
    const { order } = this.grid;
    const point = order[rank];
    const radius = radii[point];
    const count = this.gather(cell, rank, radius, side / 2);
    if (count < 0) {
      bounds[point] = radii[point] = this.closerBound < shortest ? 0 : this.closerBound;
      return;
    }
    const reach = neighbours.findReach(count, radius, this.cap, this.weights);
    radii[point] = 0;
    // The guess was too short.
    if (neighbours.kept === count && radius < bounds[point]) return;
    reaches[point] = reach;
    bounds[point] = 0;

    // Each of a pair has the other among its neighbours, so whichever comes second adds the line.
    const { ranks, squares, kept } = neighbours;
    let earlier = 0;
    for (let at = 0; at < kept; at++) {
      const other = order[ranks[at]];
      ranks[earlier] = other;
      squares[earlier] = squares[at];
      earlier += Number(squares[at] < reaches[other] * reaches[other]);
    }
    links.reserve(earlier);
    for (let at = 0; at < earlier; at++)
      links.offer(point, ranks[at], squares[at], shorter(reaches[point], reaches[ranks[at]]));
  }

  /**
   * Lists the neighbours within `bound`, and returns how many. Returns -1 instead if those within `close` are more than
   * it has room for, with the distance of the furthest of them in `closerBound`.
   */
  private gather(cell: number, rank: number, bound: number, close: number): number {
    const { grid, weights, cap } = this;
    const { starts, count } = grid;
    const { ranks, squares } = this.neighbours;
    const closeSquared = close * close;
    let found = 0;
    let tallied = 0;
    let closeCount = 0;
    let closeWeight = 0;
    let closeSquare = 0;
    // Its own row comes first, from itself on and then round: its clump's next members are found soonest that way.
    const ownRank = cell === 0 ? rank + count : rank;
    for (let run = 0; run < 4; run++) {
      const first = grid.neighbour(cell, -1, RUN_ROWS[run]);
      const to = run === 1 ? ownRank : grid.runEnd(first, 3);
      for (let from = run === 0 ? ownRank + 1 : starts[first]; from < to; ) {
        // Past the last cell, the ranks run on by `count`.
        const lap = from < count ? 0 : count;
        const end = Math.min(to, from + BATCH, lap + count);
        found = this.measure(rank, from - lap, end - lap, bound * bound, found);
        this.candidates += end - from;
        from = end;
        if (found <= cap) continue;
        for (; tallied < found; tallied++) {
          const isClose = Number(squares[tallied] < closeSquared);
          closeCount += isClose;
          closeWeight += isClose * weights[ranks[tallied]];
          if (isClose * squares[tallied] > closeSquare) closeSquare = squares[tallied];
        }
        if (closeCount <= cap * FAINT_ROOM && closeWeight < cap + 1) continue;
        this.closerBound = Math.sqrt(closeSquare);
        return -1;
      }
    }
    return found;
  }

  /** Adds those of the ranks [from, to) that are near enough to the `found` neighbours, and returns the new number. */
  private measure(rank: number, from: number, to: number, boundSquared: number, found: number): number {
    const { x, y } = this.grid;
    const { ranks, squares } = this.neighbours;
    const ownX = x[rank];
    const ownY = y[rank];
    let length = found;
    for (let other = from; other < to; other++) {
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      const square = dx * dx + dy * dy;
      // About a third are near, so a branch would often be guessed wrongly.
      ranks[length] = other;
      squares[length] = square;
      length += Number(square < boundSquared);
    }
    return length;
  }

  private grow(length: number): void {
    this.bounds = new Float64Array(length);
    this.radii = new Float64Array(length);
    this.reaches = new Float32Array(length);
    this.weights = new Float32Array(length);
    this.neighbours.makeRoom(length);
  }
}

/** `Math.min` is slower, for the sake of NaN and of -0. */
function shorter(a: number, b: number): number {
  return a < b ? a : b;
}

function largest(values: Float32Array | Float64Array, count: number): number {
  let most = 0;
  for (let i = 0; i < count; i++) if (values[i] > most) most = values[i];
  return most;
}
