import type { GUI } from 'lil-gui';
import type { Quantity } from '../../effect/param.ts';
import { NumberField } from './number-field.ts';
import { RowController, type RowOptions } from './row.ts';
import { highlightTrack, SliderTrack } from './slider-track.ts';

export type SliderOptions = Quantity & RowOptions<number>;

/** A lil-gui controller for one number. Unlike the stock one it has a log scale, a unit, a reset, and keyboard focus. */
export class SliderController extends RowController<number> {
  readonly quantity: Quantity;
  private readonly track: SliderTrack;
  private readonly field: NumberField;

  constructor(parent: GUI, holder: { value: number }, options: SliderOptions) {
    super(parent, holder, options, 'flurry-slider');
    this.quantity = options;
    this.track = new SliderTrack(
      options.label,
      options,
      (value) => this.setValue(value),
      () => this._callOnFinishChange(),
    );
    this.field = new NumberField(`${options.label} value`, options, (value) => this.load(value));
    this.fill(this.track.input, this.field.withUnit(options.unit));
  }

  protected display(value: number): void {
    this.track.show(value);
    this.field.show(value);
    highlightTrack(this.track.input, [0, value], this.quantity);
  }
}
