/** Counts each emitter's particles in a layer, and grows the layer's capacity to suit. */
import { LIMITS } from '../effect/limits.ts';
import type { Emission } from './emitter-state.ts';
import type { LayerState } from './layer.ts';

export function kill(layer: LayerState, slot: number): void {
  layer.store.kill(slot);
  if (!layer.moment.hasPlays) return;
  const row = layer.rowOf(slot);
  if (--layer.aliveByRow[row] > 0) return;
  const { rows, emptied } = layer.world;
  if (rows[row].asleepSince !== undefined) emptied.push(rows[row]);
}

/** Removes up to this many of an emitter's particles, evenly spaced, with no death reported. */
export function thin(layer: LayerState, emission: Emission, surplus: number): void {
  if (surplus === Infinity) layer.remote?.clear();
  if (surplus <= 0 || layer.countOf(emission) === 0) return;
  layer.recall();
  const { store } = layer;
  const count = layer.countOf(emission);
  const removed = Math.min(surplus, count);
  for (let slot = 0, owed = 0; slot < store.used - layer.unlaunched; slot++) {
    if (!store.isAlive(slot) || layer.rowOf(slot) !== emission.emitter.row) continue;
    owed += removed;
    if (owed < count) continue;
    owed -= count;
    kill(layer, slot);
  }
  store.motionRevision++;
}

/** Counts each emitter's particles anew. */
export function recount(layer: LayerState): void {
  const { store, world } = layer;
  if (!layer.moment.hasPlays) return;
  for (const emitter of world.emitters) world.wake(emitter);
  layer.aliveByRow.fill(0);
  for (let slot = 0; slot < store.used; slot++) if (store.isAlive(slot)) layer.aliveByRow[layer.rowOf(slot)]++;
}

/** Keeps an `auto` layer's capacity at twice what it is about to hold, as far as the limit for all layers allows. */
export function growCapacity(layer: LayerState, births: number, layers: LayerState[]): void {
  const wanted = Math.ceil(2 * (layer.count + Math.max(0, births)));
  if (wanted <= layer.capacity || layer.plan.source.capacity !== 'auto') return;
  layer.capacity = Math.min(wanted, layer.capacity + spareCapacity(layers));
}

export function spareCapacity(layers: LayerState[]): number {
  return layers.reduce<number>((left, { capacity }) => left - capacity, LIMITS.capacity);
}
