import type { GUI } from 'lil-gui';
import { LIMITS } from '../../effect/limits.ts';
import { EASINGS, type Easing, type Stop } from '../../math/curve.ts';
import { clamp } from '../../math/scalar.ts';
import { element } from '../dom.ts';
import { ICONS } from '../icons.ts';
import { ARROWS, type Drag, onGrab } from './drag.ts';
import { NumberField } from './number-field.ts';
import { type Choices, createSelect } from './plain.ts';
import { RowController, type RowOptions, rowButton } from './row.ts';

const EASING_NAMES: Record<Easing, string> = {
  linear: 'Linear',
  in: 'Ease in',
  out: 'Ease out',
  inOut: 'Smooth',
  step: 'Hold',
};
export const EASING_CHOICES: Choices = EASINGS.map((easing) => [easing, EASING_NAMES[easing]]);
const roundTime = (time: number): number => Math.round(time * 100) / 100;

/** What the curve and the gradient editor share: stops to add, drag, type and remove, by pointer or by key. */
export abstract class StopsController<Value> extends RowController<Stop<Value>[]> {
  protected readonly plot = element('div', { className: 'flurry-plot' });
  protected isDragging = false;
  private readonly label: string;
  private readonly grips: HTMLButtonElement[] = [];
  private readonly timeField: NumberField;
  private readonly easingSelect: HTMLSelectElement;
  private readonly removeButton: HTMLButtonElement;
  private chosen = 0;

  constructor(parent: GUI, holder: { value: Stop<Value>[] }, options: RowOptions<Stop<Value>[]>, className: string) {
    const description = `${options.description} Click to add a stop; drag it or use the arrow keys; Delete removes it.`;
    super(parent, holder, { ...options, description }, className);
    const { label } = options;
    this.label = label;
    this.domElement.classList.add('flurry-stops');
    this.timeField = new NumberField(`${label} stop time`, { limits: [0, 100] }, (percent) => {
      const moved = this.value[this.chosen].with(0, percent / 100) as Stop<Value>;
      const stops = this.value.with(this.chosen, moved).sort((a, b) => a[0] - b[0]);
      this.chosen = stops.indexOf(moved);
      this.load(stops);
    });
    this.easingSelect = createSelect(`${label} easing to the next stop`, EASING_CHOICES, (easing) => {
      const [time, value] = this.value[this.chosen];
      this.load(this.value.with(this.chosen, [time, value, easing as Easing]));
    });
    this.removeButton = rowButton(ICONS.remove, `Remove ${label} stop`, () => this.removeStop());
    onGrab(this.plot, (event) => this.press(event));
  }

  /** The value that leaves the picture as it is, for a new stop. */
  protected abstract sample(time: number): Value;
  /** How high in the plot a value lies, from 0 to 1, and the value at a height. */
  protected abstract heightOf(value: Value): number;
  protected abstract valueAt(height: number, current: Value): Value;
  protected abstract draw(stops: Stop<Value>[], chosen: Value): void;

  protected build(valueParts: HTMLElement[], presets: Record<string, () => Stop<Value>[]>): void {
    const names: Choices = Object.keys(presets).map((name) => [name, name]);
    const presetSelect = createSelect(`${this.label} presets`, [['', 'Presets'], ...names], (name) => {
      if (name !== '') this.load(presets[name]());
    });
    // It keeps its choice while it has the focus, so that the arrow keys go through them all.
    presetSelect.addEventListener('blur', () => {
      presetSelect.value = '';
    });
    const addButton = rowButton(ICONS.add, `Add ${this.label} stop`, () => {
      this.addStop(this.widestGap());
      this._callOnFinishChange();
    });
    const fields = [this.timeField.withUnit('%'), ...valueParts, this.easingSelect];
    this.domElement.append(this.plot, element('div', { className: 'flurry-stop-fields' }, ...fields));
    this.fill(presetSelect, addButton, this.removeButton);
  }

