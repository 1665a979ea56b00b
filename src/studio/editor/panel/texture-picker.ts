import type { Controller, GUI } from 'lil-gui';
import { paintBuiltIn } from '../../../draw/textures/built-in.ts';
import type { Effect, Look } from '../../../effect/schema/document.ts';
import { BUILT_IN_TEXTURES, type BuiltInTexture } from '../../../effect/schema/look.ts';
import { RowController, type RowOptions, rowButton } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { isUntrustedSvg } from '../../shared/images/addresses.ts';
import { redraw } from '../../shared/images/redraw.ts';
import { safeAddress } from '../../shared/images/stand-ins.ts';
import { addTextPicture, chooseTextures, showNewPicture } from '../document/image-edits.ts';
import { type Path, setAt, valueAt } from '../document/path.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { Form } from './form.ts';
import { addTextControls, textTile } from './text-picture.ts';

const builtInPictures = new Map<string, string>();

/** A small picture of a built-in texture or of one of the effect's images. */
export function texturePicture(form: Form, name: string): HTMLElement {
  const { images } = form.store.effect;
  if (Object.hasOwn(images, name)) {
    const image = images[name];
    if (typeof image !== 'string') return textTile(form, name);
    return isUntrustedSvg(image) ? element('small', {}, 'SVG') : element('img', { src: safeAddress(image), alt: '' });
  }
  const src = builtInPictures.get(name) ?? redraw(paintBuiltIn(name as BuiltInTexture)[0], 0.5, 'image/png');
  builtInPictures.set(name, src);
  return element('img', { src, alt: '' });
}

/** The form is rebuilt when an image comes, goes or is replaced, but not when a text is edited. */
export function dependOnImages(form: Form): void {
  form.dependOn(() =>
    Object.entries(form.store.effect.images).map(([name, image]) => [name, typeof image === 'string' && image.length]),
  );
}

interface PickerOptions extends RowOptions<string[]> {
  form: Form;
  isMixing: () => boolean;
  upload: () => void;
  addText: () => void;
}

class TextureController extends RowController<string[]> {
  private readonly tiles = new Map<string, HTMLButtonElement>();

  constructor(parent: GUI, holder: { value: string[] }, options: PickerOptions) {
    super(parent, holder, options, 'flurry-textures');
    const { label, form, isMixing, upload, addText } = options;
    for (const name of new Set([...Object.keys(BUILT_IN_TEXTURES), ...Object.keys(form.store.effect.images)])) {
      const tile = element('button', { title: name, ariaLabel: `${label}: ${name}` }, texturePicture(form, name));
      tile.addEventListener('click', ({ shiftKey }) => {
        const others = this.value.filter((chosen) => chosen !== name);
        if (!(shiftKey || isMixing()) || others.length === 0) this.load([name]);
        else this.load(this.value.includes(name) ? others : [...others, name]);
      });
      this.tiles.set(name, tile);
    }
    const add = rowButton(ICONS.add, `${label}: your own image…`, upload);
    const text = rowButton(EDITOR_ICONS.text, `${label}: text or emoji`, addText);
    this.fill(element('div', { className: 'flurry-tiles' }, ...this.tiles.values(), add, text));
  }

  protected display(chosen: string[]): void {
    for (const [name, tile] of this.tiles) tile.ariaPressed = String(chosen.includes(name));
  }
}

const isText = ({ images }: Effect, name: string): boolean =>
  Object.hasOwn(images, name) && typeof images[name] !== 'string';

/** Tiles for one texture name, or for a list of them. */
export function addTexturePicker(
  form: Form,
  gui: GUI,
  path: Path,
  about: RowOptions<string[]>,
  isList: boolean,
): Controller {
  const { expanded } = form.memory;
  const key = path.join();
  dependOnImages(form);
  const read = (): string[] => [form.get(path) as string | string[]].flat();
  // A list is a look's textures, and one name is a shape's image.
  const lookIn = (effect: Effect): Look => valueAt(effect, path.slice(0, -1)) as Look;
  const choose = (effect: Effect, names: string[]): void => {
    const hasOwn = names.some((name) => Object.hasOwn(effect.images, name));
    if (isList) chooseTextures(lookIn(effect), names, hasOwn);
    else setAt(effect, path, names.at(-1));
  };
  const isMixing = (): boolean => expanded.has(key);
  const use = (effect: Effect, name: string): void => {
    if (isList) showNewPicture(lookIn(effect), isMixing() ? [...read(), name] : [name]);
    else choose(effect, [name]);
  };
  const options = {
    ...about,
    form,
    isMixing,
    upload: (): void => form.images.pick(use),
    addText: (): void => void form.store.edit((effect) => use(effect, addTextPicture(effect))),
  };
  const row = form.bind<string[]>(path, (holder) => new TextureController(gui, holder, options), {
    read,
    write: choose,
  });
  const texts = form.dependOn(() => [...new Set(read())].filter((name) => isText(form.store.effect, name)));
  for (const name of texts) addTextControls(form, gui, name, texts.length === 1);
  if (!isList) return row;
  const mix = rowButton(EDITOR_ICONS.duplicate, 'Mix several textures', () => {
    expanded[isMixing() ? 'delete' : 'add'](key);
    mix.ariaPressed = String(isMixing());
  });
  mix.ariaPressed = String(isMixing());
  row.$name.append(mix);
  return row;
}
