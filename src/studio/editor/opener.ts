import { checkDocumentSize } from '../../effect/json-text.ts';
import { quote } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { loadImage } from '../../pixi/textures/images.ts';
import { presets } from '../../presets/index.ts';
import { copyEffect, titleOf } from './document/effects.ts';
import { addImage } from './document/image-edits.ts';
import { addLayer, newEffect } from './document/layer-edits.ts';
import { defaultStageSettings } from './document/stage-settings.ts';
import type { Edit, EffectStore } from './document/store.ts';
import { remoteImages } from './files/addresses.ts';
import { checkImages, embedImage, fetchImage, imageType, redraw } from './files/images.ts';
import { readEffect } from './files/read-effect.ts';
import { readLink } from './files/share-link.ts';
import { bytesOf, pickFile } from './files/transfer.ts';
import { writeEffect } from './files/write-effect.ts';
import { FIRST_PRESET, presetWork } from './gallery/preset-work.ts';
import type { Arrival, Preview } from './stage/preview.ts';
import { type Autosave, drafts } from './storage/autosave.ts';
import type { DraftKey, Work } from './storage/drafts.ts';
import type { Notices } from './ui/notices.ts';

/** Pixels on the longer side of a background picture, which has to fit in the browser's storage. */
const PICTURE_SIDE = 1600;
/** Characters of the document's limit that images may not take. */
const ROOM_FOR_EDITS = 256 * 1024;

interface Opening extends Work, Arrival {
  source?: string | DraftKey;
  warnings?: string[];
}

/** Every way that work comes in. Nothing replaces the effect in hand until it has been read and checked in full. */
export class Opener {
  private readonly store: EffectStore;
  private readonly autosave: Autosave;
  private readonly preview: Preview;
  private readonly notices: Notices;
  private readonly signal: AbortSignal;
  /** Counts openings, so that a slow one does not land on top of a later one. */
  private turn = 0;

  constructor(store: EffectStore, autosave: Autosave, preview: Preview, notices: Notices, signal: AbortSignal) {
    this.store = store;
    this.autosave = autosave;
    this.preview = preview;
    this.notices = notices;
    this.signal = signal;
  }

  /** Opens what the address names. Failing that, an empty studio takes the latest draft, or a preset. */
  async openAddress(hash: string): Promise<void> {
    const text = hash.slice(hash.indexOf('?') + 1 || hash.length);
    const query = new URLSearchParams(text);
    const [preset, draft] = [query.get('preset'), query.get('draft')];
    if (query.has('effect')) await this.open('The link', async () => ({ ...(await readLink(query)), source: text }));
    else if (preset !== null) await this.openPreset(preset);
    else if (draft !== null && draft !== this.autosave.key?.id) await this.openDraft(draft);
    const latest = this.store.opened === 0 && drafts.list().find(({ id }) => id !== draft);
    if (latest) await this.openDraft(latest.id);
    if (this.store.opened === 0) await this.openPreset(FIRST_PRESET);
    if (!this.signal.aborted) this.autosave.showAddress();
  }

  openPreset(id: string): Promise<void> {
    return this.open(`The preset ${quote(id)}`, () => {
      if (!Object.hasOwn(presets, id)) throw new Error('The gallery has none of that name.');
      return { ...presetWork(id), source: `preset=${id}`, isTrusted: true };
    });
  }

  openNew(): Promise<void> {
    const effect = newEffect();
    return this.open('A new effect', () => ({ effect, stage: defaultStageSettings(effect), isTrusted: true }));
  }

  openDraft(id: string): Promise<void> {
    return this.open('The autosaved effect', () => {
      const { key, ...work } = drafts.read(id);
      return { ...work, source: key };
    });
  }

