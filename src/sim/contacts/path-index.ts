/** Finds the few of many things that lie near a path. */

/** A straight path, and how far from it things count. */
export class Probe {
  startX = 0.5;
  startY = 0.5;
  endX = 0.5;
  endY = 0.5;
  reachX = 0.5;
  reachY = 0.5;
  /** What it covers: in all after `bound`, and from left to right in one row after `cut`. */
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;

  /** From the middle, since `min` and `max` would be branches that cannot be predicted. */
  bound(): void {
    const x = (this.startX + this.endX) / 2;
    const y = (this.startY + this.endY) / 2;
    const halfWidth = Math.abs(this.endX - x) + this.reachX;
    const halfHeight = Math.abs(this.endY - y) + this.reachY;
    this.left = x - halfWidth;
    this.right = x + halfWidth;
    this.top = y - halfHeight;
    this.bottom = y + halfHeight;
  }

  /** Narrows it to a row of cells, so that a long slant costs its length and not its area. */
  cut(row: number, cell: number): void {
    const { startX, startY, reachY } = this;
    const dx = this.endX - startX;
    const dy = this.endY - startY;
    if (Math.abs(dx) <= cell || Math.abs(dy) <= cell) return;
    const atTop = startX + dx * Math.min(Math.max((row * cell - reachY - startY) / dy, 0), 1);
    const atBottom = startX + dx * Math.min(Math.max(((row + 1) * cell + reachY - startY) / dy, 0), 1);
    this.left = Math.min(atTop, atBottom) - this.reachX;
    this.right = Math.max(atTop, atBottom) + this.reachX;
  }
}

/** So few are quicker to check one by one. */
const FEWEST_FOR_CELLS = 12;
const CELLS_PER_ITEM = 8;
/** Keeps the number of a cell within an integer. */
const MOST_CELLS_ACROSS = 2 ** 24;

const powerOfTwoFor = (count: number): number => 1 << (32 - Math.clz32(Math.floor(count)));

/**
 * A grid whose cells are about as large as the items, each of which is entered in every cell that it crosses. The grid wraps
 * around, so that a level with far-flung parts needs no more memory and no larger cells.
 */
export class PathIndex {
  /** The result of `find`. */
  found = new Int32Array(0);
  /** Around all the items. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  private count = 0;
  /** Each item's left, top, right and bottom. */
  private boxes = new Float64Array(0);
  /** The last search that found each item, since a long one lies in many cells. */
  private stamps = new Int32Array(0);
  private stamp = 0;
  private cell = 1;
  private columns = 1;
  private rows = 1;
  /** Where each cell's items start in `items`. Cells run row by row, so those side by side are one run. */
  private starts = new Int32Array(0);
  private items = new Int32Array(0);
  private readonly item = new Probe();

