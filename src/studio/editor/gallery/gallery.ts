import { classicPresets } from '../../../presets/classics.ts';
import { gamePresets } from '../../../presets/game/by-id.ts';
import { presets } from '../../../presets/index.ts';
import { element } from '../../dom.ts';
import { type GalleryEntry, galleryEntries } from '../../gallery-entries.ts';
import { drafts } from '../../shared/storage/browser-drafts.ts';
import { openDialog } from '../../shared/ui/dialog.ts';
import { createCard } from './card.ts';
import { type GalleryParts, newEffectCard, OwnEffects } from './own-effects.ts';
import { stagedPreset } from './staged-preset.ts';

/** The user's own effects, and the ready-made ones. */
export async function openGallery(host: HTMLElement, parts: GalleryParts): Promise<void> {
  const { opener, thumbnails } = parts;
  const own = new OwnEffects(parts);
  const hasOwn = await own.draw();
  // While the drafts were being listed, it may have been asked for again, or the studio left.
  if (!host.isConnected || host.querySelector('dialog[open]')) return;

  const presetCard = ({ id, description }: GalleryEntry): HTMLLIElement => {
    const picture = thumbnails.request(id, () => ({ ...stagedPreset(id), isTrusted: true }));
    return createCard(picture, presets[id].name || id, description, () => opener.openPreset(id));
  };
  const cardsOf = (group: object): HTMLLIElement[] => galleryEntries.filter(({ id }) => id in group).map(presetCard);
  const ready = galleryEntries.filter(({ id }) => !(id in gamePresets || id in classicPresets)).map(presetCard);
  const section = (title: string, items: HTMLElement[]): HTMLElement[] => [
    element('h3', {}, title),
    element('ul', { ariaLabel: title }, ...items),
  ];
  const sections = hasOwn
    ? [element('h3', {}, 'Your effects'), own.note, own.list, ...section('Ready-made', ready)]
    : section('Start from', [newEffectCard(opener), ...ready]);
  sections.push(...section('For games', cardsOf(gamePresets)), ...section('Classics', cardsOf(classicPresets)));
  const showing = new AbortController();
  openDialog(host, 'Gallery', 'gallery', ...sections).addEventListener('close', () => showing.abort());
  drafts.watch(() => void own.draw(), showing.signal);
}
