import type { Quantity } from '../../effect/param.ts';
import { element } from '../dom.ts';
import { formatValue, parseTyped } from './slider-scale.ts';
import { Typing } from './typing.ts';

/** A text box that passes on what it can read, and says in place what it cannot. */
export class TypedField<Value> {
  readonly input: HTMLInputElement;
  private readonly typing: Typing;
  private shown = '';

  constructor(label: string, read: (typed: string) => Value | undefined, advice: string, take: (value: Value) => void) {
    const input = element('input', { type: 'text', ariaLabel: label, spellcheck: false, autocomplete: 'off' });
    this.input = input;
    input.addEventListener('focus', () => input.select());
    input.addEventListener('input', () => input.setCustomValidity(''));
    const takeText = (): boolean => {
      const value = read(input.value);
      if (value === undefined) input.setCustomValidity(advice);
      else take(value);
      return value !== undefined;
    };
    this.typing = new Typing(input, takeText, () => this.showText(this.shown));
  }

  /** While something is half typed, the text waits. */
  showText(text: string): void {
    const { input } = this;
    this.shown = text;
    if (this.typing.isOn) return;
    const wasSelected =
      input === document.activeElement && input.selectionEnd === input.value.length && !input.selectionStart;
    // The default value tells the page's shortcuts whether something is half typed here.
    input.value = input.defaultValue = text;
    input.setCustomValidity('');
    // Otherwise what is typed next would be added to it.
    if (wasSelected) input.select();
  }
}

export class NumberField extends TypedField<number> {
  constructor(label: string, { limits, whole }: Pick<Quantity, 'limits' | 'whole'>, take: (value: number) => void) {
    const [min, max] = limits;
    const read = (text: string): number | undefined => {
      const typed = parseTyped(text);
      if (!(typed >= min && typed <= max)) return undefined;
      return whole ? Math.round(typed) : typed;
    };
    super(label, read, `Type a number from ${formatValue(min)} to ${formatValue(max)}.`, take);
    // A phone's decimal keypad has no minus sign.
    if (min >= 0) this.input.inputMode = 'decimal';
  }

  show(value: number): void {
    this.showText(formatValue(value));
  }

  withUnit(unit: string): HTMLElement {
    return element('label', { className: 'flurry-field' }, this.input, element('span', {}, unit));
  }
}
