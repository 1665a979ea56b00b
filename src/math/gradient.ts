import { hexToRgba } from './color.ts';
import type { Curve, Stop } from './curve.ts';

/** Stops whose values are `#rrggbb` or `#rrggbbaa`. */
export type Gradient = Stop<string>[];

/** The red, green, blue and alpha curves of a gradient, each from 0 to 1. */
export function gradientChannels(gradient: Gradient): Curve[] {
  return [0, 1, 2, 3].map((channel) =>
    gradient.map(([time, color, easing]): Stop<number> => [time, hexToRgba(color)[channel], easing]),
  );
}
