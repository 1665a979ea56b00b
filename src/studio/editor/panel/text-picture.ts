/** The controls of a picture that is made of text. */
import type { GUI } from 'lil-gui';
import { type TextPicture, textPictureParam } from '../../../effect/schema/images.ts';
import { labelOf } from '../../controls/declarations.ts';
import { TextController } from '../../controls/plain.ts';
import { SliderController } from '../../controls/slider.ts';
import { element } from '../../dom.ts';
import type { Form } from './form.ts';

/** Characters that fit in a tile. */
const SHOWN = 2;

/** The start of the text, in its font. It follows edits without a new form, which would interrupt typing. */
export function textTile(form: Form, name: string): HTMLElement {
  const tile = element('span', { className: 'flurry-glyph', ariaHidden: 'true' });
  form.watch(() => {
    const { text, font, weight } = form.get(['images', name]) as TextPicture;
    const characters = Array.from(new Intl.Segmenter().segment(text.trim()), ({ segment }) => segment);
    const isWide = /\p{Extended_Pictographic}/u.test(characters[0] ?? '');
    tile.textContent = characters.slice(0, isWide ? 1 : SHOWN).join('');
    Object.assign(tile.style, { fontFamily: `${font}, sans-serif`, fontWeight: weight });
  });
  return tile;
}

/** The text, and `withFont` the rest. Its row is named after the picture, since there may be several. */
export function addTextControls(form: Form, gui: GUI, name: string, withFont: boolean): void {
  const fields = Object.entries(textPictureParam.fields).filter(([key]) => withFont || key === 'text');
  for (const [key, param] of fields) {
    const path = ['images', name, key];
    const label = key === 'text' && !withFont ? `“${name}” says` : labelOf(key, param);
    if (param.kind === 'number') {
      const options = { ...param, label, resetTo: param.default };
      form.bind<number>(path, (holder) => new SliderController(gui, holder, options));
    } else if (param.kind === 'text') {
      const options = { ...param, label, resetTo: param.default, rows: key === 'text' && withFont ? 2 : 1 };
      form.bind<string>(path, (holder) => new TextController(gui, holder, options));
    }
  }
}
