import { element } from '../../dom.ts';
import { ICONS, icon, iconButton } from '../../icons.ts';
import { drafts } from '../../shared/storage/browser-drafts.ts';
import type { DraftSummary } from '../../shared/storage/drafts.ts';
import { labelledButton, textButton } from '../../shared/ui/buttons.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import type { Autosave } from '../autosave.ts';
import { downloadAll, SAFARI_WARNING } from '../files/all-effects.ts';
import type { Opener } from '../opener.ts';
import { createCard } from './card.ts';
import type { Thumbnails } from './thumbnails.ts';

export interface GalleryParts {
  opener: Opener;
  autosave: Autosave;
  thumbnails: Thumbnails;
  notices: Notices;
}

/** The gallery's cards for the user's drafts, after one for a new effect. */
export class OwnEffects {
  readonly list = element('ul', { ariaLabel: 'Your effects' });
  readonly note: HTMLElement;
  private readonly parts: GalleryParts;
  private readonly warning = element('p');
  /** Those deleted here keep their place, with the function that brings each back. */
  private readonly deleted = new Map<string, { draft: DraftSummary; restore: () => Promise<void> }>();

  constructor(parts: GalleryParts) {
    this.parts = parts;
    const download = async (): Promise<unknown> => (await downloadAll(parts.notices)) || this.close();
    const title = 'One file with all of your effects. Open it in any browser to get them back.';
    const button = labelledButton(ICONS.save, 'Download all', title, () => void download());
    this.note = element('div', { className: 'keeping' }, this.warning, button);
  }

  /** Resolves to false if there is nothing to show. The focus stays with its draft, or goes to that of `focusedId`. */
  async draw(focusedId?: string): Promise<boolean> {
    const kept = await drafts.list();
    for (const { id } of kept) this.deleted.delete(id);
    const all = [...kept, ...[...this.deleted.values()].map(({ draft }) => draft)].sort(
      (a, b) => b.savedAt - a.savedAt,
    );
    const items = all.map((draft) => Object.assign(this.createItem(draft), { id: `draft-${draft.id}` }));
    const focused = this.list.contains(document.activeElement) ? document.activeElement : null;
    const focusedItem = focusedId ? `draft-${focusedId}` : focused?.closest('li')?.id;
    this.list.replaceChildren(newEffectCard(this.parts.opener), ...items);
    const buttons = [...this.list.children].find(({ id }) => id === focusedItem)?.querySelectorAll('button');
    buttons?.[focused?.matches('.card') ? 0 : buttons.length - 1].focus();
    this.warning.textContent = drafts.isUnreadable
      ? 'This browser’s storage cannot be read, so effects that it keeps are not shown.'
      : SAFARI_WARNING;
    return all.length > 0 || drafts.isUnreadable;
  }

  private createItem(draft: DraftSummary): HTMLLIElement {
    const { opener, autosave, thumbnails } = this.parts;
    const { id, name, savedAt, isStored } = draft;
    const restore = this.deleted.get(id)?.restore;
    if (restore) {
      const undo = textButton('Bring it back', () => void this.change(id, `“${name}” could not be put back.`, restore));
      return element('li', { className: 'deleted' }, element('span', {}, `Deleted “${name}”`), undo);
    }
    const picture = thumbnails.request(`${id} ${savedAt}`, () => drafts.read(id));
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const note = isStored ? when : 'Not autosaved';
    if (id === autosave.id) return createCard(picture, name, `Open now · ${note}`);

    const remove = async (): Promise<void> => void this.deleted.set(id, { draft, restore: await drafts.delete(id) });
    const button = iconButton(ICONS.remove, `Delete ${name}`, () => {
      // A second click would find nothing to delete, and so nothing to bring back.
      button.inert = true;
      void this.change(id, `“${name}” could not be deleted.`, remove);
    });
    const item = createCard(picture, name, note, () => opener.openDraft(id));
    item.append(button);
    return item;
  }

  private async change(id: string, failure: string, attempt: () => Promise<void>): Promise<void> {
    try {
      await attempt();
      this.parts.autosave.showStatus();
      await this.draw(id);
    } catch (error) {
      this.parts.notices.fail(failure, error);
      this.close();
    }
  }

  /** Notices are behind the gallery. */
  private close(): void {
    this.list.closest('dialog')?.close();
  }
}

export function newEffectCard(opener: Opener): HTMLLIElement {
  return createCard(icon(ICONS.add), 'New effect', 'Start from one simple layer.', () => opener.openNew());
}
