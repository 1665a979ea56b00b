import { Controller, type GUI } from 'lil-gui';
import type { Quantity } from '../../effect/param.ts';
import { element } from '../dom.ts';
import { ICONS, icon } from '../icons.ts';
import { formatValue, fromPosition, parseTyped, stepFrom, toPosition } from './slider-scale.ts';

/** The native slider's positions. */
const NOTCHES = 1000;
/** The share of the slider that a key covers. Shift makes it ten times as much. */
const KEY_DISTANCES: Record<string, number> = {
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  PageDown: -0.1,
  PageUp: 0.1,
};

export interface SliderOptions extends Quantity {
  label: string;
  description: string;
  /** What the reset button goes back to. */
  resetTo: number;
}

/** A lil-gui controller for one number. Unlike the stock one it has a log scale, a unit, a reset, and keyboard focus. */
export class SliderController extends Controller {
  private readonly settings: SliderOptions;
  private readonly slider: HTMLInputElement;
  private readonly field: HTMLInputElement;
  private readonly resetButton: HTMLButtonElement;

  constructor(parent: GUI, holder: { value: number }, options: SliderOptions) {
    super(parent, holder, 'value', 'flurry-slider');
    const { label, unit, description, resetTo } = options;
    this.settings = options;
    this.initialValue = resetTo;
    this.name(label);
    this.domElement.title = description.replaceAll('`', '');

    this.slider = element('input', { type: 'range', min: '0', max: String(NOTCHES), ariaLabel: label });
    this.field = element('input', {
      type: 'text',
      ariaLabel: `${label} value`,
      spellcheck: false,
      autocomplete: 'off',
    });
    // A phone's decimal keypad has no minus sign.
    if (options.limits[0] >= 0) this.field.inputMode = 'decimal';
    const resetLabel = `Reset ${label} to ${formatValue(resetTo)}`;
    this.resetButton = element(
      'button',
      { className: 'flurry-reset', title: resetLabel, ariaLabel: resetLabel },
      icon(ICONS.restart),
    );
    this.$widget.append(
      this.slider,
      element('label', { className: 'flurry-field' }, this.field, element('span', {}, unit)),
      this.resetButton,
    );

    this.slider.addEventListener('input', () =>
      this.setValue(fromPosition(this.slider.valueAsNumber / NOTCHES, options)),
    );
    this.slider.addEventListener('change', () => this._callOnFinishChange());
    this.slider.addEventListener('pointerup', () => this._callOnFinishChange());
    this.slider.addEventListener('keydown', (event) => this.stepByKey(event));
    this.slider.addEventListener('keyup', () => this._callOnFinishChange());
    this.field.addEventListener('focus', () => this.field.select());
    this.field.addEventListener('input', () => this.field.setCustomValidity(''));
    this.field.addEventListener('change', () => this.takeTyped());
    this.field.addEventListener('blur', () => this.updateDisplay());
    this.resetButton.addEventListener('click', () => {
      this.reset();
      this.slider.focus();
    });
    this.updateDisplay();
  }

  override updateDisplay(): this {
    const value = this.getValue() as number;
    const position = toPosition(value, this.settings);
    const zero = toPosition(0, this.settings);
    this.slider.valueAsNumber = Math.round(position * NOTCHES);
    this.slider.ariaValueText = `${formatValue(value)} ${this.settings.unit}`.trim();
    this.slider.style.setProperty('--from', `${Math.min(zero, position) * 100}%`);
    this.slider.style.setProperty('--to', `${Math.max(zero, position) * 100}%`);
    this.field.value = formatValue(value);
    this.field.setCustomValidity('');
    this.resetButton.disabled = value === this.initialValue;
    return this;
  }

  private stepByKey(event: KeyboardEvent): void {
    if (!Object.hasOwn(KEY_DISTANCES, event.key)) return;
    event.preventDefault();
    this.setValue(
      stepFrom(this.getValue() as number, KEY_DISTANCES[event.key] * (event.shiftKey ? 10 : 1), this.settings),
    );
  }

  private takeTyped(): void {
    const [min, max] = this.settings.limits;
    const typed = parseTyped(this.field.value);
    if (typed >= min && typed <= max) {
      this.load(this.settings.whole ? Math.round(typed) : typed).updateDisplay();
      return;
    }
    this.field.setCustomValidity(`Type a number from ${formatValue(min)} to ${formatValue(max)}.`);
    this.field.reportValidity();
  }
}
