import { isDictionary } from '../../../effect/read.ts';
import type { DraftRecord, StoredDraft } from './draft-record.ts';

/** Then the writer. */
const PREFIX = 'flurry.journal.';
/** Then the draft's id. Flurry 0.1.0 kept its drafts here for good. */
const FIRST_RELEASE_PREFIX = 'flurry.draft.';

export interface JournalEntry extends StoredDraft {
  key: string;
  text: string;
}

const dictionaryIn = (value: unknown): Record<string, unknown> => (isDictionary(value) ? value : {});

function parse(text: string): Record<string, unknown> {
  try {
    return dictionaryIn(JSON.parse(text));
  } catch {
    return {};
  }
}

function readFirstRelease(id: string, text: string): StoredDraft {
  const { version, revision, savedAt, effect, stage } = parse(text);
  const { images, ...plainEffect } = dictionaryIn(effect);
  const { picture, ...plainStage } = dictionaryIn(stage);
  // Each revision is a writer of its own, so that a tab which still runs that version can replace nothing.
  const writer = `${id}-${String(revision)}`;
  const header = { version: Number(version) || 1, id, writer, savedAt: Number(savedAt) || 0, picturesId: writer };
  return {
    record: { ...header, effect: isDictionary(effect) ? plainEffect : undefined, stage: plainStage },
    pictures: { images, ...(typeof picture === 'string' && { background: picture }) },
  };
}

function readEntry(key: string, text: string): StoredDraft {
  if (key.startsWith(FIRST_RELEASE_PREFIX)) return readFirstRelease(key.slice(FIRST_RELEASE_PREFIX.length), text);
  const { record, pictures } = parse(text);
  return {
    record: { id: key, savedAt: 0, ...dictionaryIn(record) } as DraftRecord,
    pictures: isDictionary(pictures) ? pictures : undefined,
  };
}

/**
 * Drafts on their way into the database, in `localStorage`. A write here is done when it returns, so it outlives a tab
 * that closes or hangs a moment later. Blocked storage reads as empty.
 */
export class DraftJournal {
  /** A function, since even naming `localStorage` throws where it is blocked. */
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** The oldest first. */
  entries(): JournalEntry[] {
    const entries = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter((key) => key.startsWith(PREFIX) || key.startsWith(FIRST_RELEASE_PREFIX))
        .map((key) => ({ key, text: storage.getItem(key) ?? '' }))
        .filter(({ text }) => text !== '')
        .map(({ key, text }) => ({ key, text, ...readEntry(key, text) })),
    );
    return (entries ?? []).sort((a, b) => a.record.savedAt - b.record.savedAt);
  }

  /** Takes the place of the writer's last entry. False if there is no room, and then that entry stays. */
  add(draft: StoredDraft): boolean {
    return this.put({ key: PREFIX + draft.record.writer, text: JSON.stringify(draft) });
  }

  put({ key, text }: Pick<JournalEntry, 'key' | 'text'>): boolean {
    return this.attempt((storage) => storage.setItem(key, text) ?? true) ?? false;
  }

  /** An entry that has been written again since it was read stays. */
  remove({ key, text }: JournalEntry): void {
    this.attempt((storage) => storage.getItem(key) === text && storage.removeItem(key));
  }

  clear(writer: string): void {
    this.attempt((storage) => storage.removeItem(PREFIX + writer));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
