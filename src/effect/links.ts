/** The graph of sub-emitters and trails: which layer makes particles in which. */
import { EffectError } from './error.ts';
import { LIMITS } from './limits.ts';
import { quote, suggest } from './messages.ts';
import type { Layer } from './schema/document.ts';

export interface Link {
  parent: number;
  child: number;
  on: 'birth' | 'death' | 'impact' | 'flight';
  /** Particles for each event; for a trail, each second. */
  count: number;
  chance: number;
  inherit: number;
  path: string;
}

export function findLinks(layers: Layer[]): Link[] {
  return layers.flatMap(({ subEmitters, trail }, parent) => {
    const links = subEmitters.map(({ layer, ...rest }, index): Link => {
      const path = `layers[${parent}].subEmitters[${index}].layer`;
      return { ...rest, parent, child: findLayer(layers, layer, path), path };
    });
    if (trail.layer === '') return links;
    const path = `layers[${parent}].trail.layer`;
    const child = findLayer(layers, trail.layer, path);
    return [...links, { parent, child, on: 'flight', count: trail.rate, chance: 1, inherit: trail.inherit, path }];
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
export function parentsFirst(layers: Layer[], links: Link[]): number[] {
  const spell = (chain: number[]): string => chain.map((index) => quote(layers[index].name)).join(' → ');
  /** For each layer visited, the longest chain that ends in it. Insertion order is parents first. */
  const longestChains = new Map<number, number[]>();

  function visit(layer: number, descendants: number[]): number[] {
    const known = longestChains.get(layer);
    if (known) return known;
    const below = [layer, ...descendants];
    let longest = [layer];
    for (const link of links.filter(({ child }) => child === layer)) {
      const repeat = below.indexOf(link.parent);
      if (repeat >= 0) {
        throw new EffectError(
          link.path,
          `sub-emitters form a cycle: ${spell([link.parent, ...below.slice(0, repeat + 1)])}.`,
        );
      }
      const chain = [...visit(link.parent, below), layer];
      if (chain.length - 1 > LIMITS.subEmitterDepth) {
        throw new EffectError(
          link.path,
          `the chain ${spell(chain)} is deeper than the limit of ${LIMITS.subEmitterDepth} links.`,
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
