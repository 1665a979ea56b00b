import { COLUMNS, type ColumnName, type Columns, LEDGE_COLUMNS, STORED_COLUMNS } from '../effect/columns.ts';
import type { Block } from './memory/free-list.ts';
import type { allocateShared, Heap } from './memory/heap.ts';
import { COLUMN_GAP, MOST_LANES, WORKSPACE_BYTES } from './memory/layout.ts';
import { viewOfColumn, Workspace } from './memory/workspace.ts';

/** A store's block starts with the address of each column, for SIMD. */
const HEADER_BYTES = Math.ceil(STORED_COLUMNS.length / 16) * 64;
/** Past the end of any memory, so that a kernel that uses a column which is not kept fails at once. */
const NO_ADDRESS = 2 ** 31;

/** How a store asks for room in a WebAssembly memory. */
export interface Simd {
  allocateShared: typeof allocateShared;
}

let plainWorkspace: Workspace | undefined;
/** A program may hold a column for longer than its store, whose room must not be reused before then. */
const lenders = new WeakMap<object, Store>();

/**
 * One layer's particles as the columns of `effect/columns.ts`, oldest first. One that dies keeps its slot, with NaN
 * for its place, until the next `pack`. Nothing acts on NaN and nothing draws it, so a tick need not move any slot.
 */
export class Store {
  /** Slots in use, and how many of them hold the dead. */
  used = 0;
  dead = 0;
  /** These rise when the columns that move have changed, and when any other has, except by births at the end. */
  motionRevision = 0;
  layoutRevision = 0;
  /** A program has been given its columns. */
  isLent = false;

  /** Slots in each column: whole rows of a near-square texture, so that a column uploads as it is. */
  readonly slots: number;
  readonly rowLength: number;
  /** The columns that it keeps. In `columns` any other is empty, and the scratch ones are the workspace's. */
  readonly kept: readonly ColumnName[];
  readonly columns: Columns;
  /** The kept columns, as their bits. */
  readonly words: readonly Int32Array[];
  readonly bytes: number;
  readonly workspace: Workspace;
  /** The code through which it asked for room in a heap. */
  readonly simd: Simd | undefined;
  /** Undefined where kernels run as JavaScript. */
  readonly heap: Heap | undefined;
  readonly address: number;
  private readonly block: Block | undefined;
  /** Bytes from one kept column to the next. */
  readonly stride: number;

  constructor(capacity: number, kept: readonly ColumnName[], simd: Simd | undefined) {
    this.simd = simd;
    this.kept = kept;
    this.rowLength = rowLengthFor(capacity);
    this.slots = Math.max(1, Math.ceil(capacity / this.rowLength)) * this.rowLength;
    this.stride = this.slots * 4 + gapAfter(this.slots, this.rowLength);
    this.bytes = HEADER_BYTES + this.stride * kept.length;

    const shared = simd?.allocateShared(this.bytes, this);
    this.heap = shared?.heap;
    this.block = shared?.block;
    this.address = shared?.block.at ?? 0;
    this.workspace = shared?.heap.workspace ?? (plainWorkspace ??= new Workspace(new ArrayBuffer(WORKSPACE_BYTES)));
    const buffer = shared?.heap.buffer ?? new ArrayBuffer(this.bytes);
    const addressOf = (name: ColumnName): number => this.address + HEADER_BYTES + kept.indexOf(name) * this.stride;
    const stored = STORED_COLUMNS.map((name) => [
      name,
      kept.includes(name) ? viewOfColumn(name, buffer, addressOf(name), this.slots) : viewOfColumn(name, buffer, 0, 0),
    ]);
    this.columns = { ...Object.fromEntries(stored), ...this.workspace.scratch };
    this.words = kept.map((name) => new Int32Array(buffer, addressOf(name), this.slots));
    const addresses = STORED_COLUMNS.map((name) => (kept.includes(name) ? addressOf(name) : NO_ADDRESS));
    new Uint32Array(buffer, this.address, addresses.length).set(addresses);
  }