  /** Changes the chosen stop. It cannot pass its neighbours. */
  protected moveStop(value: Value, time: number = this.value[this.chosen][0]): void {
    const { value: stops, chosen } = this;
    const between = clamp(time, stops[chosen - 1]?.[0] ?? 0, stops[chosen + 1]?.[0] ?? 1);
    const easing = stops[chosen][2];
    this.setValue(stops.with(chosen, easing ? [between, value, easing] : [between, value]));
  }

  protected display(stops: Stop<Value>[]): void {
    this.chosen = Math.min(this.chosen, stops.length - 1);
    const [time, value, easing = 'linear'] = stops[this.chosen];
    this.draw(stops, value);
    this.timeField.show(time * 100);
    this.easingSelect.value = easing;
    this.easingSelect.disabled = this.chosen === stops.length - 1;
    this.removeButton.disabled = stops.length === 1;
    for (const spare of this.grips.splice(stops.length)) spare.remove();
    for (const [index, stop] of stops.entries()) {
      const grip = this.grips[index] ?? this.addGrip(index);
      grip.ariaLabel = `${this.label} stop ${index + 1}: ${String(stop[1])} at ${Math.round(stop[0] * 100)}%`;
      grip.ariaPressed = String(index === this.chosen);
      grip.style.left = `${stop[0] * 100}%`;
      grip.style.top = `${(1 - this.heightOf(stop[1])) * 100}%`;
      if (typeof stop[1] === 'string') grip.style.setProperty('--fill', stop[1]);
    }
  }

  private choose(index: number): void {
    this.chosen = index;
    this.updateDisplay();
  }

  private addGrip(index: number): HTMLButtonElement {
    const grip = element('button', { className: 'flurry-stop' });
    grip.addEventListener('focus', () => this.choose(index));
    grip.addEventListener('keydown', (event) => this.pressKey(event));
    grip.addEventListener('keyup', () => this._callOnFinishChange());
    this.grips.push(grip);
    this.plot.append(grip);
    return grip;
  }

  /** A free end first, since most curves want both. */
  private widestGap(): number {
    const times = this.value.map(([time]) => time);
    if (times[times.length - 1] < 1) return 1;
    if (times[0] > 0) return 0;
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    const widest = gaps.indexOf(Math.max(...gaps));
    return roundTime(times[widest] + gaps[widest] / 2);
  }

  private addStop(time: number, value: Value = this.sample(time)): void {
    if (this.value.length >= LIMITS.stops) return;
    this.chosen = this.value.filter((stop) => stop[0] <= time).length;
    this.setValue(this.value.toSpliced(this.chosen, 0, [time, value]));
  }

  private removeStop(): void {
    if (this.value.length === 1) return;
    this.load(this.value.toSpliced(this.chosen, 1));
    this.grips[this.chosen].focus();
  }

  private press(event: PointerEvent): Drag {
    event.preventDefault();
    const box = this.plot.getBoundingClientRect();
    if (event.target instanceof HTMLButtonElement) this.choose(this.grips.indexOf(event.target));
    else {
      const time = roundTime(clamp((event.clientX - box.left) / box.width, 0, 1));
      this.addStop(time, this.valueAt((box.bottom - event.clientY) / box.height, this.sample(time)));
    }
    this.grips[this.chosen].focus({ preventScroll: true });
    const [time, value] = this.value[this.chosen];
    const height = this.heightOf(value);
    this.isDragging = true;
    return {
      // What is not moved is not rounded.
      move: (dx, dy) =>
        this.moveStop(
          dy === 0 ? value : this.valueAt(height - dy / box.height, value),
          dx === 0 ? time : roundTime(time + dx / box.width),
        ),
      finish: (): void => {
        this.isDragging = false;
        this._callOnFinishChange();
        this.updateDisplay();
      },
    };
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') this.removeStop();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [time, value] = this.value[this.chosen];
    const step = event.shiftKey ? 0.1 : 0.01;
    if (arrow[0]) this.moveStop(value, roundTime(time + arrow[0] * step));
    else this.moveStop(this.valueAt(this.heightOf(value) - arrow[1] * step, value));
  }
}
