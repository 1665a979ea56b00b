import type { Bounds } from 'pixi.js';
import type { Frame } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { linkPoints } from '../../../sim/links/points.ts';

/** Every line runs between two particles, or from one to the pointer, so the box needs no search. */
export function measureLinks(frame: Frame, bounds: Bounds, pose: PoseSettings): void {
  const { links } = frame.plan.source.look;
  if (links === 'none') return;
  const { hasPointer, pointerX, pointerY } = frame.world;
  linkPoints.gather(frame, pose, links);
  const { x, y, scale, count } = linkPoints;
  function include(atX: number, atY: number, margin: number): void {
    bounds.minX = Math.min(bounds.minX, atX - margin);
    bounds.minY = Math.min(bounds.minY, atY - margin);
    bounds.maxX = Math.max(bounds.maxX, atX + margin);
    bounds.maxY = Math.max(bounds.maxY, atY + margin);
  }
  for (let i = 0; i < count; i++) {
    // The soft edge takes up to a pixel more.
    const margin = (links.width * scale[i]) / 2 + 1;
    include(x[i], y[i], margin);
    if (hasPointer && Math.hypot(x[i] - pointerX, y[i] - pointerY) < links.pointer.distance * scale[i])
      include(pointerX, pointerY, margin);
  }
}
