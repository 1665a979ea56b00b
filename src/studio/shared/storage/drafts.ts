import { EffectError } from '../../../effect/error.ts';
import { parseEffect } from '../../../effect/parse.ts';
import { isDictionary } from '../../../effect/read.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { compactEffect } from '../../../effect/write.ts';
import { readStageSettings, type StageSettings } from '../stage/stage-settings.ts';

const PREFIX = 'flurry.draft.';
const DRAFT_VERSION = 1;

export interface StagedEffect {
  effect: Effect;
  stage: StageSettings;
}

/** Which draft, and which writing of it. */
export interface DraftKey {
  id: string;
  revision: string;
}

export interface DraftSummary {
  id: string;
  name: string;
  savedAt: number;
  /** False if it lives only as long as this tab. */
  isStored: boolean;
}

export type StorageProblem = 'full' | 'blocked';

const newToken = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');

function envelopeOf(text: string | undefined): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isDictionary(value) ? value : {};
  } catch {
    return {};
  }
}

/** The user's effects, one storage entry each, so that tabs never write over each other's. */
export class Drafts {
  /** What storage would not take. */
  private readonly unstored = new Map<string, string>();
  /** A function, since even naming `localStorage` throws where it is blocked. */
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  /** The newest first. */
  list(): DraftSummary[] {
    const keys = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    const stored = (keys ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.unstored.keys()])]
      .map((id) => {
        const { effect, savedAt } = envelopeOf(this.textOf(id));
        const name = isDictionary(effect) && typeof effect.name === 'string' ? effect.name : '';
        return { id, name, savedAt: Number(savedAt) || 0, isStored: !this.unstored.has(id) };
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @throws {EffectError} */
  read(id: string): StagedEffect & { key: DraftKey } {
    const text = this.textOf(id);
    if (text === undefined)
      throw new EffectError('', 'It is not kept in this browser. To send an effect to someone, use Share or Save.');
    const { version, revision, effect, stage } = envelopeOf(text);
    if (Number(version) > DRAFT_VERSION) throw new EffectError('', 'It was saved by a newer version of Flurry.');
    if (!isDictionary(effect)) throw new EffectError('', 'What the browser kept of it is damaged.');
    return {
      key: { id, revision: String(revision) },
      effect: parseEffect(effect),
      stage: readStageSettings(isDictionary(stage) ? stage : {}),
    };
  }

  /** Writes over `key`'s draft, unless someone else has since: then, as without a key, it starts a new draft. */
  write({ effect, stage }: StagedEffect, key?: DraftKey): { key: DraftKey; problem?: StorageProblem } {
    const there = key && this.textOf(key.id);
    const isOurs = key && (there === undefined || envelopeOf(there).revision === key.revision);
    const next = { id: isOurs ? key.id : newToken(), revision: newToken() };
    const envelope = { version: DRAFT_VERSION, revision: next.revision, savedAt: Date.now(), stage };
    const text = JSON.stringify({ ...envelope, effect: compactEffect(effect) });
    const problem = this.put(next.id, text);
    // Another tab may go on writing the stored draft, so work that waits in memory takes an id of its own.
    if (!problem || this.storedText(next.id) === undefined) return { key: next, problem };
    this.unstored.delete(next.id);
    next.id = newToken();
    this.unstored.set(next.id, text);
    return { key: next, problem };
  }

  /** Returns a function that brings it back. */
  delete(id: string): () => void {
    const text = this.textOf(id);
    this.unstored.delete(id);
    this.attempt((storage) => storage.removeItem(PREFIX + id));
    for (const [waiting, waitingText] of this.unstored) this.put(waiting, waitingText);
    return () => text !== undefined && this.put(id, text);
  }

  private put(id: string, text: string): StorageProblem | undefined {
    try {
      this.storage().setItem(PREFIX + id, text);
      this.unstored.delete(id);
      return undefined;
    } catch (error) {
      this.unstored.set(id, text);
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  private textOf(id: string): string | undefined {
    return this.unstored.get(id) ?? this.storedText(id);
  }

  private storedText(id: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + id)) ?? undefined;
  }

  /** Blocked storage reads as empty. The first write reports it. */
  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
