/** Settings that both of Pixi's config formats spell alike. */
import { quote } from '../../effect/messages.ts';
import type { Look } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import type { SettingsReader } from '../settings.ts';
import { Code } from '../syntax/code.ts';
import type { Spawn } from './traits.ts';

/** In the order of Pixi's numbers for them. */
const BLENDS = ['normal', 'add', 'multiply', 'screen'] as const;

export function readBlend(settings: SettingsReader): Look['blend'] {
  const given = settings.raw('blendMode');
  // Source code has a constant here, such as `PIXI.BLEND_MODES.ADD`.
  const constant = given instanceof Code ? /BLEND_MODES\.(\w+)$/.exec(given.source) : null;
  const name = (constant?.[1] ?? settings.text('blendMode')).toLowerCase().replace(/[ _-]npm$/, '') || 'normal';
  const blend = BLENDS.find((known, index) => known === name || String(index) === name);
  if (!blend) settings.warn(`The blend mode ${quote(name)} is drawn as "normal", as Pixi’s WebGL renderer draws it.`);
  return blend ?? 'normal';
}

export function readRect(rect: SettingsReader): Spawn {
  return { type: 'rect', corner: rect.pair('x', 'y'), size: rect.pair('w', 'h') };
}

/** One chain of points, or a list of chains. */
export function readChains(owner: SettingsReader, key: string): Spawn {
  const items = owner.list(key);
  const chains = items.every((item) => Array.isArray(item)) ? (items as unknown[][]) : [items];
  const paths = chains.map((chain) =>
    chain.map((point, index): Pair => owner.child(point, `${key}[${index}]`).pair('x', 'y')),
  );
  const lines = paths.filter((path) => path.length > 1);
  if (lines.length < Math.max(1, paths.length)) owner.warn('A polygon chain with fewer than two points is left out.');
  return lines.length > 0 ? { type: 'chain', paths: lines } : { type: 'point' };
}
