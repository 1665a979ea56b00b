/** A layer on its way from one effect to another, with all that it needs. */

import { EffectError } from '../../../effect/error.ts';
import { findFeeds } from '../../../effect/feeds.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { parseJsonText } from '../../../effect/json-text.ts';
import { choice, type GroupParam, group, list, text } from '../../../effect/param.ts';
import { parseEffect } from '../../../effect/parse.ts';
import { read } from '../../../effect/read.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { subEmittersParam } from '../../../effect/schema/emit.ts';
import { compactEffect } from '../../../effect/write.ts';
import { imageNamesOf } from '../../shared/images/unused.ts';
import { type Births, feedsInto } from './feed-edits.ts';

export interface LayerClip {
  /** The layer that was copied. */
  name: string;
  /** How its parents, which stayed behind, gave birth to it. */
  parents: (Births & { name: string })[];
  /** It and the layers that it feeds, with their images, inputs and obstacles, in the world that they were made for. */
  effect: Effect;
}

/** The first key of a clip's text, which tells it from a whole effect. */
const MARK = 'flurryLayer';

export const entriesNamed = <Value>(table: Record<string, Value>, names: string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)));

export function clipLayer(effect: Effect, index: number): LayerClip {
  const family = new Set([index]);
  const feeds = findFeeds(effect.layers);
  for (const parent of family) for (const feed of feeds) if (feed.parent === parent) family.add(feed.child);
  const layers = effect.layers.filter((_, at) => family.has(at));
  const parents = feedsInto(withInputsFixed(effect), index).map(({ parent, on, count, chance, inherit }) => ({
    name: effect.layers[parent].name,
    on,
    count,
    chance,
    inherit,
  }));
  return {
    name: effect.layers[index].name,
    parents,
    effect: {
      ...effect,
      layers,
      images: entriesNamed(effect.images, layers.flatMap(imageNamesOf)),
      inputs: entriesNamed(
        effect.inputs,
        layers.flatMap(({ bindings }) => bindings.map(({ input }) => input)),
      ),
      obstacles: layers.some(({ sharedObstacles }) => sharedObstacles) ? effect.obstacles : [],
    },
  };
}

export function writeClip({ name, parents, effect }: LayerClip): string {
  return JSON.stringify({ [MARK]: name, parents, effect: compactEffect(effect) });
}

export const isClipText = (pasted: string): boolean => new RegExp(`^\\s*\\{\\s*"${MARK}"`).test(pasted);

const { count, chance, inherit } = (subEmittersParam.item as GroupParam).fields;
const parentsParam = list(
  group('', {
    name: text('', ''),
    on: choice(['death', 'birth', 'impact', 'flight'], ''),
    // A trail's rate need not be whole.
    count: { ...count, whole: false } as typeof count,
    chance,
    inherit,
  }),
  [0, Infinity],
  '',
);

/** @throws {EffectError} */
export function readClip(pasted: string): LayerClip {
  const given = parseJsonText(pasted) as Record<string, unknown>;
  const effect = parseEffect(given.effect);
  const layer = effect.layers.find(({ name }) => name === given[MARK]);
  if (!layer) throw new EffectError('', 'It is damaged. Copy the layer again.');
  return { name: layer.name, parents: read(given.parents, parentsParam, 'parents') as LayerClip['parents'], effect };
}
