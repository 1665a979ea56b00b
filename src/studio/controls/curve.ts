import type { GUI } from 'lil-gui';
import type { Quantity } from '../../effect/param.ts';
import { type Curve, sampleCurve } from '../../math/curve.ts';
import { clamp, lerp, type Pair } from '../../math/scalar.ts';
import { element, svgElement } from '../dom.ts';
import { NumberField } from './number-field.ts';
import type { RowOptions } from './row.ts';
import { formatValue } from './slider-scale.ts';
import { StopsController } from './stops.ts';

const SAMPLES = 200;
/** With a peak of 1. */
const SHAPES: Record<string, Curve> = {
  Steady: [[0, 1]],
  Rise: [
    [0, 0],
    [1, 1],
  ],
  Fall: [
    [0, 1],
    [1, 0],
  ],
  'Rise and fall': [
    [0, 0, 'inOut'],
    [0.5, 1, 'inOut'],
    [1, 0],
  ],
  'Quick in, slow out': [
    [0, 0, 'out'],
    [0.12, 1, 'inOut'],
    [1, 0],
  ],
  'Hold, then fall': [
    [0, 1],
    [0.7, 1, 'in'],
    [1, 0],
  ],
};

export class CurveController extends StopsController<number> {
  private readonly quantity: Quantity;
  private readonly line = svgElement('path', { class: 'line' });
  private readonly area = svgElement('path', { class: 'area' });
  private readonly topLabel = element('span', { className: 'flurry-plot-top' });
  private readonly field: NumberField;
  /** The values at the plot's bottom and top: the usual ones, and those on show. */
  private readonly usual: Pair;
  private span: Pair;

  constructor(parent: GUI, holder: { value: Curve }, options: Quantity & RowOptions<Curve>) {
    super(parent, holder, options, 'flurry-curve');
    const { label, slider, resetTo } = options;
    const neutral = resetTo[0][1];
    this.quantity = options;
    this.usual = this.span = [slider[0], neutral > 0 ? Math.min(slider[1], neutral * 2) : slider[1]];
    this.field = new NumberField(`${label} stop value`, options, (value) => {
      this.moveStop(value);
      this._callOnFinishChange();
    });
    const frame = { viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
    this.plot.append(svgElement('svg', frame, this.area, this.line), this.topLabel);
    const scaled = (shape: Curve) => (): Curve => {
      const peak = Math.max(...this.value.map((stop) => stop[1])) || neutral || slider[1] / 2;
      return shape.map((stop) => stop.with(1, stop[1] * peak) as Curve[number]);
    };
    const presets = Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => [name, scaled(shape)]));
    this.build([this.field.withUnit(options.unit)], presets);
  }

  protected sample(time: number): number {
    return Number(sampleCurve(this.value, time).toPrecision(3));
  }

  protected heightOf(value: number): number {
    return (value - this.span[0]) / (this.span[1] - this.span[0]);
  }

  /** A drag may go past the top, and the plot then grows to hold it. */
  protected valueAt(height: number): number {
    const [bottom, top] = this.span;
    const digits = clamp(2 - Math.floor(Math.log10(top - bottom)), 0, 6);
    return clamp(Number(lerp(bottom, top, Math.max(0, height)).toFixed(digits)), ...this.quantity.limits) + 0;
  }

  protected draw(curve: Curve, chosen: number): void {
    const values = [...this.usual, ...curve.map((stop) => stop[1])];
    if (!this.isDragging) this.span = [Math.min(...values), Math.max(...values)];
    const points = Array.from({ length: SAMPLES + 1 }, (_, index) => {
      const time = index / SAMPLES;
      return `${time},${(1 - this.heightOf(sampleCurve(curve, time))).toFixed(4)}`;
    });
    this.line.setAttribute('d', `M${points.join(' ')}`);
    this.area.setAttribute('d', `M0,${1 - this.heightOf(0)} ${points.join(' ')}V${1 - this.heightOf(0)}Z`);
    this.topLabel.textContent = `${formatValue(this.span[1])} ${this.quantity.unit}`;
    this.field.show(chosen);
  }
}