  /** Every opened, dropped or pasted file comes through here. Effects go first, so images join the one they came with. */
  async openFiles(files: File[]): Promise<void> {
    const images: File[] = [];
    for (const file of files) {
      await this.report(`${quote(file.name)} could not be opened.`, async () => {
        const bytes = await bytesOf(file);
        if (imageType(bytes) || file.type.startsWith('image/')) return void images.push(file);
        await this.open(quote(file.name), () => {
          const { effect, warnings } = readEffect(bytes);
          effect.name ||= file.name.replace(/(\.flurry)?\.\w+$/, '').slice(0, 100);
          return { effect, warnings, stage: defaultStageSettings(effect) };
        });
      });
    }
    const names: string[] = [];
    for (const file of images) {
      await this.useImage(file, (effect, name) => {
        const index = this.store.layer ? this.store.selected : addLayer(effect);
        effect.layers[index].look.texture = [...names, name];
        return index;
      }).then((name) => name !== undefined && names.push(name));
    }
  }

  /** Adds an image to the effect, and puts it to use in the same step. Resolves to its name, unless it was refused. */
  async useImage(file: File, use?: (effect: Effect, name: string) => unknown): Promise<string | undefined> {
    return this.report(`${quote(file.name)} could not be used.`, async () => {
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
  askForImages([name]: string[]): void {
    pickFile('image/*', ([file]) => {
      void this.report(`${quote(file.name)} could not be used.`, async () => {
        const address = await embedImage(file.name, await bytesOf(file));
        await this.editImages((effect) => {
          effect.images = { ...effect.images, [name]: address };
        });
      });
    });
  }

  async useBackground(file: File): Promise<void> {
    await this.report(`${quote(file.name)} could not be used.`, async () => {
      const image = await loadImage(file.name, await embedImage(file.name, await bytesOf(file)));
      const picture = redraw(image, Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height)), 'image/webp');
      this.store.setStage({ background: 'image', picture });
    });
  }

  /** Fetches images that the effect only has addresses for, and keeps them inside it. */
  async fetchImages(names: string[]): Promise<void> {
    const { opened, effect } = this.store;
    for (const name of names) {
      await this.report(`The image ${quote(name)} could not be loaded.`, async () => {
        const address = await fetchImage(name, effect.images[name]);
        if (this.store.opened !== opened) return;
        await this.editImages((next) => {
          next.images = { ...next.images, [name]: address };
        });
      });
    }
  }

  private async editImages(change: Edit): Promise<boolean> {
    const trial = copyEffect(this.store.effect);
    change(trial);
    // Whatever is taken in must open again once it has been saved.
    checkDocumentSize(writeEffect(trial).length + ROOM_FOR_EDITS);
    await checkImages(trial);
    return !this.signal.aborted && this.store.edit(change);
  }

  private async open(what: string, read: () => Opening | Promise<Opening>): Promise<void> {
    const turn = ++this.turn;
    await this.report(`${what} could not be opened.`, async () => {
      const opening = await read();
      // The user's own draft opens whatever has become of it. It is the only copy.
      if (typeof opening.source !== 'object') await checkImages(opening.effect);
      if (turn !== this.turn || this.signal.aborted) return;
      const { notices, store, autosave } = this;
      const previous = autosave.key && titleOf(store.effect);
      for (const topic of ['remote', 'warnings']) notices.dismiss(topic);
      this.preview.expect(opening);
      autosave.replace(opening, opening.source);
      if (previous) notices.show(`“${previous}” is kept in the gallery, under “Your effects”.`, { topic: 'kept' });
      if (opening.warnings?.length)
        notices.show(`${what} opened with warnings.`, {
          tone: 'warning',
          topic: 'warnings',
          details: opening.warnings,
        });
      this.offerRemoteImages();
    });
  }

  private offerRemoteImages(): void {
    const { effect } = this.store;
    const names = remoteImages(effect);
    if (names.length === 0) return;
    this.notices.show('This effect has images from elsewhere. Loading them tells their site that you opened it.', {
      tone: 'warning',
      topic: 'remote',
      details: names.map((name) => effect.images[name].slice(0, 300)),
      action: ['Load the images', () => void this.fetchImages(names)],
    });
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
