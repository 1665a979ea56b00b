/** Every ready-made effect, by id. */
import { blizzardPreset } from './blizzard.ts';
import { classicPresets } from './classics.ts';
import { galleryPresets } from './gallery/index.ts';
import { gamePresets } from './game/by-id.ts';
import { byName } from './table.ts';

export const presets = /* @__PURE__ */ byName({
  blizzard: blizzardPreset,
  ...galleryPresets,
  ...gamePresets,
  ...classicPresets,
});
