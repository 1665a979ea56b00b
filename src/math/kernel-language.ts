/**
 * What a kernel needs beyond plain arithmetic. A kernel is a function for one particle that `translator/` turns into
 * SIMD, JavaScript and GLSL; docs/architecture.md says what it may contain. There a `number` is a Float32.
 */

/** A 32-bit integer, whose sums wrap. Bit operations give one, and `int` and `float` convert. */
export type Int = number;

/** Numbers that a kernel reads by index. Nothing checks the index. */
export type Table = Float32Array;

/** Stands for an endless time or an open side, since shaders need not support Infinity. */
export const HUGE = 1e30;

/** Rounds towards zero. */
export function int(value: number): Int {
  return value | 0;
}

export function float(value: Int): number {
  return value;
}

const floats = new Float32Array(1);
const words = new Int32Array(floats.buffer);

export function bitsOf(value: number): Int {
  floats[0] = value;
  return words[0];
}

export function floatOf(bits: Int): number {
  words[0] = bits;
  return floats[0];
}

/**
 * The low 22 bits of a whole number, in two's complement. Adding 1.5 × 2^23 leaves them at the end of the Float32,
 * which is one instruction where `int` is seven.
 */
export function lowBitsOf(whole: number): Int {
  return bitsOf(whole + 12_582_912);
}

/** Puts a particle on a numbered list, for the kernel's caller to deal with. */
export function addToList(_particle: object, _list: number): void {
  throw new Error('Only a translated kernel has lists.');
}

/** Writes entry 2 × `index` and the next, in a kernel that fills a table. */
export function writePair(_table: Table, _first: number, _second: number): void {
  throw new Error('Only a translated kernel fills a table.');
}
