import { random, Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';

/** Where a particle lies, from 0 to 1, in the ranges of radius, mass and drawn size. */
export function bulkOf({ seed, store }: LayerState, index: number): number {
  return random(streamSeed(seed, Stream.bulk), store.columns.id[index]);
}

export function radiusOf(layer: LayerState, index: number): number {
  const { min, size } = layer.plan.contacts.radius;
  return size === 0 ? min : min + size * bulkOf(layer, index);
}

export function massOf(layer: LayerState, index: number): number {
  const { min, size } = layer.plan.contacts.mass;
  return size === 0 ? min : min + size * bulkOf(layer, index);
}
