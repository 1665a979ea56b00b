import type { Controller, GUI } from 'lil-gui';
import { BUILT_IN_TEXTURES, type BuiltInTexture } from '../../../effect/schema/look.ts';
import { paintBuiltIn } from '../../../pixi/textures/built-in.ts';
import { RowController, type RowOptions, rowButton } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { isUntrustedSvg } from '../../shared/images/addresses.ts';
import { redraw } from '../../shared/images/redraw.ts';
import { safeAddress } from '../../shared/images/stand-ins.ts';
import { type Path, setAt } from '../document/path.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { Form } from './form.ts';

const builtInPictures = new Map<string, string>();

/** A small picture of a built-in texture or of one of the effect's images. */
export function texturePicture(name: string, images: Record<string, string>): HTMLElement {
  if (Object.hasOwn(images, name)) {
    const isSafe = !isUntrustedSvg(images[name]);
    return isSafe ? element('img', { src: safeAddress(images[name]), alt: '' }) : element('small', {}, 'SVG');
  }
  const src = builtInPictures.get(name) ?? redraw(paintBuiltIn(name as BuiltInTexture)[0], 0.5, 'image/png');
  builtInPictures.set(name, src);
  return element('img', { src, alt: '' });
}

interface PickerOptions extends RowOptions<string[]> {
  images: Record<string, string>;
  isMixing: () => boolean;
  upload: () => void;
}

class TextureController extends RowController<string[]> {
  private readonly tiles = new Map<string, HTMLButtonElement>();

  constructor(parent: GUI, holder: { value: string[] }, options: PickerOptions) {
    super(parent, holder, options, 'flurry-textures');
    const { label, images, isMixing, upload } = options;
    for (const name of new Set([...Object.keys(BUILT_IN_TEXTURES), ...Object.keys(images)])) {
      const tile = element('button', { title: name, ariaLabel: `${label}: ${name}` }, texturePicture(name, images));
      tile.addEventListener('click', ({ shiftKey }) => {
        const others = this.value.filter((chosen) => chosen !== name);
        if (!(shiftKey || isMixing()) || others.length === 0) this.load([name]);
        else this.load(this.value.includes(name) ? others : [...others, name]);
      });
      this.tiles.set(name, tile);
    }
    const add = rowButton(ICONS.add, `${label}: your own image…`, upload);
    this.fill(element('div', { className: 'flurry-tiles' }, ...this.tiles.values(), add));
  }

  protected display(chosen: string[]): void {
    for (const [name, tile] of this.tiles) tile.ariaPressed = String(chosen.includes(name));
  }
}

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
  form.dependOn(() => Object.entries(form.store.effect.images).map(([name, address]) => [name, address.length]));
  const read = (): string[] => [form.get(path) as string | string[]].flat();
  const stored = (names: string[]): string | string[] => (isList ? names : names[names.length - 1]);
  const isMixing = (): boolean => expanded.has(key);
  const options = {
    ...about,
    images: form.store.effect.images,
    isMixing,
    upload: (): void =>
      form.images.pick((effect, name) => setAt(effect, path, stored(isMixing() ? [...read(), name] : [name]))),
  };
  const row = form.bind<string[]>(path, (holder) => new TextureController(gui, holder, options), {
    read,
    write: (effect, names) => setAt(effect, path, stored(names)),
  });
  if (!isList) return row;
  const mix = rowButton(EDITOR_ICONS.duplicate, 'Mix several textures', () => {
    expanded[isMixing() ? 'delete' : 'add'](key);
    mix.ariaPressed = String(isMixing());
  });
  mix.ariaPressed = String(isMixing());
  row.$name.append(mix);
  return row;
}
