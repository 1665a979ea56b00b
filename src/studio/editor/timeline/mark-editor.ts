import { findBound, spellPath } from '../../../effect/inputs/bindings.ts';
import type { Quantity } from '../../../effect/param.ts';
import type { Layer } from '../../../effect/schema/document.ts';
import { TIME } from '../../../effect/schema/quantities.ts';
import { NumberField } from '../../controls/number-field.ts';
import { createSelect } from '../../controls/plain.ts';
import { highlightTrack, SliderTrack } from '../../controls/slider-track.ts';
import { EASING_CHOICES } from '../../controls/stops.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { valueAt } from '../document/path.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { Mark, MarkField } from './lanes.ts';

const HINT = 'Click or tap a lane to add a key or a burst. Drag one to move it, or choose it to set its value.';

/** What the editor asks for, of the mark that it shows. */
export interface MarkActions {
  move(time: number): void;
  /** `isHeld` while a slider is. */
  set(field: MarkField, value: unknown, isHeld?: boolean): void;
  finish(): void;
  remove(): void;
  /** Chooses the next mark of the lane, or the one before. */
  step(by: 1 | -1): void;
}

export const quantityOf = (layer: Layer, { keys }: MarkField): Quantity =>
  findBound(layer, spellPath(keys)).param as Quantity;

const captioned = (caption: string, control: HTMLElement): HTMLElement =>
  element('div', { className: 'captioned' }, element('span', { ariaHidden: 'true' }, caption), control);

/** The row under the lanes, with the chosen mark's time and values. */
export class MarkEditor {
  readonly element = element('div', { className: 'mark-editor', role: 'group' });
  private readonly actions: MarkActions;
  private readonly title = element('b');
  private shape: string | undefined;
  /** The controls outlast a key's change of place, so that they keep the focus. They find their fields by position. */
  private fields: MarkField[] = [];
  private updates: ((mark: Mark, layer: Layer) => void)[] = [];

  constructor(actions: MarkActions) {
    this.actions = actions;
  }

  show(mark: Mark | undefined, layer: Layer | undefined): void {
    const shape = JSON.stringify([mark?.label.replace(/\d+$/, ''), mark?.look, mark?.fields.length]);
    this.fields = mark?.fields ?? [];
    if (shape !== this.shape) this.build(mark, layer);
    this.shape = shape;
    this.element.ariaLabel = this.title.textContent = mark?.label ?? 'Chosen key';
    if (mark?.late) this.title.append(element('small', {}, mark.late));
    if (mark && layer) for (const update of this.updates) update(mark, layer);
  }

  private build(mark: Mark | undefined, layer: Layer | undefined): void {
    const { actions, element: row } = this;
    const controls = (): HTMLElement[] => [...row.querySelectorAll<HTMLElement>('input, select, button')];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    this.updates = [];
    if (!mark || !layer) return row.replaceChildren(element('p', {}, HINT));
    const time = new NumberField('Seconds', TIME, (seconds) => actions.move(seconds));
    this.updates.push((now) => (now.look === 'endless' ? time.showText('∞') : time.show(now.time)));
    // A finger cannot pick one mark out of a crowd.
    const neighbours = element(
      'span',
      { className: 'neighbours' },
      iconButton(ICONS.left, 'Previous on the lane', () => actions.step(-1)),
      iconButton(ICONS.right, 'Next on the lane', () => actions.step(1)),
    );
    row.replaceChildren(
      this.title,
      neighbours,
      time.withUnit('s'),
      ...mark.fields.map((_, at) => this.control(at, layer)),
    );
    if (mark.remove) {
      const button = iconButton(mark.look === 'end' ? EDITOR_ICONS.endless : ICONS.remove, '', () => actions.remove());
      this.updates.push(({ remove }) => Object.assign(button, { title: remove?.label, ariaLabel: remove?.label }));
      row.append(button);
    }
    controls()[focused]?.focus();
  }

  private control(at: number, layer: Layer): HTMLElement {
    const { name, keys, main } = this.fields[at];
    const set = (value: unknown, isHeld?: boolean): void => this.actions.set(this.fields[at], value, isHeld);
    const follow = <Value>(show: (value: Value) => unknown): void =>
      void this.updates.push((_, now) => show(valueAt(now, this.fields[at].keys) as Value));
    const value = valueAt(layer, keys);
    if (typeof value === 'string') {
      const select = createSelect('Easing to the next key', EASING_CHOICES, set);
      follow((easing: string) => Object.assign(select, { value: easing }));
      return select;
    }
    if (typeof value === 'boolean') {
      const box = element('input', { type: 'checkbox', onchange: () => set(box.checked) });
      follow((checked: boolean) => Object.assign(box, { checked }));
      return element('label', { className: 'captioned' }, box, name);
    }
    const quantity = quantityOf(layer, this.fields[at]);
    const field = new NumberField(name, quantity, set);
    follow((number: number) => field.show(number));
    if (!main) return captioned(name, field.withUnit(quantity.unit));
    const track = new SliderTrack(`${name} slider`, quantity, (number) => set(number, true), this.actions.finish);
    follow((number: number) => {
      track.show(number);
      highlightTrack(track.input, [0, number], quantity);
    });
    return element('div', { className: 'flurry-slider' }, track.input, field.withUnit(quantity.unit));
  }
}
