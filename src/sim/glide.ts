/**
 * Gliding: on most ticks a plain layer only moves its particles. Ages are counted once for all, in `store.unaged`,
 * and the dead stay in their slots, hidden by the shader, until the next full pass. Nothing shifts, so the pass
 * and the upload touch little more than half the memory. From outside it cannot be told from a full pass on every tick.
 */

import { hasBurstToFire } from './birth/schedule.ts';
import type { LayerState } from './layer.ts';
import { packStep } from './step-code.ts';
import { shiftColumn } from './store.ts';
import { sweep } from './sweep.ts';

/** Full passes in a mean lifetime. On average, 1 / (2 × this) of the slots hold the dead. */
const PASSES_PER_LIFE = 12;
const LONGEST_GLIDE = 64;
/** Whoever reads the columns will probably read them again, and one full pass is cheaper than gliding and catching up. */
const WATCHED_TICKS = 120;

/** Whether this tick may glide. Call it once for each tick. */
export function startsGlide(layer: LayerState): boolean {
  const { store, plan, world } = layer;
  const { life } = plan.launch;
  if (layer.watchedTicks > 0) layer.watchedTicks--;
  if (!plan.canGlide || world.wantsImpacts || layer.watchedTicks > 0) return false;
  if (store.unaged + 1 >= Math.min(LONGEST_GLIDE, (life.min + life.size / 2) / PASSES_PER_LIFE)) return false;
  // The dead must never take the room of a birth.
  return life.min === Infinity || store.count + mostBirths(layer) <= Math.min(plan.limit, store.slots);
}

/** An upper bound on the births of this tick. */
function mostBirths(layer: LayerState): number {
  const { perTick, perPixel, bursts } = layer.plan.emission;
  const { movedX, movedY } = layer.world;
  const streamed = perTick + perPixel * (Math.abs(movedX) + Math.abs(movedY));
  let births = streamed > 0 ? streamed + 4 : 0;
  for (let index = 0; index < bursts.length; index++) {
    const burst = bursts[index];
    // A tick may touch two loops.
    if (hasBurstToFire(layer, burst, 2)) births += 2 * burst.count * Math.min(burst.times, 1 / burst.interval + 1);
  }
  return births;
}

/** Makes the columns say what they would after a full pass: true ages, and only the living. */
export function catchUp(layer: LayerState): void {
  const { store } = layer;
  if (store.unaged === 0) return;
  shiftColumn(store.age, store.count, store.unaged);
  store.unaged = store.staleAgesFrom = 0;
  const { step, vx, vy } = store;
  for (let i = 0; layer.plan.impliesStep && i < store.count; i++)
    step[i] = packStep(vx[i] + layer.driftX, vy[i] + layer.driftY);
  sweep(layer, 0, false);
}

/** Brings the store up to date for someone outside the engine. Places and the count need none where nothing dies of age. */
export function observe(layer: LayerState, wantsMoreThanPlaces: boolean): void {
  if (layer.world.readsByCopy) layer.remote?.readBack();
  else {
    layer.homeTicks = WATCHED_TICKS;
    layer.recall();
  }
  if (wantsMoreThanPlaces || layer.plan.launch.life.min < Infinity) stopGliding(layer);
}

export function stopGliding(layer: LayerState): void {
  layer.watchedTicks = WATCHED_TICKS;
  catchUp(layer);
}
