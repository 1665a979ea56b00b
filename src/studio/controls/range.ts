import type { GUI } from 'lil-gui';
import type { Quantity } from '../../effect/param.ts';
import type { Pair } from '../../math/scalar.ts';
import { element } from '../dom.ts';
import { onGrab } from './drag.ts';
import { locateThumb } from './finger-slide.ts';
import { NumberField } from './number-field.ts';
import { RowController, type RowOptions } from './row.ts';
import { highlightTrack, SliderTrack } from './slider-track.ts';

/** A random range: two thumbs on one track. Either end pushes the other along. */
export class RangeController extends RowController<Pair> {
  private readonly quantity: Quantity;
  private readonly ends: { track: SliderTrack; field: NumberField }[];
  private readonly rail = element('div', { className: 'flurry-rail' });

  constructor(parent: GUI, holder: { value: Pair }, options: Quantity & RowOptions<Pair>) {
    super(parent, holder, options, 'flurry-range');
    this.quantity = options;
    this.ends = ['min', 'max'].map((end) => {
      const label = `${options.label} ${end}`;
      const moved = (to: number): Pair =>
        end === 'min' ? [to, Math.max(to, this.value[1])] : [Math.min(to, this.value[0]), to];
      return {
        track: new SliderTrack(
          label,
          options,
          (to) => this.setValue(moved(to)),
          () => this._callOnFinishChange(),
        ),
        field: new NumberField(`${label} value`, options, (to) => this.load(moved(to))),
      };
    });
    const [min, max] = this.ends;
    this.rail.append(min.track.input, max.track.input);
    // Only the thumbs take presses themselves. One beside them brings the nearer.
    onGrab(this.rail, (down) => {
      const middle = (locateThumb(min.track.input).x + locateThumb(max.track.input).x) / 2;
      return down.target === this.rail ? (down.clientX < middle ? min : max).track.slide.grab(down) : undefined;
    });
    this.fill(this.rail, min.field.withUnit(''), max.field.withUnit(options.unit));
  }

  protected display(range: Pair): void {
    for (const [index, { track, field }] of this.ends.entries()) {
      track.show(range[index]);
      field.show(range[index]);
    }
    highlightTrack(this.rail, range, this.quantity);
  }
}
