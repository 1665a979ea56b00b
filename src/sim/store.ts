import * as Layout from './hot-pass/layout.ts';
import { allocateSimd, type SimdMove } from './hot-pass/simd.ts';
import { Workspace } from './hot-pass/workspace.ts';
import { packStep, stepX, stepY } from './step-code.ts';

/** Below this many particles the twin takes microseconds, and a WebAssembly memory would be mostly padding. */
export const SIMD_FROM = 4096;
/** Bytes between columns. Without it, columns a power of two apart would compete for the same cache sets. */
const COLUMN_SKEW = 5 * 64;
const NO_COLUMN = new Float32Array(0);

/** Stores without a WebAssembly memory run one at a time, so they share a workspace. */
let sharedWorkspace: Workspace | undefined;

export interface StoreOptions {
  keepsOrigin: boolean;
  keepsHeading: boolean;
}

/**
 * One layer's particles as columns in one buffer: 32 bytes each, and up to 44 with the optional columns.
 * [0, count) are alive, oldest first. Units are pixels and ticks.
 */
export class Store {
  count = 0;
  /** Ticks that the age column is behind. While it is above 0, some of [0, count) may be dead: see `glide.ts`. */
  unaged = 0;
  /** The first slots whose motion, age and identity have changed since a view last uploaded them. */
  staleMotionFrom = 0;
  staleAgesFrom = 0;
  staleIdsFrom = 0;
  /** Slots in each column: whole rows of a near-square texture, so that a column uploads as it is. */
  readonly slots: number;
  readonly rowLength: number;

  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly vx: Float32Array;
  readonly vy: Float32Array;
  readonly age: Float32Array;
  readonly life: Float32Array;
  /** A serial number in the low 24 bits and a family in the high 8. It keys the particle's random numbers. */
  readonly id: Int32Array;
  /** See `step-code.ts`. */
  readonly step: Int32Array;
  /** Optional: where the emitter was at birth, and the launch angle in radians. Empty where not kept. */
  readonly originX: Float32Array = NO_COLUMN;
  readonly originY: Float32Array = NO_COLUMN;
  readonly heading: Float32Array = NO_COLUMN;
  /** The optional columns that are kept. */
  readonly extras: Float32Array[] = [];

  readonly workspace: Workspace;
  readonly simdMove: SimdMove | undefined;
  /** Bytes from one column to the next. */
  readonly stride: number;
  /** Every column, as one array of words. */
  private readonly words: Int32Array;

  constructor(capacity: number, options: StoreOptions, simd: boolean = capacity >= SIMD_FROM) {
    this.rowLength = rowLengthFor(capacity);
    this.slots = Math.max(1, Math.ceil(capacity / this.rowLength)) * this.rowLength;
    this.stride = this.slots * 4 + (simd ? COLUMN_SKEW : 0);
    const bytes = this.stride * (Layout.BASE_COLUMNS + (options.keepsOrigin ? 2 : 0) + (options.keepsHeading ? 1 : 0));

    const memory = simd ? allocateSimd(Layout.WORKSPACE_BYTES + bytes) : undefined;
    const buffer = memory?.buffer ?? new ArrayBuffer(bytes);
    const start = memory ? Layout.WORKSPACE_BYTES : 0;
    sharedWorkspace ??= new Workspace(new ArrayBuffer(Layout.WORKSPACE_BYTES));
    this.workspace = memory ? new Workspace(buffer) : sharedWorkspace;
    this.simdMove = memory?.move;
    this.words = new Int32Array(buffer, start, bytes / 4);

    const floats = (column: number): Float32Array => new Float32Array(buffer, start + column * this.stride, this.slots);
    const integers = (column: number): Int32Array => new Int32Array(buffer, start + column * this.stride, this.slots);
    const extra = (): Float32Array => this.extras[this.extras.push(floats(this.columns)) - 1];
    this.x = floats(Layout.COLUMN_X);
    this.y = floats(Layout.COLUMN_Y);
    this.vx = floats(Layout.COLUMN_VX);
    this.vy = floats(Layout.COLUMN_VY);
    this.age = floats(Layout.COLUMN_AGE);
    this.life = floats(Layout.COLUMN_LIFE);
    this.id = integers(Layout.COLUMN_ID);
    this.step = integers(Layout.COLUMN_STEP);
    if (options.keepsOrigin) [this.originX, this.originY] = [extra(), extra()];
    if (options.keepsHeading) this.heading = extra();
  }

  get columns(): number {
    return Layout.BASE_COLUMNS + this.extras.length;
  }

  keeps(options: StoreOptions): boolean {
    return options.keepsOrigin === this.originX.length > 0 && options.keepsHeading === this.heading.length > 0;
  }

  /** Notes that everything about the particles from this slot on may have changed. */
  touch(from: number): void {
    this.staleMotionFrom = Math.min(this.staleMotionFrom, from);
    this.staleAgesFrom = Math.min(this.staleAgesFrom, from);
    this.staleIdsFrom = Math.min(this.staleIdsFrom, from);
  }

  copyParticle(from: number, to: number): void {
    const { words } = this;
    for (let column = 0; column < words.length; column += this.stride / 4) words[column + to] = words[column + from];
  }

  /** Takes over another store's particles, with every column that both keep. */
  copyFrom(other: Store): void {
    this.count = other.count;
    this.unaged = other.unaged;
    for (const name of ['x', 'y', 'vx', 'vy', 'age', 'life', 'id', 'step', 'originX', 'originY', 'heading'] as const) {
      if (this[name].length > 0) this[name].set(other[name].subarray(0, other.count));
    }
  }

  /** Keeps `count` particles, evenly spaced and starting with the first, so that ages stay spread. */
  thinTo(count: number): void {
    if (count >= this.count) return;
    const { words } = this;
    const spacing = this.count / count;
    for (let column = 0; column < words.length; column += this.stride / 4) {
      for (let i = 1; i < count; i++) words[column + i] = words[column + Math.floor(i * spacing)];
    }
    this.count = count;
  }

  /** Moves a particle as part of this tick's motion, so that it is drawn on its way there. */
  shiftTo(index: number, x: number, y: number): void {
    const step = this.step[index];
    this.step[index] = packStep(stepX(step) + x - this.x[index], stepY(step) + y - this.y[index]);
    this.x[index] = x;
    this.y[index] = y;
  }
}

export function shiftColumn(column: Float32Array, count: number, by: number): void {
  for (let i = 0; i < count; i++) column[i] += by;
}

/** Ages are whole 256ths of a tick. Sums of those are exact, so it does not matter in how many steps an age grows. */
export function roundAge(ticks: number): number {
  return Math.floor(ticks * 256) / 256;
}

/** The width of a near-square texture of this many slots: a power of two. */
export function rowLengthFor(slots: number): number {
  return Math.max(4, 2 ** Math.ceil(Math.log2(Math.max(1, slots)) / 2));
}
