import { random, Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';

/** Where a particle lies, from 0 to 1, in the ranges of radius, mass and drawn size. */
export function bulkOf({ seed, store }: LayerState, index: number): number {
  return random(streamSeed(seed, Stream.bulk), store.columns.id[index]);
}

export function radiusOf(layer: LayerState, index: number): number {
  const { min, size } = layer.plan.contacts.radius;
  const scale = layer.moment.hasPlays ? layer.store.columns.scale[index] : 1;
  return (size === 0 ? min : min + size * bulkOf(layer, index)) * scale;
}

export function largestRadius({ plan, world }: LayerState): number {
  return (plan.contacts.radius.min + plan.contacts.radius.size) * world.largestScale;
}
