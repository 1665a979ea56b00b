import type { PageAddress } from '../page-address.ts';
import { titleOf } from '../shared/document/title.ts';
import { askToPersist, drafts } from '../shared/storage/browser-drafts.ts';
import { Draft, type StorageProblem } from '../shared/storage/draft.ts';
import { type StagedEffect, withCopyNumber } from '../shared/storage/draft-record.ts';
import type { Notices } from '../shared/ui/notices.ts';
import type { EffectStore } from './document/store.ts';
import { downloadAll, SAFARI_WARNING } from './files/all-effects.ts';

/** Milliseconds between saves in the middle of a drag. Every finished edit is saved at once. */
const DRAG_DELAY = 1000;
const PROBLEMS: Record<StorageProblem, string> = {
  full: 'Autosave has stopped, because this browser’s storage is full. You can keep working: use Save to keep a file, or delete old effects in the gallery.',
  blocked:
    'Autosave is off, because this browser’s storage is blocked or has failed. You can keep working: use Save to keep a file before you close the tab.',
};
const OTHER_TAB = 'other tab';

/** Every browser on an iPhone or iPad is Safari underneath. */
let owesSafariWarning = navigator.vendor.startsWith('Apple');

export type SaveStatus = 'unedited' | 'saving' | 'saved' | 'deleted' | StorageProblem;

/** Keeps the effect in hand as a draft from its first edit on, the address pointing at it, and other tabs' changes in it. */
export class Autosave {
  onStatus: (() => void) | undefined;

  private readonly store: EffectStore;
  private readonly notices: Notices;
  private readonly address: PageAddress;
  private readonly signal: AbortSignal;
  private draft: Draft | undefined;
  private isDeleted = false;
  /** What a reload would bring back. */
  private lastSaved: StagedEffect | undefined;
  /** What this tab had before it began to follow another. */
  private ownVersion: StagedEffect | undefined;
  /** What the user has been told. */
  private shown: { id?: string; problem?: StorageProblem } = {};
  /** What brings back work that has no draft. */
  private query = '';
  private timer: number | undefined;

  constructor(store: EffectStore, notices: Notices, address: PageAddress, signal: AbortSignal) {
    this.store = store;
    this.notices = notices;
    this.address = address;
    this.signal = signal;
    store.subscribe(() => {
      if (store.gesture === undefined) this.flush();
      else this.timer ??= window.setTimeout(() => this.flush(), DRAG_DELAY);
    });
    const beforeUnload = (event: Event): void => {
      this.flush();
      if (this.isDeleted || drafts.isAtRisk) event.preventDefault();
    };
    // A tab that was hidden or frozen has missed the news.
    const sync = (): void => {
      this.flush();
      if (!document.hidden) void this.followOtherTabs();
    };
    addEventListener('beforeunload', beforeUnload, { signal });
    addEventListener('pagehide', () => this.flush(), { signal });
    document.addEventListener('visibilitychange', sync, { signal });
    drafts.watch(sync, signal);
    signal.addEventListener('abort', () => this.flush());
  }

  /** The draft in hand, if there is one. */
  get id(): string | undefined {
    return this.isDeleted ? undefined : this.draft?.id;
  }

  get status(): SaveStatus {
    if (!this.draft) return 'unedited';
    if (this.isDeleted) return 'deleted';
    return this.draft.problem ?? (this.draft.isKept ? 'saved' : 'saving');
  }

  /** From 2 up, where other drafts have the same name. */
  get copy(): number {
    return this.draft?.stored?.copy ?? 1;
  }

  /** Its name in the gallery. */
  get title(): string {
    return withCopyNumber(titleOf(this.store.effect), this.copy);
  }

  /** Puts other work in hand. `source` is the address's query or the draft that brings it back; without one it is saved now. */
  replace(work: StagedEffect, source?: string | Draft): void {
    this.flush();
    this.withoutSaving(() => this.store.open(work.effect, work.stage));
    this.draft = typeof source === 'object' ? source : undefined;
    this.query = typeof source === 'string' ? source : '';
    this.shown.id = this.draft?.id;
    this.forgetOtherTabs();
    if (source === undefined) this.save();
    else this.showStatus();
  }

  showAddress(): void {
    this.address.rewrite(`#/studio?${this.draft ? `draft=${this.draft.id}` : this.query}`);
  }

  showStatus(): void {
    const { draft, shown, notices } = this;
    if (this.signal.aborted) return;
    const problem = draft?.problem;
    if (!problem) notices.dismiss('storage');
    else if (problem !== shown.problem) notices.show(PROBLEMS[problem], { tone: 'warning', topic: 'storage' });
    if (draft && shown.id && draft.id !== shown.id)
      notices.show(`This effect was also changed in another tab. Both versions are kept: this is “${this.title}”.`, {
        tone: 'warning',
        topic: 'copy',
      });
    this.shown = { id: draft?.id, problem };
    this.showAddress();
    this.onStatus?.();
  }

  private get work(): StagedEffect {
    return { effect: this.store.effect, stage: this.store.stage };
  }

  private get isEdited(): boolean {
    const { lastSaved, store } = this;
    return lastSaved !== undefined && (lastSaved.effect !== store.effect || lastSaved.stage !== store.stage);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isEdited) this.save();
  }

  private save(): void {
    this.lastSaved = this.work;
    if (!this.draft) this.warnOfSafari();
    this.draft ??= new Draft(this.lastSaved);
    this.forgetOtherTabs();
    askToPersist();
    void drafts.save(this.draft, this.lastSaved).then(() => this.showStatus());
    this.showStatus();
  }

  private withoutSaving(change: () => void): void {
    this.lastSaved = undefined;
    change();
    this.lastSaved = this.work;
  }

  private warnOfSafari(): void {
    if (!owesSafariWarning) return;
    owesSafariWarning = false;
    this.notices.show(SAFARI_WARNING, { action: ['Download all', () => void downloadAll(this.notices)] });
  }

  private async followOtherTabs(): Promise<void> {
    const { draft, lastSaved, notices } = this;
    if (!draft) return;
    const news = await drafts.newsOf(draft);
    const latest = news === 'changed' ? await drafts.open(draft.id).catch(() => undefined) : undefined;
    // An edit made meanwhile is saved as a copy.
    if (this.lastSaved !== lastSaved || this.isEdited || this.signal.aborted) return;
    if (news === 'deleted' && !this.isDeleted)
      notices.show(`“${this.title}” was deleted in another tab, or by the browser. Only this tab has it now.`, {
        tone: 'warning',
        topic: OTHER_TAB,
        action: ['Keep it', () => this.save()],
      });
    else if (news !== 'deleted' && this.isDeleted) notices.dismiss(OTHER_TAB);
    this.isDeleted = news === 'deleted';
    if (latest) this.follow(latest);
    this.showStatus();
  }

  private follow(latest: Draft): void {
    const isFirst = !this.ownVersion;
    const ownVersion = this.ownVersion ?? this.work;
    this.ownVersion = ownVersion;
    this.draft = latest;
    this.withoutSaving(() => this.store.adopt(latest.work.effect, latest.work.stage));
    if (isFirst)
      this.notices.show('This effect was changed in another tab, and is up to date here.', {
        topic: OTHER_TAB,
        action: ['Keep mine as a copy', () => this.replace(ownVersion)],
      });
  }

  private forgetOtherTabs(): void {
    this.isDeleted = false;
    this.ownVersion = undefined;
    this.notices.dismiss(OTHER_TAB);
  }
}
