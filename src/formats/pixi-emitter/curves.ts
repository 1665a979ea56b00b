/** Pixi's values over life: `{ start, end }` or `{ list, isStepped, ease }`, under the emitter's own `ease`. */
import { LIMITS } from '../../effect/limits.ts';
import { quote, unexpected } from '../../effect/messages.ts';
import { isDictionary } from '../../effect/read.ts';
import { readColor } from '../../effect/read-values.ts';
import { hexToRgba, rgbaToHex } from '../../math/color.ts';
import type { Curve, Stop } from '../../math/curve.ts';
import type { Gradient } from '../../math/gradient.ts';
import { clamp, lerp } from '../../math/scalar.ts';
import { collapseConstant, fitCurve } from '../fit-curve.ts';
import type { SettingsReader } from '../settings.ts';

/** Remaps the share of life that has passed. */
export type Ease = ((time: number) => number) | undefined;
type ReadValue = (settings: SettingsReader, key: string) => number[];
interface Key {
  time: number;
  value: number[];
}

/** An eased curve is fitted to this share of its span, from samples at round times. */
const TOLERANCE = 0.005;
const STEPS = 200;

/** Quadratic Bézier segments of equal width. */
export function readEase(settings: SettingsReader): Ease {
  if (typeof settings.value('ease') === 'string') {
    settings.warn(`${settings.pathOf('ease')} names a function (${quote(settings.value('ease'))}), and is left out.`);
    return undefined;
  }
  const segments = settings.groups('ease').map((segment) => ['s', 'cp', 'e'].map((key) => segment.number(key)));
  if (segments.length === 0) return undefined;
  return (time) => {
    const index = clamp(Math.floor(time * segments.length), 0, segments.length - 1);
    const share = time * segments.length - index;
    const [start, control, end] = segments[index];
    return lerp(lerp(start, control, share), lerp(control, end, share), share);
  };
}

/** `limit` maps a value to what the runtime makes of it, such as an alpha above 1 to 1. */
export function readCurve(
  owner: SettingsReader,
  key: string,
  fallback: number,
  ease: Ease,
  limit = (value: number): number => value,
): Curve {
  const stops = readStops(owner, key, (settings, name) => [settings.number(name, fallback)], ease, limit);
  return collapseConstant(stops.map(([time, [value], ...easing]): Stop<number> => [time, value, ...easing]));
}

export function readAlpha(owner: SettingsReader, ease: Ease): Curve {
  return readCurve(owner, 'alpha', 1, ease, (value) => clamp(value, 0, 1));
}

/** A negative scale turns the sprite half round, which is left out. */
export function readScale(owner: SettingsReader, ease: Ease): Curve {
  return readCurve(owner, 'scale', 1, ease, (value) => {
    if (value < -TOLERANCE) owner.warn('The scale goes below 0. The size is kept, but the sprite is not turned over.');
    return Math.abs(value);
  });
}

export function readGradient(owner: SettingsReader, ease: Ease): Gradient {
  const stops = readStops(owner, 'color', readRgb, ease, (value) => clamp(value, 0, 1));
  return collapseConstant(stops.map(([time, rgb, ...easing]): Stop<string> => [time, rgbaToHex(rgb), ...easing]));
}

function readRgb(settings: SettingsReader, key: string): number[] {
  const value = settings.value(key) ?? 'ffffff';
  const path = settings.pathOf(key);
  const digits = typeof value === 'string' ? /^(?:#|0x)?([\da-f]{2})?([\da-f]{6})$/i.exec(value.trim()) : null;
  if (digits?.[1] && digits[1].toLowerCase() !== 'ff')
    settings.warn(`${path} (${quote(value)}) is read as AARRGGBB, and its alpha is ignored, as in Pixi.`);
  if (digits) return hexToRgba(`#${digits[2]}`).slice(0, 3);
  if (typeof value !== 'string' && typeof value !== 'number')
    throw unexpected(path, value, 'a colour, such as "#ff8800"');
  const color = readColor(
    typeof value === 'string' ? value.trim().replace(/^(0x)?(?=[\da-f]{3}$)/i, '#') : value,
    path,
  );
  if (typeof value === 'string')
    settings.warn(`${path} (${quote(value)}) is no colour to Pixi, and is read as ${color}.`);
  return hexToRgba(color).slice(0, 3);
}

function readStops(
  owner: SettingsReader,
  key: string,
  readValue: ReadValue,
  lifeEase: Ease,
  limit: (value: number) => number,
): Stop<number[]>[] {
  if (!isDictionary(owner.value(key))) return [[0, readValue(owner, key).map(limit)]];
  const settings = owner.group(key);
  const keys = readKeys(settings, readValue);
  const ownEase = readEase(settings);
  // The runtime takes a short cut where the second stop is the end: one straight line, stepped or not.
  const isLine = keys.length > 1 && keys[1].time >= 1;
  const isStepped = settings.flag('isStepped') && !isLine;
  const used = isLine ? keys.slice(0, 2).map(({ value }, time) => ({ time, value })) : keys;

  const isPlain = used.every(({ time, value }) => time <= 1 && value.every((part) => limit(part) === part));
  if (isPlain && used[0].time === 0 && !lifeEase && !ownEase && used.length <= LIMITS.stops)
    return used.map(({ time, value }, index) =>
      isStepped && index < used.length - 1 ? [time, value, 'step'] : [time, value],
    );

  const valueAt = (time: number): number[] => {
    const eased = lifeEase?.(time) ?? time;
    return interpolate(used, ownEase?.(eased) ?? eased, isStepped).map(limit);
  };
  const largest = used.reduce((most, { value }) => Math.max(most, ...value.map((part) => Math.abs(limit(part)))), 0);
  return fitCurve(valueAt, largest * TOLERANCE, STEPS).stops;
}

function readKeys(settings: SettingsReader, readValue: ReadValue): Key[] {
  const keys = settings.groups('list').map((stop) => ({ time: stop.number('time'), value: readValue(stop, 'value') }));
  if (keys.some(({ time }, index) => index > 0 && time < keys[index - 1].time))
    settings.warn(`The stops of ${settings.pathOf('list')} were out of order, and are sorted by time.`);
  if (keys.length > 0) return keys.sort((a, b) => a.time - b.time);
  const given = ['start', 'end'].filter((key) => settings.has(key));
  if (given.length < 2) settings.warn(`${settings.path} lacks a start or an end, and stays the same over life.`);
  return (given.length > 0 ? given : ['start']).map((key, time) => ({ time, value: readValue(settings, key) }));
}

/** As in the runtime, the first stretch runs on before its start, and a single line runs on past its end. */
function interpolate(keys: Key[], time: number, isStepped: boolean): number[] {
  const isLine = keys.length === 2 && keys[1].time === 1;
  const next = isLine ? 1 : keys.findIndex((key, index) => index > 0 && key.time >= time);
  if (next < 0) return keys[keys.length - 1].value;
  const [from, to] = [keys[next - 1], keys[next]];
  const share = isStepped || to.time - from.time < 1e-9 ? 0 : (time - from.time) / (to.time - from.time);
  return from.value.map((part, channel) => lerp(part, to.value[channel], share));
}
