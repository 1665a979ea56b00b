/** The controls that are one native input each. */
import type { GUI } from 'lil-gui';
import { element } from '../dom.ts';
import { ColorField } from './color-field.ts';
import { RowController, type RowOptions } from './row.ts';
import { watchLiveTyping } from './typing.ts';

export class FlagController extends RowController<boolean> {
  private readonly box: HTMLInputElement;

  constructor(parent: GUI, holder: { value: boolean }, options: RowOptions<boolean>) {
    super(parent, holder, options, 'flurry-flag');
    this.box = element('input', { type: 'checkbox', role: 'switch', ariaLabel: options.label });
    this.box.addEventListener('change', () => this.load(this.box.checked));
    this.fill(element('label', {}, this.box));
  }

  protected display(value: boolean): void {
    this.box.checked = value;
  }
}

export type Choices = [value: string, text: string][];

export function createSelect(label: string, choices: Choices, take: (value: string) => void): HTMLSelectElement {
  const options = choices.map(([value, text]) => new Option(text, value));
  const select = element('select', { className: 'flurry-select', ariaLabel: label, title: label }, ...options);
  select.addEventListener('change', () => take(select.value));
  return select;
}

export class ChoiceController extends RowController<string> {
  private readonly select: HTMLSelectElement;

  constructor(parent: GUI, holder: { value: string }, options: RowOptions<string> & { choices: Choices }) {
    super(parent, holder, options, 'flurry-choice');
    this.select = createSelect(options.label, options.choices, (value) => this.load(value));
    this.select.removeAttribute('title');
    this.fill(this.select);
  }

  protected display(value: string): void {
    this.select.value = value;
  }
}

export class TextController extends RowController<string> {
  private readonly box: HTMLInputElement | HTMLTextAreaElement;

  constructor(
    parent: GUI,
    holder: { value: string },
    options: RowOptions<string> & { maxLength: number; rows: number },
  ) {
    super(parent, holder, options, 'flurry-text');
    const { label: ariaLabel, maxLength, rows } = options;
    const shared = { ariaLabel, maxLength, spellcheck: false };
    this.box = rows > 1 ? element('textarea', { ...shared, rows }) : element('input', { ...shared, type: 'text' });
    watchLiveTyping(
      this.box,
      (text) => this.setValue(text),
      () => this._callOnFinishChange(),
    );
    this.fill(this.box);
  }

  protected display(value: string): void {
    this.box.defaultValue = value;
    if (this.box.value !== value) this.box.value = value;
  }
}

export class ColorController extends RowController<string> {
  private readonly field: ColorField;

  constructor(parent: GUI, holder: { value: string }, options: RowOptions<string>) {
    super(parent, holder, options, 'flurry-color');
    this.field = new ColorField(
      options.label,
      (color) => this.setValue(color),
      () => this._callOnFinishChange(),
    );
    this.fill(...this.field.parts);
  }

  protected display(value: string): void {
    this.field.show(value);
  }
}
