import { quote } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf } from '../../effect/schema/images.ts';
import { matchName } from '../../formats/files.ts';
import { listNames } from '../../formats/report.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import type { Notices } from '../shared/ui/notices.ts';
import type { Edit, EffectStore } from './document/store.ts';
import { plainImage } from './files/images.ts';
import { bytesOf, pickFile } from './files/user-files.ts';

const TOPIC = 'missing';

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
    pickFile('image/*,.tif,.tiff', (files) => void take(files), names.length > 1);
  }

  /** Uses those of some dropped files that the effect is waiting for, and returns the others. */
  async offer(files: File[]): Promise<File[]> {
    const { effect, layer } = this.store;
    const missing = await findMissing(effect);
    const inHand = missing.filter((name) => layer?.look.texture.includes(name));
    return this.match(files, [...missing, ...remoteImages(effect)], inHand);
  }

  /** Pairs files with images by name. Whatever its name, a lone file is meant for the only one of `likely`. */
  private async match(files: File[], names: string[], likely: string[]): Promise<File[]> {
    const fileNames = files.map(({ name }) => name);
    const { images } = this.store.effect;
    const pairs = new Map<string, File>();
    for (const name of names) {
      const given = addressOf(images[name] ?? '');
      const address = given === '' || given.startsWith('data:') ? name : given;
      const match = matchName(name, fileNames) ?? matchName(address, fileNames);
      if (match !== undefined) pairs.set(name, files[fileNames.indexOf(match)]);
    }
    if (pairs.size === 0 && files.length === 1 && likely.length === 1) pairs.set(likely[0], files[0]);
    for (const [name, file] of pairs)
      await this.replace(name, file).catch((error: unknown) =>
        this.notices.fail(`${quote(file.name)} could not be used.`, error),
      );
    const used = new Set(pairs.values());
    return files.filter((file) => !used.has(file));
  }

  private async replace(name: string, file: File): Promise<void> {
    const { opened } = this.store;
    const { replaceImage } = await import('../../formats/images/supply.ts');
    const bytes = await plainImage(file.name, await bytesOf(file));
    if (this.store.opened !== opened) return;
    let details: string[] = [];
    await this.edit((effect) => {
      const result = replaceImage(effect, name, bytes);
      Object.assign(effect, result.effect);
      details = result.warnings;
    });
    if (details.length > 0) this.notices.show(`${quote(file.name)} is in use.`, { tone: 'warning', details });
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