  /** The living. */
  get count(): number {
    return this.used - this.dead;
  }

  isAlive(slot: number): boolean {
    return !Number.isNaN(this.columns.x[slot]);
  }

  kill(slot: number): void {
    const { x, y, life } = this.columns;
    x[slot] = y[slot] = Number.NaN;
    life[slot] = Infinity;
    this.dead++;
  }

  /** Closes the gaps that the dead have left, and keeps the order. Swapping instead would make normal blending flicker. */
  pack(): void {
    if (this.dead === 0) return;
    const { heap, used, words } = this;
    this.used = heap ? heap.pack(words[0].byteOffset, this.stride, words.length, used) : this.packInJavaScript();
    this.dead = 0;
    this.noteChange();
  }

  clear(): void {
    this.used = this.dead = 0;
    this.noteChange();
  }

  /** Notes that anything about any particle may have changed. */
  noteChange(): void {
    this.motionRevision++;
    this.layoutRevision++;
  }

  /** Adds the first `count` particles of a packed store, with every column that both keep. */
  append(other: Store, count: number): void {
    for (const name of this.kept) this.columns[name].set(other.columns[name].subarray(0, count), this.used);
    this.used += count;
  }

  /** Keeps `count` particles, evenly spaced and starting with the first, so that ages stay spread. */
  thinTo(count: number): void {
    if (count >= this.count) return;
    this.pack();
    const spacing = this.used / count;
    for (const column of this.words) for (let i = 1; i < count; i++) column[i] = column[Math.floor(i * spacing)];
    this.used = count;
    this.noteChange();
  }

  /** The columns that hold places in the world on one axis. */
  placesOn(axis: 'x' | 'y'): Float32Array[] {
    return this.kept.filter((name) => COLUMNS[name].axis === axis).map((name) => this.columns[name] as Float32Array);
  }

  lend(): void {
    if (!this.isLent) for (const name of this.kept) lenders.set(this.columns[name], this);
    this.isLent = true;
  }

  /** Gives its room back. It must not be used afterwards. */
  release(): void {
    if (this.block && !this.isLent) this.heap?.release(this.block);
  }

  private packInJavaScript(): number {
    const { used, words } = this;
    const { x } = this.columns;
    let kept = 0;
    // x tells who is alive, so it goes last.
    for (let index = words.length - 1; index >= 0; index--) {
      const column = words[index];
      kept = 0;
      for (let i = 0; i < used; i++) if (!Number.isNaN(x[i])) column[kept++] = column[i];
    }
    return kept;
  }
}

/**
 * Bytes between columns: room for SIMD to overrun, and never a multiple of 4,096 in all, at which columns would compete for
 * the same cache sets. Where rows are short it is whole rows, so that several columns can be uploaded as one stack of images.
 */
function gapAfter(slots: number, rowLength: number): number {
  if (rowLength > 256) return COLUMN_GAP;
  const gap = Math.max(rowLength, MOST_LANES) * 4;
  return (slots * 4 + gap) % 4096 === 0 ? gap * 2 : gap;
}

/** The columns to keep for a layer whose kernels read these. */
export function columnsFor(reads: readonly ColumnName[], hasPlays: boolean): ColumnName[] {
  return STORED_COLUMNS.filter(
    (name) => (hasPlays || !COLUMNS[name].needsPlays) && (COLUMNS[name].kept === 'always' || reads.includes(name)),
  );
}

export function shiftColumn(column: Float32Array, count: number, by: number): void {
  for (let i = 0; i < count; i++) column[i] += by;
}

export function forgetLedges(columns: Columns, from: number, to: number): void {
  for (const name of LEDGE_COLUMNS) columns[name].fill(0, from, to);
}

/** The width of a near-square texture of this many slots: a power of two. */
export function rowLengthFor(slots: number): number {
  return Math.max(4, 2 ** Math.ceil(Math.log2(Math.max(1, slots)) / 2));
}
