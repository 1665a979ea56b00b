/** A particle dies at a moment within its last tick, and is reported where it was then. */

import { HUGE } from '../../math/kernel-language.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { kill } from '../census.ts';
import { DEATH_CAUSES } from '../events.ts';
import type { LayerState } from '../layer.ts';
import { radiusOf } from './body.ts';

/** A packed step is this near to the true one. */
const STEP_ERROR = 0.004;

/** How far a particle has got when it is found dead: to the end of the tick, to the end of its life, or to an obstacle. */
export type Ending = 'tick' | 'life' | 'obstacle';

export function die(layer: LayerState, slot: number, ending: Ending): void {
  const { plan, world, store } = layer;
  // Between ticks a listener may still be set, before the tick that reports it.
  if (plan.reportsDeaths || world.wantsDeaths || !world.isTicking) {
    const cause = ending === 'obstacle' ? ending : goBackToDeath(layer, slot, ending);
    layer.deaths.add(store.columns, slot, DEATH_CAUSES.indexOf(cause), 0, 0);
  } else if (layer.tails && ending !== 'obstacle') goBackToDeath(layer, slot, ending);
  if (layer.tails) layer.ribbons?.endTail(layer, layer.tails, slot);
  kill(layer, slot);
}

/** Ticks since a particle's life ended, or a negative number. One that heads for a target arrives as its last tick ends. */
export function ticksPastLife({ store, moment, plan }: LayerState, slot: number): number {
  const age = Math.fround(moment.now - store.columns.born[slot]);
  const past = age - store.columns.life[slot];
  return Math.min(past, plan.target?.release === HUGE ? 0 : Math.min(age, 1));
}

/** Where velocity and wind account for the packed step, they give it exactly. */
function exactly(packed: number, move: number): number {
  return Math.abs(move - packed) <= Math.abs(packed) * STEP_ERROR ? move : packed;
}

/** Ticks since a particle left by one of an axis's sides, or -1. The axis is 0 or 1, and `place` is within the world's sides. */
function ticksPastSide({ plan, walls }: LayerState, axis: number, place: number, move: number): number {
  const low = axis ? walls.top : walls.left;
  const high = axis ? walls.bottom : walls.right;
  const past = place < low ? place - low : place > high ? place - high : 0;
  const mode = plan.contacts.modes[past < 0 ? axis : axis + 2];
  if (past === 0 || past * move < 0 || (mode !== 'kill' && mode !== 'respawn')) return -1;
  return move === 0 ? 0 : past / move;
}

/** A last tick skips the sides that bounce, and one that has wrapped may have died before it did. */
function keepInside(layer: LayerState, slot: number, axis: number, place: number): number {
  const { walls, plan } = layer;
  const { modes, clamps, restitution } = plan.contacts;
  const low = axis ? walls.top : walls.left;
  const high = axis ? walls.bottom : walls.right;
  const radius = radiusOf(layer, slot);
  const mirrored = clamps ? 0 : restitution;
  if (modes[axis] === 'bounce' && place < low + radius)
    return Math.min(high, low + radius + (low + radius - place) * mirrored);
  if (modes[axis + 2] === 'bounce' && place > high - radius)
    return Math.max(low, high - radius - (place - high + radius) * mirrored);
  if (place < low && modes[axis + 2] === 'wrap') return place + high - low;
  return place > high && modes[axis] === 'wrap' ? place - high + low : place;
}

function goBackToDeath(layer: LayerState, slot: number, ending: Ending): 'age' | 'edge' {
  const { store, moment } = layer;
  const { x, y, vx, vy, step, born, scale } = store.columns;
  const size = moment.hasPlays ? scale[slot] : 1;
  const moveX = exactly(stepX(step[slot]), vx[slot] + moment.driftX * size);
  const moveY = exactly(stepY(step[slot]), vy[slot] + moment.driftY * size);
  const inX = x[slot] - moment.scrollX;
  const inY = y[slot] - moment.scrollY;
  const pastLife = ending === 'life' ? 0 : ticksPastLife(layer, slot);
  const pastSide = Math.max(ticksPastSide(layer, 0, inX, moveX), ticksPastSide(layer, 1, inY, moveY));
  const back = Math.max(0, pastLife, Math.min(pastSide, moment.now - born[slot], 1));
  x[slot] = keepInside(layer, slot, 0, inX - moveX * back) + moment.scrollX;
  y[slot] = keepInside(layer, slot, 1, inY - moveY * back) + moment.scrollY;
  return pastLife >= 0 && pastLife >= pastSide ? 'age' : 'edge';
}
