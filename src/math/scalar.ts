export type Pair = [number, number];

export const TAU = Math.PI * 2;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** The larger of a number and 0, without a branch, for loops in which one could not be predicted. */
export function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Removes the rounding error of a unit conversion, so that 0.1 s at 30 Hz is exactly 3 ticks. */
export function snap(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-7 ? whole : value;
}
