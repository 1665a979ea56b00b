import { loadImage } from '../../draw/textures/images.ts';
import { checkDocumentSize } from '../../effect/json-text.ts';
import { quote } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf } from '../../effect/schema/images.ts';
import { writeEffect } from '../../effect/write.ts';
import { isImageName, stemOf } from '../../formats/files.ts';
import { listNames } from '../../formats/report.ts';
import { presets } from '../../presets/index.ts';
import { endOf } from '../shared/document/activity.ts';
import { readLink } from '../shared/files/share-link.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import { checkImages } from '../shared/images/check.ts';
import { redraw } from '../shared/images/redraw.ts';
import { defaultStageSettings } from '../shared/stage/stage-settings.ts';
import { drafts } from '../shared/storage/browser-drafts.ts';
import type { Draft } from '../shared/storage/draft.ts';
import type { StagedEffect } from '../shared/storage/drafts.ts';
import type { Notices } from '../shared/ui/notices.ts';
import { type Autosave } from './autosave.ts';
import { copyEffect } from './document/effects.ts';
import { flipInWorld, frameEffect, sitsInCorner } from './document/framing.ts';
import { addImage, isAnimation, showNewPicture } from './document/image-edits.ts';
import { addLayer, newEffect } from './document/layer-edits.ts';
import { inPanelWords } from './document/refusals.ts';
import type { Edit, EffectStore } from './document/store.ts';
import { restoreAll } from './files/all-effects.ts';
import { isBackup } from './files/backup.ts';
import { browserOnlyType, embedImage, fetchImage, imageType } from './files/images.ts';
import { bytesOf } from './files/user-files.ts';
import { FIRST_PRESET, stagedPreset } from './gallery/staged-preset.ts';
import { MissingImages } from './missing-images.ts';
import type { Preview, StartOptions } from './stage/preview.ts';

/** Pixels on the longer side of a background picture. */
const PICTURE_SIDE = 1600;
/** Characters of the document's limit that images may not take. */
const RESERVED_FOR_EDITS = 256 * 1024;
/** Seconds into a file's effect, at most, that is shown where the user has asked for less motion. */
const POSTER_TIME = 2;

interface OpenedEffect extends StagedEffect, StartOptions {
  source?: string | Draft;
  /** For a file: what was dropped or guessed, and whether it is another tool's. */
  warnings?: string[];
  isForeign?: boolean;
}

/** Every way that work comes in. Nothing replaces the effect in hand until it has been read and checked in full. */
export class Opener {
  private readonly store: EffectStore;
  private readonly autosave: Autosave;
  private readonly preview: Preview;
  private readonly notices: Notices;
  private readonly signal: AbortSignal;
  private readonly missing: MissingImages;
  /** Counts openings, so that a slow one does not land on top of a later one. */
  private openNumber = 0;

  constructor(store: EffectStore, autosave: Autosave, preview: Preview, notices: Notices, signal: AbortSignal) {
    this.store = store;
    this.autosave = autosave;
    this.preview = preview;
    this.notices = notices;
    this.signal = signal;
    this.missing = new MissingImages(store, notices, (change) => this.editImages(change));
  }

  /** Opens what the address names. Failing that, an empty studio takes the latest draft, or a preset. */
  async openAddress(hash: string): Promise<void> {
    const text = hash.slice(hash.indexOf('?') + 1 || hash.length);
    const query = new URLSearchParams(text);
    const [preset, draft] = [query.get('preset'), query.get('draft')];
    if (query.has('effect')) await this.open('The link', async () => ({ ...(await readLink(query)), source: text }));
    else if (preset !== null) await this.openPreset(preset);
    else if (draft !== null && draft !== this.autosave.id) await this.openDraft(draft);
    const latest = this.store.opened === 0 && (await drafts.list()).find(({ id }) => id !== draft);
    if (latest && this.store.opened === 0) await this.openDraft(latest.id);
    if (this.store.opened === 0) await this.openPreset(FIRST_PRESET);
    this.autosave.showAddress();
  }

  openPreset(id: string): Promise<void> {
    return this.open(`The preset ${quote(id)}`, () => {
      if (!Object.hasOwn(presets, id)) throw new Error('The gallery has none of that name.');
      return { ...stagedPreset(id), source: `preset=${id}`, isTrusted: true };
    });
  }

