import { findFeeds, parentsFirst } from '../../../effect/feeds.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';

/** Leaves out the hidden layers, but for those that a visible one gets its particles from. */
export function withoutIdleLayers(effect: Effect): Effect {
  const feeds = findFeeds(effect.layers);
  const isNeeded = effect.layers.map(({ visible }) => visible);
  for (const index of parentsFirst(effect.layers, feeds).toReversed())
    isNeeded[index] ||= feeds.some(({ parent, child }) => parent === index && isNeeded[child]);

  const kept = effect.layers.filter((_, index) => isNeeded[index]);
  const isKept = ({ layer }: { layer: string }): boolean => kept.some(({ name }) => name === layer);
  const layers = kept.map(
    (layer): Layer => ({
      ...layer,
      subEmitters: layer.subEmitters.filter(isKept),
      trail: isKept(layer.trail) ? layer.trail : { ...layer.trail, layer: '' },
    }),
  );
  return { ...effect, layers };
}
