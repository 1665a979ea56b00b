import { quote } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf } from '../../effect/schema/images.ts';
import { matchName, UNNAMED_TEXTURE } from '../../formats/files.ts';
import { listNames } from '../../formats/report.ts';
import { isSame } from '../controls/row.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import type { Notices } from '../shared/ui/notices.ts';
import { frameEffect, isFramed } from './document/framing.ts';
import { addBeside } from './document/image-edits.ts';
import { matchImages } from './document/image-matching.ts';
import { inPanelWords } from './document/refusals.ts';
import type { Edit, EffectStore } from './document/store.ts';
import { plainImage } from './files/images.ts';
import { bytesOf, pickFile } from './files/user-files.ts';

const TOPIC = 'missing';

const sizesIn = ({ layers }: Effect): unknown => layers.map(({ look }) => look.size);

async function findMissing(effect: Effect): Promise<string[]> {
  if (!Object.values(effect.images).some((image) => addressOf(image).startsWith('data:image/png'))) return [];
  return (await import('../../formats/images/stand-ins.ts')).findStandIns(effect);
}

/** Asks for the images that an imported file only named, for as long as they are stand-ins, and puts them in. */
export class MissingImages {
  private readonly store: EffectStore;
  private readonly notices: Notices;
  private readonly edit: (change: Edit) => Promise<boolean>;
  /** What was last looked at, and last said. A prompt that was dismissed stays away until it would differ. */
  private lastChecked = '';
  private lastPrompted = '';

  constructor(store: EffectStore, notices: Notices, edit: (change: Edit) => Promise<boolean>) {
    this.store = store;
    this.notices = notices;
    this.edit = edit;
    store.subscribe(() => {
      this.prompt().catch((error: unknown) => notices.fail('The images could not be checked.', error));
    });
  }

  /** Asks for files to take the place of these images. */
  ask(names: string[]): void {
    const take = async (files: File[]): Promise<void> => {
      const unused = await this.match(files, names, names);
      if (unused.length === 0) return;
      const text = `No missing image has the name of ${listNames(unused.map(({ name }) => name))}. To use a file anyway, press Replace under Effect, Images.`;
      this.notices.show(text, { tone: 'warning', topic: 'unused' });
    };
    pickFile('image/*,.tif,.tiff', (files) => void take(files), names.length > 1 || names[0] === UNNAMED_TEXTURE);
  }

  /** Uses those of some dropped files that the effect is waiting for. `isAsking` if the selected layer was waiting. */
  async offer(files: File[]): Promise<{ spare: File[]; isAsking: boolean }> {
    const { effect, layer } = this.store;
    const missing = await findMissing(effect);
    const inHand = missing.filter((name) => layer?.look.texture.includes(name));
    return {
      spare: await this.match(files, [...missing, ...remoteImages(effect)], inHand),
      isAsking: inHand.length > 0,
    };
  }

  /** Puts in the files that are meant for these images, as one step, and returns the others. */
  private async match(files: File[], names: string[], likely: string[]): Promise<File[]> {
    const { effect, opened } = this.store;
    const pairs = matchImages(
      effect,
      files.map(({ name }) => name),
      names,
      likely,
    );
    const used = [...pairs.values()].flat();
    const contents = new Map<string, Uint8Array>();
    for (const file of files.filter(({ name }) => used.includes(name))) {
      await bytesOf(file)
        .then(async (bytes) => contents.set(file.name, await plainImage(file.name, bytes)))
        .catch((error: unknown) => this.fail([file.name], error));
    }
    if (contents.size > 0)
      await this.replace(pairs, contents, opened).catch((error: unknown) => this.fail([...contents.keys()], error));
    return files.filter(({ name }) => !used.includes(name));
  }

  private async replace(
    pairs: Map<string, string[]>,
    contents: Map<string, Uint8Array>,
    opened: number,
  ): Promise<void> {
    const { store, notices } = this;
    const { replaceImages } = await import('../../formats/images/supply.ts');
    if (store.opened !== opened) return;
    let [details, mayOutgrow]: [string[], boolean] = [[], false];
    const isDone = await this.edit((effect) => {
      const byImage = new Map<string, Uint8Array>();
      for (const [name, fileNames] of pairs) {
        for (const fileName of fileNames) {
          const bytes = contents.get(fileName);
          if (bytes) byImage.set(byImage.has(name) ? addBeside(effect, name, fileName) : name, bytes);
        }
      }
      const result = replaceImages(effect, byImage);
      const isResized = !effect.fillsBox && !isSame(sizesIn(effect), sizesIn(result.effect));
      // The import fitted the world to the stand-ins. One that the user has shaped since is left alone.
      const refits = isResized && isFramed(effect);
      Object.assign(effect, result.effect);
      if (refits) frameEffect(effect);
      [details, mayOutgrow] = [result.warnings, isResized && !refits];
    });
    if (!isDone) return;
    const guesses = [...pairs].flatMap(([name, fileNames]) =>
      pairs.size > 1 && !matchName(name, fileNames) ? `${listNames(fileNames)} takes the place of ${quote(name)}.` : [],
    );
    if (details.length + guesses.length === 0 && !mayOutgrow) return;
    notices.show(`${listNames([...contents.keys()])} ${contents.size === 1 ? 'is' : 'are'} in use.`, {
      tone: details.length > 0 ? 'warning' : 'news',
      topic: 'unused',
      details: [...guesses, ...details],
      action: mayOutgrow ? ['Fit the world to the new sizes', () => void store.edit(frameEffect)] : undefined,
    });
  }

  private fail(fileNames: string[], error: unknown): void {
    this.notices.fail(`${listNames(fileNames)} could not be used.`, inPanelWords(error, this.store.effect));
  }

  private async prompt(): Promise<void> {
    const { effect, opened } = this.store;
    const sizes = Object.entries(effect.images).map(([name, image]) => [name, addressOf(image).length]);
    const lastChecked = JSON.stringify([opened, sizes, effect.layers.map(({ look }) => look.texture)]);
    if (lastChecked === this.lastChecked) return;
    this.lastChecked = lastChecked;
    const names = await findMissing(effect);
    const lastPrompted = JSON.stringify([opened, names]);
    if (lastChecked !== this.lastChecked || lastPrompted === this.lastPrompted) return;
    this.lastPrompted = lastPrompted;
    if (names.length === 0) return this.notices.dismiss(TOPIC);
    const isOne = names.length === 1;
    const text = isOne
      ? `A soft spot stands in for ${listNames(names)}.`
      : `Soft spots stand in for ${listNames(names)}.`;
    this.notices.show(text, {
      tone: 'warning',
      topic: TOPIC,
      action: [isOne ? 'Add the image…' : 'Add the images…', () => this.ask(names)],
      outlastsAction: true,
    });
  }
}
