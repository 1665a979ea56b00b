/** The world's sides. The hot pass kills, and lists the strays that wrap, respawn or bounce here. */
import { respawn } from '../birth/emitter.ts';
import { KILL_BOX, STRAY_BOX, STRAY_COUNT } from '../hot-pass/layout.ts';
import type { LayerState } from '../layer.ts';
import { stepX, stepY } from '../step-code.ts';
import { isReported, radiusOf } from './body.ts';

/** Sides are numbered left, top, right, bottom: the low bit is the axis, and the outward sign is this. */
const OUTWARD = [-1, -1, 1, 1];

export function placeWalls({ walls, world, plan }: LayerState): void {
  const { margins } = plan.contacts;
  walls.set([0 - margins[0], 0 - margins[1], world.width + margins[2], world.height + margins[3]]);
}

/** Writes the hot pass's two boxes. Returns whether either has a side. */
export function writeEdgeBoxes({ walls, plan, store }: LayerState, killsInPass: boolean): boolean {
  const { modes, radius } = plan.contacts;
  const { floats } = store.workspace;
  let hasEdges = false;
  for (let side = 0; side < 4; side++) {
    const mode = modes[side];
    const open = OUTWARD[side] * Infinity;
    // The slack covers rounding to Float32. A stray that is not quite at the wall is simply let go.
    const inset = (mode === 'bounce' ? radius.min + radius.size : 0) + 0.01;
    floats[KILL_BOX + side] = mode === 'kill' && killsInPass ? walls[side] : open;
    floats[STRAY_BOX + side] = mode === 'none' || mode === 'kill' ? open : walls[side] - OUTWARD[side] * inset;
    hasEdges ||= mode !== 'none';
  }
  return hasEdges;
}

/** Whether a particle is past a side, and not heading back: one born outside may still fly in. */
export function isLeaving({ store, walls }: LayerState, index: number, side: number): boolean {
  const place = side & 1 ? store.y[index] : store.x[index];
  const move = side & 1 ? stepY(store.step[index]) : stepX(store.step[index]);
  return (place - walls[side]) * OUTWARD[side] > 0 && move * OUTWARD[side] >= 0;
}

export function meetEdges(layer: LayerState): void {
  const { strays, integers } = layer.store.workspace;
  const { modes } = layer.plan.contacts;
  for (let stray = 0; stray < integers[STRAY_COUNT]; stray++) {
    const index = strays[stray];
    for (let side = 0; side < 4; side++) {
      const mode = modes[side];
      if (mode === 'bounce') bounce(layer, index, side);
      else if (mode === 'wrap') wrap(layer, index, side);
      else if (mode === 'respawn' && isLeaving(layer, index, side) && layer.mask?.pixels.length !== 0)
        respawn(layer, index);
    }
    confine(layer, index);
  }
}

/** The step is left alone, so the particle is drawn coming in from outside, not flying across the world. */
function wrap({ store, walls }: LayerState, index: number, side: number): void {
  const axis = side & 1;
  const places = axis ? store.y : store.x;
  if ((places[index] - walls[side]) * OUTWARD[side] <= 0) return;
  const span = Math.max(1, walls[axis + 2] - walls[axis]);
  places[index] -= Math.floor((places[index] - walls[axis]) / span) * span;
}

function bounce(layer: LayerState, index: number, side: number): void {
  const { store } = layer;
  const { clamps, restitution, frictionAlong, frictionInto } = layer.plan.contacts;
  const vertical = (side & 1) === 1;
  const outward = OUTWARD[side];
  const wall = Math.fround(layer.walls[side] - outward * radiusOf(layer, index));
  const overshoot = ((vertical ? store.y[index] : store.x[index]) - wall) * outward;
  const into = vertical ? store.vy : store.vx;
  const speed = into[index] * outward;
  if (overshoot < 0 || (overshoot === 0 && !clamps) || speed < 0) return;

  const along = vertical ? store.vx : store.vy;
  along[index] = Math.sign(along[index]) * Math.max(0, Math.abs(along[index]) - frictionAlong) + 0;
  into[index] = 0 - outward * Math.max(0, speed - frictionInto) * restitution;
  // What wind or a shrinking world added to the overshoot was not flown, so it is not mirrored.
  const place = clamps ? wall : wall - outward * Math.min(overshoot, speed) * restitution;
  store.shiftTo(index, vertical ? store.x[index] : place, vertical ? place : store.y[index]);
  if (isReported(layer, speed))
    layer.impacts.add(store, index, speed, vertical ? 0 : -outward, vertical ? -outward : 0);
}

/** Puts a particle back inside the sides that bounce. Its velocity is left for the next tick's bounce. */
function confine(layer: LayerState, index: number): void {
  const { store, walls } = layer;
  const { modes } = layer.plan.contacts;
  const radius = radiusOf(layer, index);
  let x = store.x[index];
  let y = store.y[index];
  if (modes[0] === 'bounce') x = Math.max(x, walls[0] + radius);
  if (modes[1] === 'bounce') y = Math.max(y, walls[1] + radius);
  if (modes[2] === 'bounce') x = Math.min(x, walls[2] - radius);
  if (modes[3] === 'bounce') y = Math.min(y, walls[3] - radius);
  if (x !== store.x[index] || y !== store.y[index]) store.shiftTo(index, x, y);
}

/** Confines the particles from `from` on. */
export function confineToWalls(layer: LayerState, from: number): void {
  if (!layer.plan.contacts.modes.includes('bounce')) return;
  for (let i = from; i < layer.count; i++) confine(layer, i);
}
