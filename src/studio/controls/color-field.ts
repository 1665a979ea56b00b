import { parseCssColor } from '../../math/css-color.ts';
import { element } from '../dom.ts';
import { TypedField } from './number-field.ts';

/** A swatch that opens the browser's picker, and a box that takes any CSS colour. */
export class ColorField {
  readonly parts: HTMLElement[];
  private readonly swatch: HTMLInputElement;
  private readonly field: TypedField<string>;
  /** The picker knows no alpha, so the colour keeps its own. */
  private alphaDigits = '';

  constructor(label: string, move: (color: string) => void, finish: () => void) {
    this.swatch = element('input', { type: 'color', ariaLabel: label, className: 'flurry-swatch' });
    this.swatch.addEventListener('input', () => move(this.swatch.value + this.alphaDigits));
    // A picker that ends on its first colour makes no change event.
    for (const type of ['change', 'blur']) this.swatch.addEventListener(type, finish);
    this.field = new TypedField(
      `${label} value`,
      (typed) => parseCssColor(typed) ?? parseCssColor(`#${typed.trim()}`),
      'Type a CSS colour, such as #ff8800, gold or rgb(255 136 0 / 50%).',
      (color) => {
        move(color);
        finish();
      },
    );
    this.parts = [this.swatch, this.field.input];
  }

  show(color: string): void {
    this.swatch.value = color.slice(0, 7);
    this.alphaDigits = color.slice(7);
    this.field.showText(color);
  }
}
