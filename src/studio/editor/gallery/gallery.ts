import { classicPresets } from '../../../presets/classics.ts';
import { gamePresets } from '../../../presets/game/by-id.ts';
import { presets } from '../../../presets/index.ts';
import { element } from '../../dom.ts';
import { type GalleryEntry, galleryEntries } from '../../gallery-entries.ts';
import { ICONS, icon, iconButton } from '../../icons.ts';
import { titleOf } from '../../shared/document/title.ts';
import { drafts } from '../../shared/storage/browser-drafts.ts';
import type { DraftSummary } from '../../shared/storage/drafts.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { openDialog } from '../../shared/ui/dialog.ts';
import { type Autosave } from '../autosave.ts';
import type { Opener } from '../opener.ts';
import { stagedPreset } from './staged-preset.ts';
import type { Thumbnails } from './thumbnails.ts';

/** The user's own effects, and the ready-made ones. */
export function openGallery(host: HTMLElement, opener: Opener, autosave: Autosave, thumbnails: Thumbnails): void {
  const card = (picture: Node, title: string, note: string, open: () => Promise<void>): HTMLLIElement => {
    const onclick = (): void => {
      dialog.close();
      void open();
    };
    const frame = element('span', { className: 'picture' }, picture);
    return element(
      'li',
      {},
      element('button', { className: 'card', onclick }, frame, element('b', {}, title), element('span', {}, note)),
    );
  };

  const draftCard = (draft: DraftSummary): HTMLLIElement => {
    const { id, savedAt, isStored } = draft;
    const title = titleOf(draft);
    const picture = thumbnails.request(`${id} ${savedAt}`, () => drafts.read(id));
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const note = isStored ? when : 'Kept only until this tab closes';
    if (id === autosave.key?.id) return card(picture, title, `Open now · ${note}`, async () => {});

    const item = card(picture, title, note, () => opener.openDraft(id));
    const remove = iconButton(ICONS.remove, `Delete ${title}`, () => {
      const restore = drafts.delete(id);
      if (autosave.key && autosave.problem) autosave.save();
      const undo = textButton('Bring it back', () => {
        restore();
        gap.replaceWith(item);
        remove.focus();
      });
      const gap = element('li', { className: 'deleted' }, element('span', {}, `Deleted “${title}”`), undo);
      item.replaceWith(gap);
      undo.focus();
    });
    item.append(remove);
    return item;
  };

  const own = [
    card(icon(ICONS.add), 'New effect', 'Start from one simple layer.', () => opener.openNew()),
    ...drafts.list().map(draftCard),
  ];
  const presetCard = ({ id, description }: GalleryEntry): HTMLLIElement => {
    const picture = thumbnails.request(id, () => ({ ...stagedPreset(id), isTrusted: true }));
    return card(picture, presets[id].name || id, description, () => opener.openPreset(id));
  };
  const cardsOf = (group: object): HTMLLIElement[] => galleryEntries.filter(({ id }) => id in group).map(presetCard);
  const ready = galleryEntries.filter(({ id }) => !(id in gamePresets || id in classicPresets)).map(presetCard);
  const section = (title: string, items: HTMLElement[]): HTMLElement[] => [
    element('h3', {}, title),
    element('ul', { ariaLabel: title }, ...items),
  ];
  const sections =
    own.length > 1
      ? [...section('Your effects', own), ...section('Ready-made', ready)]
      : section('Start from', [...own, ...ready]);
  sections.push(...section('For games', cardsOf(gamePresets)), ...section('Classics', cardsOf(classicPresets)));
  const dialog = openDialog(host, 'Gallery', 'gallery', ...sections);
}
