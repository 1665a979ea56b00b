/** The sub-emitters and trails that give birth to a layer's particles. */

import { emitsByItself } from '../../../effect/emits.ts';
import { EffectError } from '../../../effect/error.ts';
import { type Feed, findFeeds, parentsFirst } from '../../../effect/feeds.ts';
import { type Keys, spellPath, splitPath } from '../../../effect/inputs/bindings.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { subEmittersParam } from '../../../effect/schema/emit.ts';
import { bindingsWithin, keysOf } from './binding-upkeep.ts';

/** When and how many particles are born, whoever the parent and the child are. */
export type Births = Pick<Feed, 'on' | 'count' | 'chance' | 'inherit'>;

export function feedsInto({ layers }: Effect, child: number): Feed[] {
  return findFeeds(layers).filter((feed) => feed.child === child);
}

/** Where a feed's sub-emitter or trail is in its parent. */
export const keysOfFeed = ({ path }: Feed): Keys => splitPath(path).slice(2, -1);

/** Nothing gives it particles: neither its own emission, at any value of an input, nor a click, nor another layer. */
export function isIdle(effect: Effect, index: number): boolean {
  const layer = effect.layers[index];
  const isDriven = layer.bindings.some(({ path }) => /^emit\.(rate|burst|count|perDistance|perClick)$/.test(path));
  return !emitsByItself(layer) && layer.emit.perClick === 0 && !isDriven && feedsInto(effect, index).length === 0;
}

/** False where it would close a cycle, or make a chain too long. */
export function canFeed({ layers }: Effect, parent: number, child: number): boolean {
  try {
    parentsFirst(layers, [
      ...findFeeds(layers),
      { parent, child, on: 'birth', count: 1, chance: 1, inherit: 0, path: '' },
    ]);
    return true;
  } catch (error) {
    if (error instanceof EffectError) return false;
    throw error;
  }
}

export const hasRoomForSubEmitter = ({ subEmitters }: Layer): boolean =>
  subEmitters.length < subEmittersParam.length[1];

/** Has a layer born from another's particles. Returns where that is written in the parent, unless it cannot be done. */
export function addFeed(
  effect: Effect,
  parent: number,
  child: number,
  { on, count, chance, inherit }: Births,
): Keys | undefined {
  const [source, { name: layer, look }] = [effect.layers[parent], effect.layers[child]];
  if (!canFeed(effect, parent, child)) return undefined;
  if (on !== 'flight')
    return hasRoomForSubEmitter(source)
      ? ['subEmitters', source.subEmitters.push({ on, layer, count, chance, inherit }) - 1]
      : undefined;
  if (source.trail.layer === '') {
    source.trail = { layer, rate: count, inherit };
    return ['trail'];
  }
  // A layer has one trail, so a second is born along with the first. A strip would then join those of all parents.
  const first = effect.layers.findIndex(({ name }) => name === source.trail.layer);
  if (look.ribbon === 'none' || look.ribbon.mode !== 'layer')
    addFeed(effect, first, child, { on: 'birth', count: 1, chance: 1, inherit: 0 });
  return undefined;
}

/** Has a copy of a layer born as its original is, under the same inputs. */
export function copyFeeds(effect: Effect, original: number, copy: number): void {
  for (const feed of feedsInto(effect, original)) {
    const [parent, from] = [effect.layers[feed.parent], keysOfFeed(feed)];
    const to = addFeed(effect, feed.parent, copy, feed);
    if (!to) continue;
    for (const binding of bindingsWithin(parent, from))
      parent.bindings.push({
        ...structuredClone(binding),
        path: spellPath([...to, ...keysOf(binding).slice(from.length)]),
      });
  }
}
