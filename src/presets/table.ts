import type { Effect } from '../effect/schema/document.ts';

/**
 * Any string must be a valid key, so a misspelt name cannot be an error. Editors do strike out a dotted name that
 * falls through to a deprecated index signature, and leave `presets[name]` alone.
 */
type Unlisted = {
  /** @deprecated There is no preset of this name. */
  // A plain `string` here would add `number` to `keyof`.
  [name: string & {}]: Effect;
};

/** Effects by name, where an editor knows the names. */
export type PresetTable<Name extends string> = Record<Name, Effect> & Record<string, Effect> & Unlisted;

/** Keeps the names in the type. With `satisfies`, the declarations would spell out `Effect` once for each. */
export function byName<Name extends string>(effects: Record<Name, Effect>): PresetTable<Name> {
  return effects;
}
