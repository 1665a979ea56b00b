import { drafts } from '../shared/storage/browser-drafts.ts';
import { type DraftKey, type StagedEffect, type StorageProblem } from '../shared/storage/drafts.ts';
import type { Notices } from '../shared/ui/notices.ts';
import type { EffectStore } from './document/store.ts';

/** Milliseconds between saves in the middle of a drag. Every finished edit is saved at once. */
const DRAG_DELAY = 1000;
const PROBLEMS: Record<StorageProblem, string> = {
  full: 'Autosave has stopped, because this browser’s storage is full. You can keep working: use Save to keep a file, or delete old effects in the gallery.',
  blocked:
    'Autosave is off, because this browser blocks storage. You can keep working: use Save to keep a file before you close the tab.',
};

/** Keeps the effect in hand as a draft from its first edit on, and the address pointing at it. */
export class Autosave {
  key: DraftKey | undefined;
  problem: StorageProblem | undefined;
  onStatus: (() => void) | undefined;

  private readonly store: EffectStore;
  private readonly notices: Notices;
  /** What a reload would bring back. */
  private lastSaved: StagedEffect | undefined;
  private query = '';
  private timer: number | undefined;

  constructor(store: EffectStore, notices: Notices, signal: AbortSignal) {
    this.store = store;
    this.notices = notices;
    store.subscribe(() => {
      if (store.gesture === undefined) this.flush();
      else this.timer ??= window.setTimeout(() => this.flush(), DRAG_DELAY);
    });
    addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.flush(), { signal });
    signal.addEventListener('abort', () => this.flush());
  }

  /** Puts other work in hand. `source` is the address's query or the draft that brings it back; without one it is saved now. */
  replace(work: StagedEffect, source?: string | DraftKey): void {
    this.flush();
    this.lastSaved = undefined;
    this.store.open(work.effect, work.stage);
    this.lastSaved = { effect: this.store.effect, stage: this.store.stage };
    this.key = typeof source === 'object' ? source : undefined;
    if (typeof source === 'string') {
      this.query = source;
      this.showAddress();
      this.onStatus?.();
    } else if (source && drafts.list().some(({ id, isStored }) => id === source.id && isStored))
      this.showSaveResult(source);
    else this.save();
  }

  save(): void {
    const { effect, stage } = this.store;
    this.lastSaved = { effect, stage };
    const { key, problem } = drafts.write(this.lastSaved, this.key);
    if (this.key && key.id !== this.key.id && !problem)
      this.notices.show('This effect was also changed in another tab. Both versions are kept, in the gallery.');
    this.showSaveResult(key, problem);
  }

  showAddress(): void {
    // On the way out, the address is already the next scene's.
    if (/^#\/?studio\b/.test(location.hash)) history.replaceState(null, '', `#/studio?${this.query}`);
  }

  private showSaveResult(key: DraftKey, problem?: StorageProblem): void {
    if (!problem) this.notices.dismiss('storage');
    else if (problem !== this.problem) this.notices.show(PROBLEMS[problem], { tone: 'warning', topic: 'storage' });
    this.problem = problem;
    this.key = key;
    // Browsers limit how often the address may be set.
    if (this.query !== `draft=${key.id}` || !location.hash.endsWith(this.query)) {
      this.query = `draft=${key.id}`;
      this.showAddress();
    }
    this.onStatus?.();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { lastSaved, store } = this;
    if (lastSaved && (lastSaved.effect !== store.effect || lastSaved.stage !== store.stage)) this.save();
  }
}
