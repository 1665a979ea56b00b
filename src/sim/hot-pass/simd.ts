import { HOT_PASS_HEX } from './binary.generated.ts';

/** See `assembly/hot-pass.ts`. */
export type SimdMove = (from: number, to: number, write: number, stride: number, columns: number) => number;

const PAGE_BYTES = 65_536;

/** Null once compiling has failed: a CSP forbids it, or the engine has no SIMD. */
let compiled: WebAssembly.Module | null | undefined;

function compile(): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(
      Uint8Array.from(HOT_PASS_HEX.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
    );
  } catch {
    return null;
  }
}

/**
 * A buffer with the SIMD kernel bound to it, or undefined where the twin must run instead.
 * Each store has a memory of its own, which never grows: views stay valid, and the garbage collector frees it.
 */
export function allocateSimd(bytes: number): { buffer: ArrayBuffer; move: SimdMove } | undefined {
  if (compiled === undefined) compiled = compile();
  if (!compiled) return undefined;
  try {
    const pages = Math.ceil(bytes / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
    return { buffer: memory.buffer, move: exports.move as SimdMove };
  } catch {
    // Browsers cap the number of memories, since each reserves gigabytes of address space.
    return undefined;
  }
}
