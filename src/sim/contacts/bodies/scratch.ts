/**
 * Room for the solver's tables: objects whose typed arrays are all of one length. The layers take turns with them, and they
 * grow to the largest crowd. They lie in the compiled passes' memory where there is one.
 */
import { TABLES_AT } from './scratch-layout.ts';

type Values = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array;
type Kind = new (lengthOrBuffer: number | ArrayBuffer, at?: number, length?: number) => Values;

const CACHE_LINE = 64;
/** Room for about 18,000 bodies. Pages that are never touched take no physical memory. */
const LEAST_BYTES = 8 * 1024 * 1024;

/** In the order in which they lie in memory. */
const lengths = new Map<object, number>();

/** A WebAssembly memory, and the passes that run in it. */
export interface Shared {
  exports: WebAssembly.Exports;
  words: Int32Array<ArrayBuffer>;
  doubles: Float64Array;
}

/** Undefined where the browser refuses. */
type Open = (bytes: number) => Shared | undefined;

/** Undefined before `shareTables`, and again once they have outgrown what the browser allows. */
let shared: Shared | undefined;
let open: Open;

export const sharedMemory = (): Shared | undefined => shared;

export function shareTables(openMemory: Open): void {
  open = openMemory;
  layOut();
}

const roomFor = (count: number): number => Math.ceil(count * 1.25) + 64;

function arraysOf(table: object): [string, Values][] {
  return Object.entries(table).filter(([, values]) => ArrayBuffer.isView(values));
}

/** Lengthens a table, and keeps what it holds. Every array of every table may be replaced, so hold none across this. */
export function reserve(table: object, least: number): void {
  if (least <= (lengths.get(table) ?? 0)) return;
  const length = roomFor(least);
  lengths.set(table, length);
  if (shared) layOut();
  for (const [name, values] of shared ? [] : arraysOf(table)) {
    const larger = new (values.constructor as Kind)(length);
    larger.set(values);
    Object.assign(table, { [name]: larger });
  }
}

/** Puts the arrays one after the other in a memory. If there is none for them, they stay where they are. */
function layOut(): void {
  let end = TABLES_AT;
  const moves = [...lengths].flatMap(([table, length]) =>
    arraysOf(table).map(([name, values]) => {
      const at = end;
      end += Math.ceil((length * values.BYTES_PER_ELEMENT) / CACHE_LINE) * CACHE_LINE;
      return { table, name, values, at, length };
    }),
  );
  // Not `grow`: once any buffer has been detached, V8 runs all of the page's typed arrays up to a tenth slower.
  if (end > (shared?.words.byteLength ?? 0)) shared = open(Math.max(LEAST_BYTES, end * 2));
  if (!shared) return;
  const { buffer } = shared.words;
  // Within a memory arrays only move up, so from the last to the first none is written over before it has moved.
  for (const { table, name, values, at, length } of moves.reverse()) {
    const moved = new (values.constructor as Kind)(buffer, at, length);
    if (values.buffer !== buffer || values.byteOffset !== at) moved.set(values);
    Object.assign(table, { [name]: moved });
  }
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
