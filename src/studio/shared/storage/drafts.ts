import { EffectError } from '../../../effect/error.ts';
import { Draft } from './draft.ts';
import { DraftDatabase } from './draft-database.ts';
import { DraftJournal, type JournalEntry } from './draft-journal.ts';
import {
  type DraftRecord,
  includes,
  isReadable,
  joinWork,
  nameOf,
  type StagedEffect,
  withCopyNumber,
} from './draft-record.ts';

export type { StagedEffect };

export interface DraftSummary {
  id: string;
  /** With a number, where another draft has the same name. */
  name: string;
  savedAt: number;
  /** False if it lives only as long as this tab. */
  isStored: boolean;
}

/** How tabs tell each other that the drafts have changed. */
type Channel = Pick<BroadcastChannel, 'postMessage' | 'addEventListener'>;

/**
 * The user's effects. A save goes into the journal at once, and from there into the database. Whatever any tab has left
 * in the journal is moved before each read. Calls take effect in the order in which they were made.
 */
export class Drafts {
  /** The last listing could not read the database, so it may lack some. */
  isUnreadable = false;
  private readonly database = new DraftDatabase(() => this.changes.dispatchEvent(new Event('change')));
  private readonly journal: DraftJournal;
  private readonly channel: Channel;
  private readonly changes = new EventTarget();
  /** Those whose latest work is not in the database. */
  private readonly waiting = new Set<Draft>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(storage: () => Storage, channel: Channel) {
    this.journal = new DraftJournal(storage);
    this.channel = channel;
    channel.addEventListener('message', () => this.changes.dispatchEvent(new Event('change')));
  }

  /** Closing the tab now could lose work. */
  get isAtRisk(): boolean {
    return [...this.waiting].some(({ isKept, problem }) => !isKept || problem);
  }

  /** Calls back when something other than this tab has changed the drafts. */
  watch(listener: () => void, signal: AbortSignal): void {
    this.changes.addEventListener('change', listener, { signal });
  }

  /** The newest first. It never rejects. */
  list(): Promise<DraftSummary[]> {
    return this.inTurn(async () => {
      const left = await this.emptyJournal();
      const records = await this.database.records().catch(() => undefined);
      this.isUnreadable = !records;
      const summaries = [
        ...[...(records ?? []), ...left.map(({ record }) => record)].map((record) => summarise(record, true)),
        ...[...this.waiting].map(({ whole, problem, isKept }) => summarise(whole.record, isKept && !problem)),
      ];
      const latestById = new Map(summaries.map((summary) => [summary.id, summary]));
      return [...latestById.values()].sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  /** Opens a draft, to be read or saved again. @throws {EffectError} */
  open(id: string): Promise<Draft> {
    return this.inTurn(async () => {
      const waiting = [...this.waiting].find((draft) => draft.id === id);
      if (waiting) return waiting;
      const left = (await this.emptyJournal()).findLast(({ record }) => record.id === id);
      const stored = await this.database.read(id).catch(() => {
        if (!left?.pictures) throw new EffectError('', 'This browser’s storage cannot be read.');
      });
      const latest = left ?? stored;
      if (!latest)
        throw new EffectError('', 'It is not kept in this browser. To send an effect to someone, use Share or Save.');
      const { record, pictures = stored?.pictures } = latest;
      return Object.assign(new Draft(joinWork({ record, pictures }), record), { stored: stored?.record });
    });
  }

  /** @throws {EffectError} */
  async read(id: string): Promise<StagedEffect> {
    return (await this.open(id)).work;
  }

  /** Resolves once the database has the work, or `draft.problem` says why not. */
  save(draft: Draft, work: StagedEffect, time = Date.now()): Promise<void> {
    draft.revise(work, time);
    draft.isKept = this.journal.add(draft.journalled);
    this.waiting.add(draft);
    return this.inTurn(() => this.store(draft));
  }

  /** What other tabs have done to a draft since this one last read or stored it. */
  newsOf(draft: Draft): Promise<'changed' | 'deleted' | undefined> {
    return this.inTurn(async () => {
      if (!draft.stored || this.waiting.has(draft)) return undefined;
      await this.emptyJournal();
      const there = await this.database.record(draft.id).catch(() => draft.stored);
      if (!there) return 'deleted';
      return includes(draft.stored, there) ? undefined : 'changed';
    });
  }

  /** Resolves to a function that brings it back. Rejects, having changed nothing, if the database refuses. */
  delete(id: string): Promise<() => Promise<void>> {
    return this.inTurn(async () => {
      const entries = this.journal.entries().filter(({ record }) => record.id === id);
      const unstored = [...this.waiting].filter((draft) => draft.id === id);
      const stored = await this.database.remove(id).catch((error: unknown) => {
        if (entries.length + unstored.length === 0) throw error;
      });
      for (const entry of entries) this.journal.remove(entry);
      for (const draft of unstored) this.waiting.delete(draft);
      this.channel.postMessage(null);
      // There may be room for them now.
      for (const draft of this.waiting) await this.store(draft);
      return async (): Promise<void> => {
        for (const entry of entries) this.journal.put(entry);
        if (stored) await this.inTurn(() => this.database.store(stored));
        for (const draft of unstored) await this.save(draft, draft.work);
        this.channel.postMessage(null);
      };
    });
  }

  /** Of several saves that are waiting their turn, the first stores the latest work. */
  private async store(draft: Draft): Promise<void> {
    if (!this.waiting.has(draft)) return;
    const { work, whole } = draft;
    try {
      const stored = await this.database.store(whole);
      // Its copy number is the database's. Its revision is this one, even if another tab has already built on it.
      draft.stored = { ...whole.record, id: stored.id, copy: stored.copy };
      draft.id = stored.id;
      draft.problem = undefined;
      if (draft.work === work) {
        draft.isKept = true;
        this.waiting.delete(draft);
        this.journal.clear(draft.writer);
      }
      this.channel.postMessage(null);
    } catch (error) {
      draft.problem = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  /** An entry goes only once the database has it, so this can be interrupted. Resolves to those that it could not move. */
  private async emptyJournal(): Promise<JournalEntry[]> {
    const left: JournalEntry[] = [];
    const ours = new Set([...this.waiting].map(({ writer }) => writer));
    let isRefused = false;
    for (const entry of this.journal.entries()) {
      if (ours.has(entry.record.writer)) continue;
      // An entry may build on the one before it, so none is moved after a refusal.
      const isMovable = !isRefused && isReadable(entry.record);
      if (isMovable) isRefused = !(await this.database.store(entry).catch(() => undefined));
      if (isMovable && !isRefused) this.journal.remove(entry);
      else left.push(entry);
    }
    return left;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }
}

function summarise(record: DraftRecord, isStored: boolean): DraftSummary {
  return { id: record.id, name: withCopyNumber(nameOf(record), record.copy), savedAt: record.savedAt, isStored };
}
