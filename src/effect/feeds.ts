/** The graph of sub-emitters and trails: which layer makes particles in which. */
import { EffectError } from './error.ts';
import { LIMITS } from './limits.ts';
import { quote, suggest } from './messages.ts';
import type { Layer } from './schema/document.ts';

/** One layer makes particles in another. */
export interface Feed {
  parent: number;
  child: number;
  on: 'birth' | 'death' | 'impact' | 'flight';
  /** Particles for each event; for a trail, each second. */
  count: number;
  chance: number;
  inherit: number;
  path: string;
}

export function findFeeds(layers: Layer[]): Feed[] {
  return layers.flatMap(({ subEmitters, trail }, parent) => {
    const feeds = subEmitters.map(({ layer, ...rest }, index): Feed => {
      const path = `layers[${parent}].subEmitters[${index}].layer`;
      return { ...rest, parent, child: findLayer(layers, layer, path), path };
    });
    if (trail.layer === '') return feeds;
    const path = `layers[${parent}].trail.layer`;
    const child = findLayer(layers, trail.layer, path);
    return [...feeds, { parent, child, on: 'flight', count: trail.rate, chance: 1, inherit: trail.inherit, path }];
  });
}

function findLayer(layers: Layer[], name: string, path: string): number {
  const names = layers.map((layer) => layer.name);
  const index = name === '' ? -1 : names.indexOf(name);
  if (index < 0)
    throw new EffectError(path, `no layer is named ${quote(name)}. ${suggest(name, names.filter(Boolean))}`);
  if (index !== names.lastIndexOf(name)) {
    throw new EffectError(path, `several layers are named ${quote(name)}. Give each a name of its own.`);
  }
  return index;
}

/** Layer indices with every parent before its children. Refuses cycles and chains past the depth limit. */
export function parentsFirst(layers: Layer[], feeds: Feed[]): number[] {
  const spell = (chain: number[]): string => chain.map((index) => quote(layers[index].name)).join(' → ');
  /** For each layer visited, the longest chain that ends in it. Insertion order is parents first. */
  const longestChains = new Map<number, number[]>();

  function visit(layer: number, descendants: number[]): number[] {
    const known = longestChains.get(layer);
    if (known) return known;
    const below = [layer, ...descendants];
    let longest = [layer];
    for (const feed of feeds.filter(({ child }) => child === layer)) {
      const repeat = below.indexOf(feed.parent);
      if (repeat >= 0) {
        throw new EffectError(
          feed.path,
          `sub-emitters form a cycle: ${spell([feed.parent, ...below.slice(0, repeat + 1)])}.`,
        );
      }
      const chain = [...visit(feed.parent, below), layer];
      if (chain.length - 1 > LIMITS.subEmitterDepth) {
        throw new EffectError(
          feed.path,
          `the chain ${spell(chain)} is deeper than the limit of ${LIMITS.subEmitterDepth} steps.`,
        );
      }
      if (chain.length > longest.length) longest = chain;
    }
    longestChains.set(layer, longest);
    return longest;
  }

  for (const index of layers.keys()) visit(index, []);
  return [...longestChains.keys()];
}
