import type { Int } from '../../../math/kernel-language.ts';

/** A mark reaches this many cells to each side once it is spread. */
const REACH = 2;

/** One bit for each cell of a grid. The grid wraps around, so far cells may share a bit. */
class CellMarks {
  private words = new Int32Array(0);
  private spare = new Int32Array(0);
  /** The words in use, which are a power of two, and those from one row to the next. */
  private length: Int = 0;
  private stride: Int = 0;
  private perPixel = 0.5;

  /** Clears it, for so many points. It uses 64 words, or at most one for every four points. */
  reset(points: number, cellSize: number): void {
    this.length = Math.max(64, (1 << (31 - Math.clz32(points))) >> 2);
    // The golden ratio spreads the rows evenly, so that neither a wide crowd nor a tall one runs into itself.
    this.stride = (this.length * 0.618034) | 1;
    this.perPixel = 1 / cellSize;
    this.words.fill(0, 0, this.length);
  }

  mark(x: number, y: number): void {
    const cell = this.cellAt(x, y);
    this.words[cell >> 5] |= 1 << cell;
  }

  /** 1 or 0. */
  at(x: number, y: number): number {
    const cell = this.cellAt(x, y);
    return (this.words[cell >> 5] >>> cell) & 1;
  }

  /** Marks the cells near those that are marked. */
  spread(): void {
    const { words, spare, length, stride } = this;
    const mask = length - 1;
    for (let word = 0; word < length; word++) {
      const before = words[(word - 1) & mask];
      const own = words[word];
      const after = words[(word + 1) & mask];
      let bits = own;
      for (let by = 1; by <= REACH; by++) bits |= (own << by) | (before >>> -by) | (own >>> by) | (after << -by);
      spare[word] = bits;
    }
    for (let word = 0; word < length; word++) {
      let bits = 0;
      for (let row = -REACH; row <= REACH; row++) bits |= spare[(word + row * stride) & mask];
      words[word] = bits;
    }
  }

  private cellAt(x: number, y: number): number {
    const row = Math.imul(Math.floor(y * this.perPixel), this.stride << 5);
    return (row + (Math.floor(x * this.perPixel) | 0)) & ((this.length << 5) - 1);
  }
}

/** Scratch, which each use resets. */
export const cellMarks = new CellMarks();
