/** The built-in textures that are made for ribbons. Each gives the alpha at a place from -1 to 1. The head is on the right. */
import { clouds, smooth } from './noise.ts';

/** A thin core in a wide glow, the same all along. */
export function beamAt(_x: number, y: number): number {
  return Math.min(1, Math.exp(-((y / 0.16) ** 2)) + 0.42 * Math.max(0, 1 - Math.abs(y)) ** 2.2);
}

/** Long fibres that weave a little. The left side joins on to the right, so it tiles. */
export function wispsAt(x: number, y: number): number {
  const across = y + 0.45 * (clouds(21, x + 1, (y + 1) * 0.6, 2) - 0.5);
  // A circle through the noise comes back to where it began.
  const fibres = clouds(22, 1 + 0.12 * Math.cos(x * Math.PI), (across + 2) * 3.2 + 0.12 * Math.sin(x * Math.PI));
  return (1 - y * y) ** 2 * smooth(fibres * 2.6 - 0.5);
}

/** A keen edge along the top, and streaks that trail off below it. */
export function bladeAt(x: number, y: number): number {
  const depth = (y + 1) / 2;
  const streaks = clouds(23, (x + 1) * 0.35, depth * 9);
  const body = (1 - depth) ** 1.4 * smooth(streaks * 2.6 - 0.15 - depth * 0.9 + x * 0.3);
  return smooth(depth * 28 - 0.3) * Math.min(1, body + Math.exp(-(((depth - 0.06) / 0.07) ** 2)));
}
