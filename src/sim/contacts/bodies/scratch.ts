/**
 * Room for the solver's tables: objects whose typed arrays are all of one length. The layers take turns with them, and they
 * grow to the largest crowd. They lie in the compiled passes' memory where there is one.
 */
import { TABLES_AT } from './scratch-layout.ts';

type Values = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array;
type Kind = new (lengthOrBuffer: number | ArrayBuffer, at?: number, length?: number) => Values;

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

/** In the order in which they lie in memory. */
const lengths = new Map<object, number>();

/** A WebAssembly memory, and the views through which the tables' fields are handed to and fro. */
export interface Shared {
  memory: WebAssembly.Memory;
  words: Int32Array;
  doubles: Float64Array;
}

/** Undefined before `moveTablesInto`, and again once they have outgrown what the browser allows. */
let shared: Shared | undefined;

export const sharedMemory = (): Shared | undefined => shared;

const roomFor = (count: number): number => Math.ceil(count * 1.25) + 64;

function arraysOf(table: object): [string, Values][] {
  return Object.entries(table).filter(([, values]) => ArrayBuffer.isView(values));
}

/** Lengthens a table, and keeps what it holds. Every array of every table may be replaced, so hold none across this. */
export function reserve(table: object, least: number): void {
  if (least <= (lengths.get(table) ?? 0)) return;
  const length = roomFor(least);
  lengths.set(table, length);
  if (shared) moveTablesInto(shared.memory);
  for (const [name, values] of shared ? [] : arraysOf(table)) {
    const larger = new (values.constructor as Kind)(length);
    larger.set(values);
    Object.assign(table, { [name]: larger });
  }
}

/** If the memory cannot grow enough, they stay where they are. */
export function moveTablesInto(memory: WebAssembly.Memory): void {
  let end = TABLES_AT;
  const moves = [...lengths].flatMap(([table, length]) =>
    arraysOf(table).map(([name, values]) => {
      const at = end;
      end += Math.ceil((length * values.BYTES_PER_ELEMENT) / CACHE_LINE) * CACHE_LINE;
      // Growing empties the views of a memory, so their places are noted first.
      const old = { values, isInside: values.buffer === memory.buffer, at: values.byteOffset, length: values.length };
      return { table, name, at, length, old };
    }),
  );
  try {
    memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)));
  } catch {
    shared = undefined;
    return;
  }
  const { buffer } = memory;
  // Arrays only move up, so from the last to the first none is written over before it has moved.
  for (const { table, name, at, length, old } of moves.reverse()) {
    const Kind = old.values.constructor as Kind;
    const moved = new Kind(buffer, at, length);
    if (!old.isInside) moved.set(old.values);
    else if (old.at !== at) moved.set(new Kind(buffer, old.at, old.length));
    Object.assign(table, { [name]: moved });
  }
  shared = { memory, words: new Int32Array(buffer), doubles: new Float64Array(buffer) };
}

/** The first `count` entries of a table, kept while another layer uses it. */
export class TableCopy {
  private readonly table: { count: number } & Record<string, Values>;
  private readonly arrays: [string, Values][];
  private count = 0;

  constructor(table: { count: number }) {
    this.table = table as typeof this.table;
    this.arrays = arraysOf(table).map(([name, values]) => [name, values.slice(0, 0)]);
  }

  save(): void {
    const { table } = this;
    const { count } = table;
    this.count = count;
    for (const array of this.arrays) {
      const [name, values] = array;
      if (values.length < count) array[1] = new (values.constructor as Kind)(roomFor(count));
      array[1].set(table[name].subarray(0, count));
    }
  }

  restore(): void {
    const { table, count } = this;
    table.count = count;
    for (const [name, values] of this.arrays) table[name].set(values.subarray(0, count));
  }
}
