/**
 * A particle's step is how far it moved in the last tick. Drawing goes back along it to interpolate, and aligns to it.
 * Both axes share one word, each as the upper half of its Float32 (a bfloat16): the error is at most 0.4% of
 * a step, and one column is uploaded where previous positions would take two.
 */
import { bitsOf, floatOf, type Int } from './kernel-language.ts';

const HALF_UNIT = 0x8000;
const UPPER_HALF = 0xffff << 16;

export function packStep(dx: number, dy: number): Int {
  return ((bitsOf(dx) + HALF_UNIT) >>> 16) | ((bitsOf(dy) + HALF_UNIT) & UPPER_HALF);
}

export function stepX(step: Int): number {
  return floatOf(step << 16);
}

export function stepY(step: Int): number {
  return floatOf(step & UPPER_HALF);
}
