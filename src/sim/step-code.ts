/**
 * A particle's step is how far it moved in the last tick. Drawing goes back along it to interpolate, and aligns to it.
 * Both axes share one word, each as the upper half of its Float32 (a bfloat16): the error is at most 0.4% of
 * a step, and one column is uploaded where previous positions would take two.
 */
const floats = new Float32Array(2);
const words = new Int32Array(floats.buffer);
const HALF_UNIT = 0x8000;
const UPPER_HALF = ~0xffff;

export function packStep(dx: number, dy: number): number {
  floats[0] = dx;
  floats[1] = dy;
  return ((words[0] + HALF_UNIT) >>> 16) | ((words[1] + HALF_UNIT) & UPPER_HALF);
}

export function stepX(step: number): number {
  words[0] = step << 16;
  return floats[0];
}

export function stepY(step: number): number {
  words[0] = step & UPPER_HALF;
  return floats[0];
}
