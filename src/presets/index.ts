/** Every ready-made effect, by id. */
import type { Effect } from '../effect/schema/document.ts';
import { blizzardPreset } from './blizzard.ts';
import { classicPresets } from './classics.ts';
import { galleryPresets } from './gallery/index.ts';
import { gamePresets } from './game/by-id.ts';

export const presets: Record<string, Effect> = {
  blizzard: blizzardPreset,
  ...galleryPresets,
  ...gamePresets,
  ...classicPresets,
};
