import { Controller, type GUI } from 'lil-gui';
import { element } from '../dom.ts';
import { ICONS, icon } from '../icons.ts';
import { formatValue } from './slider-scale.ts';

export interface RowOptions<Value> {
  label: string;
  description: string;
  /** What the reset button goes back to. */
  resetTo: Value;
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A small button for the inside of a row. */
export function rowButton(path: string, label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { className: 'flurry-tool', title: label, ariaLabel: label, onclick }, icon(path));
}

/** What every control has: a name, a tooltip and a reset button. */
export abstract class RowController<Value> extends Controller {
  private readonly resetButton: HTMLButtonElement;

  constructor(parent: GUI, holder: { value: Value }, options: RowOptions<Value>, className: string) {
    super(parent, holder, 'value', className);
    const { label, description, resetTo } = options;
    this.initialValue = resetTo;
    this.name(label);
    this.domElement.title = description.replaceAll('`', '');
    const target = typeof resetTo === 'number' ? ` to ${formatValue(resetTo)}` : '';
    this.resetButton = rowButton(ICONS.restart, `Reset ${label}${target}`, () => {
      this.reset();
      this.$widget.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
    });
    this.resetButton.className = 'flurry-reset';
  }

  protected get value(): Value {
    return this.getValue() as Value;
  }

  /** A subclass calls it last in its constructor. */
  protected fill(...parts: Node[]): void {
    this.$widget.append(...parts, this.resetButton);
    this.updateDisplay();
  }

  protected abstract display(value: Value): void;

  override updateDisplay(): this {
    this.display(this.value);
    this.resetButton.disabled = isSame(this.value, this.initialValue);
    return this;
  }
}
