import { Line } from '../../../sim/links/lines.ts';

/** For drawers that give a line one colour. `at` is where the line starts in `values`. */
export function meanColor(values: Float32Array, at: number): number {
  const from = values[at + Line.fromColor];
  const to = values[at + Line.toColor];
  // The bits that both have, and half of the rest. The mask keeps a channel's lowest bit out of the next channel.
  return (from & to) + (((from ^ to) & 0xfefefe) >> 1);
}

/** From 0xRRGGBB to Pixi's 0xBBGGRR, or back. */
export function swapRedAndBlue(color: number): number {
  return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}
