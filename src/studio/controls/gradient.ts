import type { GUI } from 'lil-gui';
import { rgbaToHex } from '../../math/color.ts';
import { type Curve, sampleCurve } from '../../math/curve.ts';
import { type Gradient, gradientChannels } from '../../math/gradient.ts';
import { ColorField } from './color-field.ts';
import type { RowOptions } from './row.ts';
import { StopsController } from './stops.ts';

/** CSS has no easing between stops, so the strip is sampled. */
const SAMPLES = 100;
/** Evenly spaced. */
const RAMPS = {
  Flame: ['#fff3c4', '#ffb23e', '#f0481c', '#5c1208'],
  Ice: ['#ffffff', '#8fd3ff', '#3558e8'],
  Magic: ['#ffe3fb', '#e86bff', '#5a3dff'],
  Poison: ['#f2ffb0', '#6bea4a', '#0c6b52'],
  Smoke: ['#c9ccd6', '#4a4d59'],
  Rainbow: ['#ff5a5a', '#ffd24a', '#5aff8c', '#4ac8ff', '#c46bff'],
};

const colorAt = (channels: Curve[], time: number): string =>
  rgbaToHex(channels.map((channel) => sampleCurve(channel, time)));

export class GradientController extends StopsController<string> {
  private readonly field: ColorField;

  constructor(parent: GUI, holder: { value: Gradient }, options: RowOptions<Gradient>) {
    super(parent, holder, options, 'flurry-gradient');
    this.field = new ColorField(
      `${options.label} stop`,
      (color) => this.moveStop(color),
      () => this._callOnFinishChange(),
    );
    const spread = (colors: string[]) => (): Gradient =>
      colors.map((color, index) => [Math.round((index / (colors.length - 1)) * 100) / 100, color]);
    this.build(this.field.parts, Object.fromEntries(Object.entries(RAMPS).map(([name, ramp]) => [name, spread(ramp)])));
  }

  protected sample(time: number): string {
    return colorAt(gradientChannels(this.value), time);
  }

  protected heightOf(): number {
    return 0.5;
  }

  protected valueAt(_height: number, current: string): string {
    return current;
  }

  protected draw(gradient: Gradient, chosen: string): void {
    const channels = gradientChannels(gradient);
    const colors = Array.from({ length: SAMPLES + 1 }, (_, index) => colorAt(channels, index / SAMPLES));
    this.plot.style.setProperty('--ramp', `linear-gradient(to right, ${colors.join()})`);
    this.field.show(chosen);
  }
}
