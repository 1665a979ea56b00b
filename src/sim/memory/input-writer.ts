import type { Moment } from '../../effect/columns.ts';
import type { Table } from '../../math/kernel-language.ts';

/** Where a kernel's inputs go: a WebAssembly memory, or a shader's uniforms. Both arrays view the same words. */
export interface InputTarget {
  readonly floats: Float32Array;
  readonly words: Int32Array | Uint32Array;
  addressOf(table: Table): number;
}

/** Copies what a kernel uses of its arguments to the words from `at`. */
export type InputWriter = (target: InputTarget, at: number, settings: unknown, moment: Moment) => void;