  openNew(): Promise<void> {
    const effect = newEffect();
    return this.open('A new effect', () => ({ effect, stage: defaultStageSettings(effect), isTrusted: true }));
  }

  openDraft(id: string): Promise<void> {
    return this.open('The autosaved effect', async () => {
      const source = await drafts.open(id);
      return { ...source.work, source };
    });
  }

  /** Every opened, dropped or pasted file comes through here. Effects go first, so images join the one they came with. */
  async openFiles(files: File[]): Promise<void> {
    const [images, documents] = [new Map<File, Uint8Array>(), new Map<File, Uint8Array>()];
    for (const file of files) {
      await this.report(`${quote(file.name)} could not be opened.`, async () => {
        if (await isBackup(file)) return restoreAll(file, this.notices);
        const bytes = await bytesOf(file);
        const isImage = (await imageType(bytes)) || file.type.startsWith('image/') || isImageName(file.name);
        (isImage ? images : documents).set(file, bytes);
      });
    }
    const readable = [...images].filter(([, bytes]) => !browserOnlyType(bytes));
    const companions = new Map(readable.map(([file, bytes]) => [file.name, bytes]));
    const used = new Set<string>();
    const { opened } = this.store;
    let isForeign = false;
    // Only the last of several effects stays in hand, so its notice speaks for them all.
    const warnings: string[] = [];
    for (const [file, bytes] of documents) {
      await this.open(quote(file.name), async () => {
        const { readEffect } = await import('./files/read-effect.ts');
        const { usedImages, background, ...read } = readEffect(bytes, file.name, companions);
        read.effect.name ||= stemOf(file.name).slice(0, 100);
        for (const name of usedImages) used.add(name);
        isForeign = read.isForeign;
        warnings.push(...read.warnings.map((warning) => (documents.size > 1 ? `${file.name}: ${warning}` : warning)));
        const posterTime = Math.min(POSTER_TIME, endOf(read.effect) / 3);
        return {
          ...read,
          warnings,
          posterTime,
          stage: { ...defaultStageSettings(read.effect), ...(background && { background }) },
        };
      });
    }
    if (this.store.opened > opened + 1)
      this.notices.show('The other effects are in the gallery, under “Your effects”.', { topic: 'kept' });
    // Images that came with an effect that failed were not meant for the one in hand.
    if (images.size === 0 || (documents.size > 0 && this.store.opened === opened)) return;
    const { spare, isAsking } = await this.missing.offer([...images.keys()].filter(({ name }) => !used.has(name)));
    if (spare.length === 0) return;
    const { layer } = this.store;
    const endsAnimation = layer !== undefined && isAnimation(layer.look);
    // Among images that the effect does name, one that it does not name is more likely a mistake than a new texture.
    if (!isForeign && spare.length === images.size && !isAsking && !endsAnimation) return this.useAsTextures(spare);
    this.notices.show(`The effect does not name ${listNames(spare.map(({ name }) => name))}.`, {
      topic: 'unused',
      action: [
        endsAnimation ? 'Use in place of the animation' : 'Use as the texture',
        () => void this.useAsTextures(spare),
      ],
    });
  }

  private async useAsTextures(images: File[]): Promise<void> {
    const names: string[] = [];
    for (const file of images) {
      await this.useImage(file, (effect, name) => {
        const index = this.store.layer ? this.store.selected : addLayer(effect);
        showNewPicture(effect.layers[index].look, [...names, name]);
        return index;
      }).then((name) => name !== undefined && names.push(name));
    }
  }

  /** Adds an image to the effect, and puts it to use in the same step. Resolves to its name, unless it was refused. */
  async useImage(file: File, use?: (effect: Effect, name: string) => unknown): Promise<string | undefined> {
    return this.reportOnImage(`${quote(file.name)} could not be used.`, async () => {
      const address = await embedImage(file.name, await bytesOf(file));
      let name = '';
      const isDone = await this.editImages((effect) => {
        name = addImage(effect, file.name, address);
        return use?.(effect, name);
      });
      return isDone ? name : undefined;
    });
  }

  /** Asks for files to take the place of these images. */
  askForImages(names: string[]): void {
    this.missing.ask(names);
  }

