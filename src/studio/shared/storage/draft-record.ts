/** A draft as it is stored. Every later version must read this form. */
import { EffectError } from '../../../effect/error.ts';
import { parseEffect } from '../../../effect/parse.ts';
import { isDictionary } from '../../../effect/read.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { compactEffect } from '../../../effect/write.ts';
import { titleOf } from '../document/title.ts';
import { isSameImages } from '../images/same.ts';
import { readStageSettings, type StageSettings } from '../stage/stage-settings.ts';

export const DRAFT_VERSION = 1;

export interface StagedEffect {
  effect: Effect;
  stage: StageSettings;
}

/** One saving of a draft. A writer is one opening of it in one tab, and its times only rise. */
export interface Revision {
  writer: string;
  savedAt: number;
}

export interface DraftRecord extends Revision {
  version: number;
  id: string;
  /** What the writer opened. */
  base?: Revision;
  /** From 2 up, it sets the draft apart from others of its name. */
  copy?: number;
  /** Changes when the pictures do. */
  picturesId: string;
  /** Both are without their pictures. */
  effect: unknown;
  stage: unknown;
}

/** They may be megabytes, so they are stored apart, and an edit that leaves them alone does not write them. */
export interface Pictures {
  images?: unknown;
  background?: unknown;
}

export interface StoredDraft {
  record: DraftRecord;
  /** Left out where the database has them. */
  pictures?: Pictures;
}

export const newToken = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');

export const revisionOf = ({ writer, savedAt }: Revision): Revision => ({ writer, savedAt });

/** Whether `later` is `earlier`, or comes after it from the same writer. */
export const includes = (later: Revision | undefined, earlier: Revision): boolean =>
  later?.writer === earlier.writer && later.savedAt >= earlier.savedAt;

export const isReadable = ({ version, effect }: DraftRecord): boolean =>
  version <= DRAFT_VERSION && isDictionary(effect);

export const nameOf = ({ effect }: DraftRecord): string =>
  titleOf({ name: isDictionary(effect) && typeof effect.name === 'string' ? effect.name : '' });

export const withCopyNumber = (name: string, copy = 1): string => (copy > 1 ? `${name} (copy ${copy})` : name);

export const hasSamePictures = (a: StagedEffect, b: StagedEffect): boolean =>
  a.stage.picture === b.stage.picture && isSameImages(a.effect, b.effect);

export function splitWork({
  effect,
  stage,
}: StagedEffect): Pick<DraftRecord, 'effect' | 'stage'> & { pictures: Pictures } {
  const { picture, ...plainStage } = stage;
  return {
    effect: compactEffect({ ...effect, images: {} }),
    stage: plainStage,
    pictures: { images: effect.images, ...(picture && { background: picture }) },
  };
}

/** @throws {EffectError} */
export function joinWork({ record: { version, effect, stage }, pictures = {} }: StoredDraft): StagedEffect {
  if (version > DRAFT_VERSION) throw new EffectError('', 'It was saved by a newer version of Flurry.');
  if (!isDictionary(effect)) throw new EffectError('', 'What the browser kept of it is damaged.');
  return {
    effect: parseEffect({ ...effect, images: pictures.images ?? {} }),
    stage: readStageSettings({ ...(isDictionary(stage) && stage), picture: pictures.background }),
  };
}
