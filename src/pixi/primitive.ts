import type { Look } from '../effect/schema/document.ts';
import { OnDemand } from './on-demand.ts';

/** Below this many particles there is nothing to save, and one program fewer to compile. */
export const POINTS_FROM = 1000;

/** Loaded for the first layer that has so many. Without it, quads draw the same picture. */
export const pointDrawing = new OnDemand(() => import('./points.ts'));

/** The most that scale, variation and the size factor can enlarge a particle by. */
export function largestScale({ scale, vary, sizeFactor }: Look): number {
  return (
    (Math.max(...scale.map((stop) => stop[1])) + Math.max(vary.startScale, vary.endScale)) * Math.max(...sizeFactor)
  );
}

/** The longest diagonal that a particle can have, in the layer's pixels. */
export function largestDiagonal(look: Look): number {
  return look.stretch > 0 ? Infinity : Math.hypot(...look.size) * largestScale(look);
}
