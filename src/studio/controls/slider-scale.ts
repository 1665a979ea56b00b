import type { Quantity } from '../../effect/param.ts';
import { clamp, lerp } from '../../math/scalar.ts';

/** A log slider that starts at 0 spans this ratio before it drops to 0. */
const RATIO_FROM_ZERO = 1000;

/** Shifts a log scale so that it reaches 0. */
function logShift({ slider: [min, max], whole }: Quantity): number {
  if (min > 0) return 0;
  return whole ? 1 : Math.min(1, max / RATIO_FROM_ZERO);
}

/** Where a value lies along its slider, from 0 to 1. */
export function toPosition(value: number, quantity: Quantity): number {
  const [min, max] = quantity.slider;
  const inside = clamp(value, min, max);
  if (!quantity.log) return (inside - min) / (max - min);
  const shift = logShift(quantity);
  return Math.log((inside + shift) / (min + shift)) / Math.log((max + shift) / (min + shift));
}

/** The value at a place on its slider, rounded to the digits that a hand can set. */
export function fromPosition(position: number, quantity: Quantity): number {
  const [min, max] = quantity.slider;
  if (position <= 0 || position >= 1) return position <= 0 ? min : max;
  const shift = logShift(quantity);
  const exact = quantity.log
    ? (min + shift) * ((max + shift) / (min + shift)) ** position - shift
    : lerp(min, max, position);
  const grain = 10 ** Math.floor(Math.log10(quantity.log ? exact / 10 : (max - min) / 100));
  const step = quantity.whole ? Math.max(1, grain) : grain;
  return clamp(Number((Math.round(exact / step) * step).toPrecision(12)), min, max) + 0;
}

/** The next different value, at least `distance` along the slider. A key press must always change something. */
export function stepFrom(value: number, distance: number, quantity: Quantity): number {
  const start = toPosition(value, quantity);
  for (let steps = 1; ; steps++) {
    const position = start + distance * steps;
    const next = fromPosition(position, quantity);
    if ((next - value) * distance > 0) return next;
    if (position <= 0 || position >= 1) return value;
  }
}

export function formatValue(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: Math.abs(value) >= 1000 ? 9 : 4 });
}

/** Reads what people type: "1,000,000", "1 000", "50k", "1e6", and "0,5" with a decimal comma. NaN if it is no number. */
export function parseTyped(typed: string): number {
  const text = typed.replace(/[\s_]/g, '').replace('−', '-').toLowerCase();
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  const [, digits, suffix] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)([km]?)$/.exec(plain) ?? [];
  return Number(digits) * (suffix === 'k' ? 1e3 : suffix === 'm' ? 1e6 : 1);
}
