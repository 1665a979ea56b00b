/** Readers for the parameters that hold no other parameters. Each returns the value's one normal form. */
import { parseCssColor } from '../math/css-color.ts';
import { EASINGS, type Stop } from '../math/curve.ts';
import type { Pair } from '../math/scalar.ts';
import { EffectError } from './error.ts';
import { LIMITS } from './limits.ts';
import { formatCount, quote, suggest, unexpected } from './messages.ts';
import type { Quantity, TextParam, VectorParam } from './param.ts';
import { FRACTION } from './schema/quantities.ts';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** A number, also one typed in quotes; otherwise NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.length < 64 && DECIMAL.test(value.trim()) ? Number(value) : Number.NaN;
}

export function readNumber(value: unknown, quantity: Quantity, path: string, alternative = ''): number {
  const number = toNumber(value);
  const [min, max] = quantity.limits;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (number >= min && number <= max && (!quantity.whole || Number.isInteger(number))) return number + 0;
  const kind = quantity.whole ? 'a whole number' : 'a number';
  const unit = quantity.unit && ` (${quantity.unit})`;
  throw unexpected(path, value, `${kind} from ${formatCount(min)} to ${formatCount(max)}${unit}${alternative}`);
}

export function readRange(value: unknown, quantity: Quantity, path: string, alternative = ''): Pair {
  if (!Array.isArray(value)) {
    const fixed = readNumber(value, quantity, path, `, or a pair [min, max]${alternative}`);
    return [fixed, fixed];
  }
  if (value.length !== 2) throw unexpected(path, value, `a number or a pair [min, max]${alternative}`);
  return [readNumber(value[0], quantity, `${path}[0]`), readNumber(value[1], quantity, `${path}[1]`)];
}

export function readVector(value: unknown, param: VectorParam, path: string): number[] {
  const form = `[${param.parts.join(', ')}]`;
  if (param.uniform && !Array.isArray(value)) {
    const all = readNumber(value, param, path, `, or ${form}`);
    return param.parts.map(() => all);
  }
  if (!Array.isArray(value) || value.length !== param.parts.length) throw unexpected(path, value, form);
  return param.parts.map((_, index) => readNumber(value[index], param, `${path}[${index}]`));
}

export function readColor(value: unknown, path: string): string {
  const isRgbNumber = typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0xffffff;
  if (isRgbNumber) return `#${value.toString(16).padStart(6, '0')}`;
  const color = typeof value === 'string' ? parseCssColor(value) : undefined;
  if (color === undefined) throw unexpected(path, value, 'a CSS colour, such as "#ff8800", "gold" or "rgb(255 136 0)"');
  return color;
}

export function readFlag(value: unknown, path: string): boolean {
  const word = typeof value === 'string' ? value.trim().toLowerCase() : value;
  if (word === true || word === 'true') return true;
  if (word === false || word === 'false') return false;
  throw unexpected(path, value, 'true or false');
}

export function matchesWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && value.trim().toLowerCase() === word.toLowerCase();
}

export function readChoice<Word extends string>(value: unknown, choices: readonly Word[], path: string): Word {
  const chosen = choices.find((word) => matchesWord(value, word));
  if (chosen === undefined) throw new EffectError(path, `got ${quote(value)}. ${suggest(value, choices)}`);
  return chosen;
}

export function readText(value: unknown, param: TextParam, path: string): string {
  const text = typeof value === 'number' ? String(value) : value;
  if (typeof text === 'string' && text.length <= param.maxLength) return text;
  throw unexpected(path, value, `a text of up to ${formatCount(param.maxLength)} characters`);
}

export function readStops<Value>(
  value: unknown,
  path: string,
  readValue: (value: unknown, path: string) => Value,
): Stop<Value>[] {
  if (!Array.isArray(value)) return [[0, readValue(value, path)]];
  if (value.length < 1 || value.length > LIMITS.stops) {
    throw unexpected(path, value, `one value, or 1 to ${LIMITS.stops} stops [time, value]`);
  }
  const stops = Array.from(value, (stop: unknown, index): Stop<Value> => {
    const at = `${path}[${index}]`;
    if (!Array.isArray(stop) || stop.length < 2 || stop.length > 3) {
      throw unexpected(at, stop, 'a stop [time, value] or [time, value, easing], with a time from 0 to 1');
    }
    const time = readNumber(stop[0], FRACTION, `${at}[0]`);
    const there = readValue(stop[1], `${at}[1]`);
    const easing = readChoice(stop[2] ?? 'linear', EASINGS, `${at}[2]`);
    return easing === 'linear' ? [time, there] : [time, there, easing];
  });
  return stops.sort((a, b) => a[0] - b[0]);
}
