/**
 * The WebAssembly memories that all stores share. Browsers allow only a few, so there are two: a small one that
 * suffices for most pages, and a large one for the rest. Neither grows, since that would empty every array that a
 * program holds. Pages that are never touched take no physical memory.
 */
import type { Table } from '../../math/kernel-language.ts';
import { SIMD_MODULE } from './binary.generated.ts';
import { type Block, FreeList } from './free-list.ts';
import { INPUT_WRITERS } from './inputs.generated.ts';
import { HEAP_AT, MOST_LANES } from './layout.ts';
import { compileModule, createMemory } from './webassembly.ts';
import { Workspace } from './workspace.ts';

const MEGABYTE = 1024 * 1024;
/** The large one holds the most particles that an effect may have. A phone that refuses it is asked for less. */
const SIZES = [[32 * MEGABYTE], [1024 * MEGABYTE, 256 * MEGABYTE]];
/** Room that stores leave in a memory, for their tables. */
const TABLE_ROOM = 4 * MEGABYTE;

type SimdKernel = (columns: number, from: number, to: number) => void;

export class Heap {
  readonly buffer: ArrayBuffer;
  readonly floats: Float32Array;
  readonly words: Int32Array;
  readonly workspace: Workspace;
  /** By `Kernel.number`. */
  readonly kernels: SimdKernel[] = [];
  readonly inputWriters = INPUT_WRITERS;
  /** See `assembly/lanes.ts`. */
  readonly pack: (first: number, stride: number, columns: number, used: number) => number;
  /** Set when a table found no room, for the caller to see and clear. */
  lacksTable = false;

  private readonly free: FreeList;
  private readonly tables = new WeakMap<Table, number>();
  private readonly collected = new FinalizationRegistry((block: Block) => this.free.giveBack(block));

  constructor(module: WebAssembly.Module, bytes: number) {
    const memory = createMemory(bytes);
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    this.buffer = memory.buffer;
    this.floats = new Float32Array(this.buffer);
    this.words = new Int32Array(this.buffer);
    this.workspace = new Workspace(this.buffer);
    for (let number = 0; `kernel${number}` in exports; number++)
      this.kernels.push(exports[`kernel${number}`] as SimdKernel);
    this.pack = exports.pack as Heap['pack'];
    this.free = new FreeList(HEAP_AT, bytes);
  }

  /** Room for a store, which is free again after `release`, or once `owner` has been collected. */
  allocate(bytes: number, owner: object): Block | undefined {
    const block = this.take(bytes, owner);
    const spare = block && this.free.take(TABLE_ROOM);
    if (spare) this.free.giveBack(spare);
    else if (block) this.release(block);
    return spare && block;
  }

  release(block: Block): void {
    if (this.collected.unregister(block)) this.free.giveBack(block);
  }

  /** The address of this memory's copy of a table, which is made once and lasts as long as the table. */
  addressOf(table: Table): number {
    const known = this.tables.get(table);
    if (known !== undefined) return known;
    const block = this.take(table.byteLength + MOST_LANES * 8, table);
    this.lacksTable ||= !block;
    if (!block) return 0;
    this.floats.set(table, block.at / 4);
    this.tables.set(table, block.at);
    return block.at;
  }

  private take(bytes: number, owner: object): Block | undefined {
    const block = this.free.take(bytes);
    if (block) this.collected.register(owner, block, block);
    return block;
  }
}

/** Null once compiling has failed: a CSP forbids it, or the engine has no SIMD. */
let compiled: WebAssembly.Module | null | undefined;
/** Held weakly, so that a memory goes back to the system with its last store. Null where the browser refused one. */
const heaps: (WeakRef<Heap> | null | undefined)[] = [];

function heapAt(place: number): Heap | undefined {
  const held = heaps[place]?.deref();
  if (held || heaps[place] === null) return held;
  if (compiled === undefined) compiled = compileModule(SIMD_MODULE);
  for (const bytes of SIZES[place]) {
    try {
      const heap = compiled ? new Heap(compiled, bytes) : undefined;
      heaps[place] = heap ? new WeakRef(heap) : null;
      return heap;
    } catch {
      heaps[place] = null;
    }
  }
  return undefined;
}

/** Undefined where the store must live in a plain buffer, and run as JavaScript. */
export function allocateShared(bytes: number, owner: object): { heap: Heap; block: Block } | undefined {
  for (const [place, sizes] of SIZES.entries()) {
    const heap = bytes < sizes[0] ? heapAt(place) : undefined;
    const block = heap?.allocate(bytes, owner);
    if (heap && block) return { heap, block };
  }
  return undefined;
}
