import type { Bounds } from 'pixi.js';
import type { LayerState } from '../sim/layer.ts';
import { stepX, stepY } from '../sim/step-code.ts';
import { largestScale } from './primitive.ts';

/** A box that holds every drawn particle. It walks the store, so it runs only when a filter or the host asks. */
export function measureLayer(layer: LayerState, tickRate: number, lag: number, bounds: Bounds): void {
  const { x, y, step, count } = layer.store;
  if (count === 0) {
    bounds.set(0, 0, 0, 0);
    return;
  }
  const { look } = layer.plan.source;
  const tail = lag + look.stretch * tickRate;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < count; i++) {
    const tailX = x[i] - stepX(step[i]) * tail;
    const tailY = y[i] - stepY(step[i]) * tail;
    left = Math.min(left, x[i], tailX);
    top = Math.min(top, y[i], tailY);
    right = Math.max(right, x[i], tailX);
    bottom = Math.max(bottom, y[i], tailY);
  }

  const turns =
    look.align !== 'none' ||
    look.endRotation !== 'none' ||
    [look.stretch, ...look.rotation, ...look.spin].some(Boolean);
  const [reachX, reachY] = look.size.map(
    (side) => ((turns ? Math.hypot(...look.size) : side) * largestScale(look)) / 2,
  );
  const sway = look.sway.distance * 2;
  bounds.set(left - reachX - sway, top - reachY, right + reachX + sway, bottom + reachY);
}
