/** What a run is made of, and its form as the query of `#/lab?`. */
import { LIMITS } from '../../effect/limits.ts';
import { formatCount, quote, suggest } from '../../effect/messages.ts';
import type { Quantity } from '../../effect/param.ts';
import { parseTyped } from '../controls/slider-scale.ts';
import { PATH_IDS, type PathId } from './paths.ts';
import { SMALLEST_COUNT } from './search/steps.ts';

export const COUNT: Quantity = {
  unit: '',
  limits: [SMALLEST_COUNT, LIMITS.capacity],
  slider: [1000, 10_000_000],
  log: true,
  whole: true,
};
export const SIZE: Quantity = { unit: 'px', limits: [0.5, 256], slider: [1, 64], log: true };
export const TARGETS = ['display', '60', '30'] as const;
const RUNS = ['limit', 'compare'] as const;

export type Target = (typeof TARGETS)[number];
export type SearchScope = (typeof RUNS)[number];

export interface LabSettings {
  count: number;
  /** Pixels of the canvas on a side, or the sizes that the effect has. */
  size: number | 'own';
  path: PathId;
  target: Target;
}

export const DEFAULTS: LabSettings = { count: 100_000, size: 2, path: 'simd', target: '60' };

/** A value that cannot be used keeps its default and adds a sentence to `problems`. Then nothing runs unasked. */
export function readSettings(query: URLSearchParams): { settings: LabSettings; run?: SearchScope; problems: string[] } {
  const problems: string[] = [];
  const word = <Word extends string>(key: string, allowed: readonly Word[]): Word | undefined => {
    const given = query.get(key);
    const found = allowed.find((candidate) => candidate === given?.trim().toLowerCase());
    if (given !== null && !found) problems.push(`${key}: got ${quote(given)}. ${suggest(given, allowed)}`);
    return found;
  };
  const number = (key: string, { limits: [min, max], whole }: Quantity): number | undefined => {
    const given = query.get(key);
    if (given === null) return undefined;
    const value = parseTyped(given.slice(0, 100));
    if (value >= min && value <= max) return whole ? Math.round(value) : value;
    problems.push(`${key}: got ${quote(given)}, expected a number from ${formatCount(min)} to ${formatCount(max)}.`);
    return undefined;
  };
  const settings: LabSettings = {
    count: number('count', COUNT) ?? DEFAULTS.count,
    size: query.get('size') === 'own' ? 'own' : (number('size', SIZE) ?? DEFAULTS.size),
    path: word('path', PATH_IDS) ?? DEFAULTS.path,
    target: word('target', TARGETS) ?? DEFAULTS.target,
  };
  const run = word('run', RUNS);
  return { settings, run: problems.length === 0 ? run : undefined, problems };
}

/** Every setting is written, so that a link means the same when a default changes. `effect` is a query of its own. */
export function writeSettings({ count, size, path, target }: LabSettings, effect: string, run?: SearchScope): string {
  const query = new URLSearchParams({ path, count: String(count), size: String(size), target, ...(run && { run }) });
  return `${query.toString()}&${effect}`;
}
