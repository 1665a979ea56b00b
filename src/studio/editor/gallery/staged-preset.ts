import { presets } from '../../../presets/index.ts';
import { galleryEntries } from '../../gallery-entries.ts';
import { readStageSettings } from '../../shared/stage/stage-settings.ts';
import type { StagedEffect } from '../../shared/storage/drafts.ts';

/** What a first visit opens on. */
export const FIRST_PRESET = 'portal';

/** A preset, as the gallery means it to be seen. */
export function stagedPreset(id: string): StagedEffect & { posterTime?: number } {
  const { background, pointer, posterTime } = galleryEntries.find((entry) => entry.id === id) ?? {};
  return { effect: presets[id], stage: readStageSettings({ background, follow: pointer === 'emitter' }), posterTime };
}
