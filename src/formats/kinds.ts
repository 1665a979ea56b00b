/** Tells other tools' data apart by its keys. */
import { EffectError } from '../effect/error.ts';
import { isDictionary } from '../effect/read.ts';
import { isPageConfig } from './page/dialect.ts';
import { isTree, type Tree } from './page/options.ts';

const PIXI_KEYS = ['behaviors', 'frequency', 'pos', 'maxparticles', 'startrotation', 'alpha', 'speed'];
/** No other tool has these, so they tell a Pixi config even where `lifetime` is missing. */
const PIXI_ONLY_KEYS = ['emitterlifetime', 'spawntype', 'addatback', 'particlesperwave'];
const DESIGNER_KEYS = ['particlelifespan', 'startparticlesize', 'finishparticlesize'];

export function ambiguous(one: string, other: string): EffectError {
  return new EffectError('', `The file is ambiguous: it has ${one}, and also ${other}. Remove one of the two.`);
}

export function formatOf(data: unknown): 'pixi' | 'designer' | undefined {
  if (!isDictionary(data)) return undefined;
  const keys = new Set(Object.keys(data).map((key) => key.trim().toLowerCase()));
  const hasAny = (names: string[]): boolean => names.some((name) => keys.has(name));
  const isPixi = hasAny(PIXI_KEYS) && (keys.has('lifetime') || hasAny(PIXI_ONLY_KEYS));
  const isDesigner = hasAny(DESIGNER_KEYS);
  if (isPixi && isDesigner) throw ambiguous('a Pixi emitter’s settings', 'Particle Designer’s');
  if (isPixi) return 'pixi';
  return isDesigner ? 'designer' : undefined;
}

/** Source code has them under keys such as "options". A game may keep an emitter of another tool under "particles". */
export function findPageConfigs(value: unknown): Tree[] {
  if (Array.isArray(value)) return value.flatMap(findPageConfigs);
  if (!isTree(value) || formatOf(value)) return [];
  const items = Object.values(value);
  return isPageConfig(value) && !items.flat().some(formatOf) ? [value] : items.flatMap(findPageConfigs);
}
