/** The values between two values of a parameter. */
import { hexToRgba, rgbaToHex } from '../../math/color.ts';
import { type Curve, type Stop, sampleCurve } from '../../math/curve.ts';
import { type Gradient, gradientChannels } from '../../math/gradient.ts';
import { lerp } from '../../math/scalar.ts';
import type { Param } from '../param.ts';

/** How far from the first value to the second: for red, green, blue and alpha. Numbers go by the first. */
export type Shares = readonly number[];

/** Stops for two curves that have different ones. */
const EVEN_STOPS = 65;

function blendColors(from: string, to: string, shares: Shares): string {
  const end = hexToRgba(to);
  return rgbaToHex(hexToRgba(from).map((start, channel) => lerp(start, end[channel], shares[channel])));
}

function valueAt(stops: Stop<unknown>[], time: number): unknown {
  if (typeof stops[0][1] === 'number') return sampleCurve(stops as Curve, time);
  return rgbaToHex(gradientChannels(stops as Gradient).map((channel) => sampleCurve(channel, time)));
}

/** The same two curves, with their stops at the same times. */
export function alignStops(from: Stop<unknown>[], to: Stop<unknown>[]): Stop<unknown>[][] {
  const isAlike =
    from.length === to.length && from.every(([time, , easing], at) => time === to[at][0] && easing === to[at][2]);
  if (isAlike) return [from, to];
  const spread = (constant: Stop<unknown>[], other: Stop<unknown>[]): Stop<unknown>[] =>
    other.map((stop) => stop.with(1, constant[0][1]) as Stop<unknown>);
  if (from.length === 1) return [spread(from, to), to];
  if (to.length === 1) return [from, spread(to, from)];
  const times = Array.from({ length: EVEN_STOPS }, (_, at) => at / (EVEN_STOPS - 1));
  return [from, to].map((stops) => times.map((time) => [time, valueAt(stops, time)]));
}

/** Curves must have been aligned. The shorter of two palettes repeats. */
export function blend(param: Param, from: unknown, to: unknown, shares: Shares): unknown {
  function one(start: unknown, end: unknown): unknown {
    if (typeof start === 'string') return blendColors(start, end as string, shares);
    const value = shares[0] === 1 ? (end as number) : lerp(start as number, end as number, shares[0]);
    return 'whole' in param && param.whole ? Math.round(value) : value;
  }
  if (!Array.isArray(from) || !Array.isArray(to)) return one(from, to);
  if (param.kind === 'curve' || param.kind === 'gradient')
    return from.map((stop: Stop<unknown>, at) => stop.with(1, one(stop[1], to[at][1])));
  const length = from.length === 0 || to.length === 0 ? 0 : Math.max(from.length, to.length);
  return Array.from({ length }, (_, at) => one(from[at % from.length], to[at % to.length]));
}
