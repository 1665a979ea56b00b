/**
 * A rocket sets off a chain of thousands of particles, so a small count is a rocket now and then, and an empty stage
 * between. Splitting each chain into many smaller ones keeps the count, and makes it level.
 */
import { findFeeds } from '../../../effect/feeds.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { trailParam } from '../../../effect/schema/emit.ts';

/** With this many of a layer's chains under way at once, the count swings by about a tenth. */
const WANTED_CHAINS = 40;
/** The particles that start the added chains may come to this share of the count. More would be another effect. */
const MOST_ADDED = 0.2;
const HIGHEST_TRAIL_RATE = trailParam.fields.rate.kind === 'number' ? trailParam.fields.rate.limits[1] : Infinity;

/** Into how many each layer's particles are to be split, where `alive` has each layer's count without that. */
export function chooseSplits({ layers }: Effect, alive: number[]): number[] {
  const parents = new Set(findFeeds(layers).map(({ parent }) => parent));
  const total = alive.reduce((sum, count) => sum + count, 0);
  const wanted = Math.min(WANTED_CHAINS, (MOST_ADDED * total) / parents.size);
  return alive.map((count, index) => (parents.has(index) && count > 0 ? Math.max(1, wanted / count) : 1));
}

/** Scales what each particle sets off, by `ratioFor` the layer that it feeds. Counts are whole, so a chance makes up the fraction. */
export function scaleFeeds(layer: Layer, ratioFor: (name: string) => number): Layer {
  const subEmitters = layer.subEmitters.map((feed) => {
    const ratio = ratioFor(feed.layer);
    const mean = feed.count * feed.chance * ratio;
    const count = Math.ceil(Math.max(mean, feed.count * Math.min(1, ratio)));
    return ratio === 1 || count === 0 ? feed : { ...feed, count, chance: mean / count };
  });
  const { trail } = layer;
  if (trail.layer === '') return { ...layer, subEmitters };
  return {
    ...layer,
    subEmitters,
    trail: { ...trail, rate: Math.min(HIGHEST_TRAIL_RATE, trail.rate * ratioFor(trail.layer)) },
  };
}
