/** `pixi-flurry/presets`: ready-made effects. */
import { blizzardPreset } from './blizzard.ts';
import { classicPresets } from './classics.ts';
import { galleryPresets } from './gallery/index.ts';
import { byName } from './table.ts';

export const presets = /* @__PURE__ */ byName({ blizzard: blizzardPreset, ...galleryPresets, ...classicPresets });
