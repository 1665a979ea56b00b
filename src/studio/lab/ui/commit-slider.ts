import type { Quantity } from '../../../effect/param.ts';
import { NumberField } from '../../controls/number-field.ts';
import { highlightTrack, SliderTrack } from '../../controls/slider-track.ts';
import { element } from '../../dom.ts';

/** A slider and a box for one number. Each change builds a new run, so the slider reports only when it is let go. */
export class CommitSlider {
  readonly element: HTMLElement;
  private readonly quantity: Quantity;
  private readonly track: SliderTrack;
  private readonly field: NumberField;
  private value = 0;
  private dragged: number | undefined;

  constructor(label: string, quantity: Quantity, take: (value: number) => void) {
    this.quantity = quantity;
    const move = (value: number): void => {
      this.dragged = value;
      this.display(value);
    };
    const finish = (): void => {
      const { dragged } = this;
      this.dragged = undefined;
      if (dragged !== undefined) take(dragged);
    };
    this.track = new SliderTrack(label, quantity, move, finish);
    this.field = new NumberField(`${label} value`, quantity, take);
    const name = element('span', { className: 'lab-label' }, label);
    this.element = element(
      'div',
      { className: 'lab-dial flurry-slider' },
      name,
      this.field.withUnit(quantity.unit),
      this.track.input,
    );
  }

  show(value: number, isDisabled = false): void {
    this.track.input.disabled = this.field.input.disabled = isDisabled;
    // Showing the same value again would wipe what is being typed or dragged.
    if (value !== this.value) this.display(value);
    this.value = value;
  }

  private display(value: number): void {
    this.track.show(value);
    this.field.show(value);
    highlightTrack(this.track.input, [0, value], this.quantity);
  }
}
