/**
 * The cap on a particle's links. It reaches only as far as the first neighbour for which it has no room, and its lines
 * fade to nothing there. That distance changes smoothly as particles move, so two neighbours swap places unseen.
 *
 * A neighbour that is fading in or out must not take or give up a place at once. So each has a weight, from 0 to 1, and
 * neighbours fill the places by their weights, nearest first. The reach is the mean distance of whatever fills the one
 * place after the last.
 */

/** However faint its neighbours are, a particle has no more than this many times the cap. */
export const FAINT_ROOM = 2;

/** One particle's neighbours, in no order. */
export class Neighbours {
  /** Each one's rank in the grid, and the square of its distance. */
  ranks = new Int32Array(0);
  squares = new Float32Array(0);
  /** How many of the first may be within the reach that was last found. All of them, if they left a place unfilled. */
  kept = 0;

  makeRoom(length: number): void {
    if (this.ranks.length >= length) return;
    this.ranks = new Int32Array(length);
    this.squares = new Float32Array(length);
  }

  /** `count` neighbours are all that there are within `farthest`, and `weights` is by rank. It reorders them. */
  findReach(count: number, farthest: number, cap: number, weights: Float32Array): number {
    this.kept = count;
    if (count <= cap) return farthest;
    const { ranks, squares } = this;
    this.select(count, cap);
    let filled = 0;
    for (let at = 0; at < cap; at++) filled += weights[ranks[at]];

    let reach = 0;
    /** Of the place after the last. */
    let empty = 1;
    for (let at = cap; at < count; at++) {
      if (at > cap) this.bringNearest(at, count);
      filled += at < cap * FAINT_ROOM ? weights[ranks[at]] : Infinity;
      const share = Math.min(empty, Math.max(0, filled - cap - (1 - empty)));
      reach += share * Math.sqrt(squares[at]);
      empty -= share;
      if (empty > 0) continue;
      this.kept = at;
      return reach;
    }
    return reach + empty * farthest;
  }

  /** Quickselect: none before `place` is further than the one there, and none after it is nearer. */
  private select(count: number, place: number): void {
    let low = 0;
    let high = count;
    while (high - low > 1) {
      const pivot = this.squares[place];
      let middle = this.partition(low, high, pivot);
      if (middle === low) {
        // None is nearer than the pivot, so this sets apart those as near. No other Float32 is within a billionth of it.
        middle = this.partition(low, high, pivot * (1 + 1e-9) + Number.MIN_VALUE);
        if (place < middle) return;
      }
      if (place < middle) high = middle;
      else low = middle;
    }
  }

  /** Puts the squares under `limit` first, and returns where they end. It swaps always, since a branch would be mispredicted half the time. */
  private partition(low: number, high: number, limit: number): number {
    const { ranks, squares } = this;
    let end = low;
    for (let at = low; at < high; at++) {
      const rank = ranks[at];
      const square = squares[at];
      ranks[at] = ranks[end];
      squares[at] = squares[end];
      ranks[end] = rank;
      squares[end] = square;
      end += Number(square < limit);
    }
    return end;
  }

  private bringNearest(place: number, count: number): void {
    const { squares } = this;
    let nearest = place;
    for (let at = place + 1; at < count; at++) if (squares[at] < squares[nearest]) nearest = at;
    this.swap(place, nearest);
  }

  private swap(a: number, b: number): void {
    const { ranks, squares } = this;
    const rank = ranks[a];
    const square = squares[a];
    ranks[a] = ranks[b];
    squares[a] = squares[b];
    ranks[b] = rank;
    squares[b] = square;
  }
}
