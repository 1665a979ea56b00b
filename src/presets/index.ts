/** Every ready-made effect, by id. */
import { quote, suggest } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import { blizzardPreset } from './blizzard.ts';
import { classicPresets } from './classics.ts';
import { galleryPresets } from './gallery/index.ts';
import { gamePresets } from './game/by-id.ts';
import { byName } from './table.ts';

const listed = /* @__PURE__ */ byName({
  blizzard: blizzardPreset,
  ...galleryPresets,
  ...gamePresets,
  ...classicPresets,
});

/** Any string is a valid key. `preset` has the ids in its type. */
export const presets: Record<string, Effect> = listed;

/**
 * One of `presets`. An editor completes its id, and a misspelt one does not compile.
 * @throws {RangeError} for an id that no preset has.
 */
export function preset(id: keyof typeof listed): Effect {
  if (Object.hasOwn(listed, id)) return listed[id];
  throw new RangeError(`preset: there is none named ${quote(id)}. ${suggest(id, Object.keys(listed))}`);
}
