/** Pixels. A shorter leap would not show as a streak. */
export const SHORTEST_LEAP = 2;

/**
 * Whether a particle that is (dx, dy) from where its step should have taken it has been put there: by a wrap, or by a
 * program. A step is good to 0.4%, and contacts round it again.
 */
export function isLeap(dx: number, dy: number, stepX: number, stepY: number, spareSteps = 0): boolean {
  return Math.abs(dx) + Math.abs(dy) > (Math.abs(stepX) + Math.abs(stepY)) * (spareSteps + 1 / 8) + SHORTEST_LEAP;
}
