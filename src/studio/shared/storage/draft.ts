import { addressOf } from '../../../effect/schema/images.ts';
import {
  DRAFT_VERSION,
  type DraftRecord,
  hasSamePictures,
  newToken,
  type Revision,
  revisionOf,
  type StagedEffect,
  type StoredDraft,
  splitWork,
} from './draft-record.ts';

/** Characters that are quick to write at every edit. */
const SMALL_PICTURES = 64 * 1024;

export type StorageProblem = 'full' | 'blocked';

/** A draft as one tab holds it. Only `Drafts` changes it. */
export class Draft {
  work: StagedEffect;
  /** Why the last attempt to store it failed. */
  problem: StorageProblem | undefined;
  /** Its latest work would outlive the tab. */
  isKept: boolean;
  /** What the database last held of it, as far as this tab knows. */
  stored: DraftRecord | undefined;
  /** It changes if the draft has to become a copy. */
  id: string;
  readonly writer = newToken();
  private readonly base: Revision | undefined;
  private savedAt = 0;
  private picturesId: string;

  /** `opened` is the record that it was read from. */
  constructor(work: StagedEffect, opened?: DraftRecord) {
    this.work = work;
    this.isKept = opened !== undefined;
    this.id = opened?.id ?? newToken();
    this.base = opened && revisionOf(opened);
    this.picturesId = opened?.picturesId ?? newToken();
  }

  get whole(): StoredDraft {
    const { id, writer, savedAt, base, picturesId } = this;
    const { pictures, ...parts } = splitWork(this.work);
    return { record: { version: DRAFT_VERSION, id, writer, savedAt, base, picturesId, ...parts }, pictures };
  }

  /** Without its pictures, if they are large and the database has them. */
  get journalled(): StoredDraft {
    const { whole } = this;
    const { effect, stage } = this.work;
    const addresses = [...Object.values(effect.images).map(addressOf), stage.picture ?? ''];
    const isLarge = addresses.reduce((sum, { length }) => sum + length, 0) > SMALL_PICTURES;
    return isLarge && this.stored?.picturesId === this.picturesId ? { record: whole.record } : whole;
  }

  revise(work: StagedEffect, time: number): void {
    if (!hasSamePictures(this.work, work)) this.picturesId = newToken();
    this.work = work;
    this.savedAt = Math.max(time, this.savedAt + 1);
  }
}