  async useBackground(file: File): Promise<void> {
    await this.reportOnImage(`${quote(file.name)} could not be used.`, async () => {
      const image = await loadImage(file.name, await embedImage(file.name, await bytesOf(file)));
      const picture = redraw(image, Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height)), 'image/webp');
      this.store.setStage({ background: 'image', picture });
    });
  }

  /** Fetches images that the effect only has addresses for, and keeps them inside it. */
  async fetchImages(names: string[]): Promise<void> {
    const { opened, effect } = this.store;
    for (const name of names) {
      await this.reportOnImage(`The image ${quote(name)} could not be loaded.`, async () => {
        const address = await fetchImage(name, addressOf(effect.images[name]));
        if (this.store.opened !== opened) return;
        await this.editImages((next) => {
          next.images = { ...next.images, [name]: address };
        });
      });
    }
  }

  /** Makes an edit that brings images from outside. False if it was refused. @throws {EffectError} for a bad image. */
  async takeIn(change: Edit): Promise<boolean> {
    const isDone = await this.editImages(change);
    if (isDone) this.offerRemoteImages();
    return isDone;
  }

  private async editImages(change: Edit): Promise<boolean> {
    const trial = copyEffect(this.store.effect);
    change(trial);
    // Whatever is taken in must open again once it has been saved.
    checkDocumentSize(writeEffect(trial).length + RESERVED_FOR_EDITS);
    await checkImages(trial);
    return !this.signal.aborted && this.store.edit(change);
  }

  private async open(what: string, read: () => OpenedEffect | Promise<OpenedEffect>): Promise<void> {
    const openNumber = ++this.openNumber;
    await this.report(`${what} could not be opened.`, async () => {
      const opening = await read();
      // The user's own draft opens whatever has become of it. It is the only copy.
      if (typeof opening.source !== 'object') await checkImages(opening.effect);
      if (openNumber !== this.openNumber || this.signal.aborted) return;
      const { notices, autosave } = this;
      const previous = autosave.id && autosave.title;
      for (const topic of ['kept', 'remote', 'warnings', 'corner', 'unused']) notices.dismiss(topic);
      this.preview.expect(opening);
      autosave.replace(opening, opening.source);
      // An import has enough to say, over a stage that the user wants to see.
      if (previous && !opening.isForeign)
        notices.show(`“${previous}” is kept in the gallery, under “Your effects”.`, { topic: 'kept' });
      if (opening.warnings) this.reportOnFile(what, opening.warnings, opening.isForeign);
      this.offerRemoteImages();
    });
  }

  private reportOnFile(what: string, details: string[], isForeign = false): void {
    const { notices, store } = this;
    const summary = `${details.length} ${details.length === 1 ? 'warning' : 'warnings'}`;
    const options = { tone: details.length > 0 ? 'warning' : 'news', topic: 'warnings', details, summary } as const;
    if (isForeign && store.effect.fillsBox) return notices.show('Imported.', options);
    if (isForeign) {
      notices.show('Imported and centred.', {
        ...options,
        action: ['Flip vertically', () => void store.edit(flipInWorld)],
        outlastsAction: true,
      });
      return;
    }
    if (details.length > 0) notices.show(`${what} was opened.`, options);
    if (sitsInCorner(store.effect))
      notices.show('This effect starts in the corner of its world.', {
        topic: 'corner',
        action: ['Fit the world to it', () => void store.edit(frameEffect)],
      });
  }

  private offerRemoteImages(): void {
    const { effect } = this.store;
    // One with no address is for a program to supply.
    const names = remoteImages(effect).filter((name) => effect.images[name] !== '');
    if (names.length === 0) return;
    this.notices.show('This effect has images from elsewhere. Loading them tells their site that you opened it.', {
      tone: 'warning',
      topic: 'remote',
      details: names.map((name) => addressOf(effect.images[name]).slice(0, 300)),
      action: ['Load the images', () => void this.fetchImages(names)],
    });
  }

  /** A fault in a file is told by its path there, but one in an image as the panel names it. */
  private reportOnImage<Result>(failure: string, attempt: () => Promise<Result>): Promise<Result | undefined> {
    return this.report(failure, () =>
      attempt().catch((error: unknown) => {
        throw new Error(inPanelWords(error, this.store.effect));
      }),
    );
  }

  private async report<Result>(failure: string, attempt: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await attempt();
    } catch (error) {
      this.notices.fail(failure, error);
      return undefined;
    }
  }
}
