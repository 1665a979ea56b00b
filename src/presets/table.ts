import type { Effect } from '../effect/schema/document.ts';

/** Keeps the names in the type. With `satisfies`, the declarations would spell out `Effect` once for each. */
export function byName<Name extends string>(effects: Record<Name, Effect>): Record<Name, Effect> {
  return effects;
}