  /** `describe` sets the start, end and reach of one item. Building again reuses the memory. */
  build(count: number, describe: (index: number, item: Probe) => void): void {
    this.measure(count, describe);
    if (count < FEWEST_FOR_CELLS) return;
    const cells = this.columns * this.rows;
    if (this.starts.length <= cells) this.starts = new Int32Array(cells + 1);
    const { starts } = this;
    starts.fill(0);
    this.enterAll(describe, (cell) => starts[cell]++);
    for (let cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
    if (this.items.length < starts[cells]) this.items = new Int32Array(starts[cells] * 2);
    // Each entry is now its cell's end, and counts down to its start.
    this.enterAll(describe, (cell, index) => (this.items[--starts[cell]] = index));
  }

  /** Fills `found` with the items that may be within a probe's reach, each once, and returns how many there are. */
  find(probe: Probe): number {
    probe.bound();
    return this.count < FEWEST_FOR_CELLS ? this.findAmongAll(probe) : this.findInCells(probe);
  }

  private findAmongAll(probe: Probe): number {
    const { count, found } = this;
    let length = 0;
    for (let index = 0; index < count; index++) {
      found[length] = index;
      length += this.overlaps(index, probe);
    }
    return length;
  }

  private findInCells(probe: Probe): number {
    if (probe.left > this.right || probe.right < this.left || probe.top > this.bottom || probe.bottom < this.top)
      return 0;
    const { cell, columns, starts } = this;
    const firstRow = Math.floor(Math.max(probe.top, this.top) / cell) | 0;
    const lastRow = Math.floor(Math.min(probe.bottom, this.bottom) / cell) | 0;
    if (lastRow - firstRow > this.count) return this.findAmongAll(probe);
    let found = 0;
    if (++this.stamp === 2 ** 30) this.stamps.fill((this.stamp = 1) - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      probe.cut(row, cell);
      if (probe.left > this.right || probe.right < this.left) continue;
      const first = Math.floor(Math.max(probe.left, this.left) / cell) | 0;
      const length = Math.min(columns, (Math.floor(Math.min(probe.right, this.right) / cell) | 0) - first + 1);
      const rowAt = (row & (this.rows - 1)) * columns;
      const from = first & (columns - 1);
      found = this.take(probe, starts[rowAt + from], starts[rowAt + Math.min(columns, from + length)], found);
      if (from + length > columns)
        found = this.take(probe, starts[rowAt], starts[rowAt + from + length - columns], found);
    }
    return found;
  }

  private take(probe: Probe, from: number, to: number, before: number): number {
    const { items, stamps, stamp } = this;
    let found = before;
    for (let at = from; at < to; at++) {
      const index = items[at];
      if (this.overlaps(index, probe) === 0 || stamps[index] === stamp) continue;
      stamps[index] = stamp;
      this.found[found++] = index;
    }
    return found;
  }

  /** 1 or 0, with no branches. */
  private overlaps(index: number, { left, top, right, bottom }: Probe): number {
    const { boxes } = this;
    const at = index * 4;
    return +(boxes[at] <= right) & +(boxes[at + 1] <= bottom) & +(boxes[at + 2] >= left) & +(boxes[at + 3] >= top);
  }

  private measure(count: number, describe: (index: number, item: Probe) => void): void {
    if (this.found.length < count) {
      this.found = new Int32Array(count);
      this.stamps = new Int32Array(count);
      this.boxes = new Float64Array(count * 4);
    }
    const { item, boxes } = this;
    this.count = count;
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    let lengths = 0;
    let areas = 0;
    for (let index = 0; index < count; index++) {
      describe(index, item);
      item.bound();
      this.left = Math.min(this.left, (boxes[index * 4] = item.left));
      this.top = Math.min(this.top, (boxes[index * 4 + 1] = item.top));
      this.right = Math.max(this.right, (boxes[index * 4 + 2] = item.right));
      this.bottom = Math.max(this.bottom, (boxes[index * 4 + 3] = item.bottom));
      lengths += Math.max(item.right - item.left, item.bottom - item.top);
      areas += item.reachX * item.reachY;
    }
    if (count < FEWEST_FOR_CELLS) return;
    const furthest = Math.max(-this.left, -this.top, this.right, this.bottom, 1);
    // By length and by area, an item then lies in a few cells on average.
    this.cell = Math.max(lengths / count, Math.sqrt(areas / count), furthest / MOST_CELLS_ACROSS);
    this.columns = powerOfTwoFor((this.right - this.left) / this.cell + 1);
    this.rows = powerOfTwoFor((this.bottom - this.top) / this.cell + 1);
    while (this.columns * this.rows > count * CELLS_PER_ITEM) {
      if (this.columns > this.rows) this.columns >>= 1;
      else this.rows >>= 1;
    }
  }

  private enterAll(describe: (index: number, item: Probe) => void, enter: (cell: number, index: number) => void): void {
    const { item, cell, columns, rows } = this;
    for (let index = 0; index < this.count; index++) {
      describe(index, item);
      item.bound();
      for (let row = Math.floor(item.top / cell); row <= Math.floor(item.bottom / cell); row++) {
        item.cut(row, cell);
        const first = Math.floor(item.left / cell);
        const last = Math.min(Math.floor(item.right / cell), first + columns - 1);
        for (let column = first; column <= last; column++)
          enter((row & (rows - 1)) * columns + (column & (columns - 1)), index);
      }
    }
  }
}
