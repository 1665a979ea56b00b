/** What a parameter's ends should be when it is exposed. Where it can, exposing leaves the effect as it looks. */
import { type Bound, holdsColors } from '../../../effect/inputs/bindings.ts';
import { mapColors } from '../../../effect/inputs/drive.ts';
import type { Quantity } from '../../../effect/param.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { hexToRgba, rgbaToHex } from '../../../math/color.ts';
import type { Curve } from '../../../math/curve.ts';
import { lerp, type Pair } from '../../../math/scalar.ts';
import { fromPosition } from '../../controls/slider-scale.ts';
import { fitNumber, shareOf } from './driven-edits.ts';

export type Input = Effect['inputs'][string];
type Ends = [from: unknown, to: unknown];

/** Degrees to either side. */
const SWING = 90;
/** What a number input turns a colour into: white, or this where it is white already. */
const WARM = '#ff8a3d';

/** Narrows a span at one end, until `own` lies at `share` of the way along it. */
function fitAround(own: number, [from, to]: Pair, share: number): Pair {
  const place = from === to ? share : (own - from) / (to - from);
  if (place === share) return [from, to];
  return share > place ? [from, lerp(from, to, place / share)] : [lerp(from, to, (place - share) / (1 - share)), to];
}

/** Each number of a value, with its place in a pair. A curve's times stay. */
function mapNumbers({ param, own, keys }: Bound, change: (value: number, part: number) => number): unknown {
  if (typeof own === 'number') return change(own, Number(keys.at(-1)) || 0);
  if (param.kind === 'curve') return (own as Curve).map((stop) => stop.with(1, change(stop[1], 0)));
  return (own as number[]).map(change);
}

function numbersOf(bound: Bound): number[] {
  const numbers: number[] = [];
  mapNumbers(bound, (value) => numbers.push(value));
  return numbers;
}

/** The span worth trying for one of a parameter's numbers: from nothing to twice as much, where that means something. */
function usualSpan(effect: Effect, bound: Bound, value: number, part: number): Pair {
  const quantity = bound.param as Quantity;
  const { unit, limits, slider } = quantity;
  const numbers = numbersOf(bound);
  const isPlace = bound.keys.includes('position') && bound.keys[0] !== 'keyframes';
  if (isPlace) return [Math.min(0, value), Math.max(effect.size[part], value)];
  if (unit === '°') return [value - SWING, value + SWING];
  if (numbers.every((number) => number === 0)) {
    const reach = slider[1] / 2;
    return slider[0] < 0 ? [-reach, reach] : [0, fromPosition(0.5, quantity)];
  }
  const isFraction = limits[0] === 0 && limits[1] === 1 && numbers.length === 1;
  return isFraction ? [0, 1] : [0, value * 2];
}

function spanOf(effect: Effect, bound: Bound, value: number, part: number): Pair {
  return usualSpan(effect, bound, value, part).map((end) => fitNumber(end, bound.param as Quantity)) as Pair;
}

function numberEnds(effect: Effect, bound: Bound, share: number): Ends {
  const endsBy = (span: (value: number, part: number) => Pair): Ends =>
    [0, 1].map((end) => mapNumbers(bound, (value, part) => span(value, part)[end])) as Ends;
  const usual = (value: number, part: number): Pair => spanOf(effect, bound, value, part);
  const tidy = (end: number): number => fitNumber(Number(end.toPrecision(6)), bound.param as Quantity);
  const fitted = endsBy((value, part) => fitAround(value, usual(value, part), share).map(tidy) as Pair);
  // A value at one end of its span can be kept only by an input that then does nothing.
  return JSON.stringify(fitted[0]) === JSON.stringify(fitted[1]) ? endsBy(usual) : fitted;
}

function colorsOf(own: unknown): string[] {
  const colors: string[] = [];
  mapColors(own, (color) => colors[colors.push(color) - 1]);
  return colors;
}

const rgbOf = (color: string): number[] => hexToRgba(color).slice(0, 3);
const greysOf = (color: string): Pair => [Math.min(...rgbOf(color)), Math.max(...rgbOf(color))];
const chromaOf = (color: string): number => greysOf(color)[1] - greysOf(color)[0];

/** Several colours keep their lightness, so a flame's core stays white, and the input gives them their hue. */
const hasShades = (own: unknown): boolean =>
  new Set(colorsOf(own).map((color) => color.slice(0, 7))).size > 1 &&
  colorsOf(own).some((color) => chromaOf(color) > 0);

/** `keptAt` is the input's colour at which they must be as they are. */
function shadeEnds(own: unknown, keptAt?: string): Ends {
  const endOf = (color: string, end: number): string => {
    const channels = rgbOf(color).map((channel, at) =>
      keptAt ? fitAround(channel, greysOf(color), rgbOf(keptAt)[at]) : greysOf(color),
    );
    return rgbaToHex([...channels.map((span) => span[end]), hexToRgba(color)[3]]);
  };
  return [0, 1].map((end) => mapColors(own, (color) => endOf(color, end))) as Ends;
}

/** The ends for an input that is there already. */
export function endsFor(effect: Effect, bound: Bound, input: Input): Ends {
  const { param, own } = bound;
  if (!holdsColors(param)) return numberEnds(effect, bound, shareOf(input));
  if (input.type === 'color') return hasShades(own) ? shadeEnds(own) : [null, null];
  const isWhite = colorsOf(own).every((color) => color.startsWith('#ffffff'));
  const other = mapColors(own, (color) => (isWhite ? WARM : '#ffffff') + color.slice(7));
  return shareOf(input) > 0.5 ? [other, own] : [own, other];
}

function newColorInput(own: unknown): [Input, Ends] {
  const [strongest] = colorsOf(own).toSorted((a, b) => chromaOf(b) - chromaOf(a));
  if (hasShades(own)) {
    const hue = rgbOf(strongest).map((channel) => (channel - greysOf(strongest)[0]) / chromaOf(strongest));
    const value = rgbaToHex([...hue, 1]);
    return [{ type: 'color', value }, shadeEnds(own, value)];
  }
  const isOneColor = colorsOf(own).every((color) => color.startsWith(strongest.slice(0, 7)));
  // Greys are tinted.
  return [{ type: 'color', value: isOneColor ? strongest.slice(0, 7) : '#ffffff' }, [null, isOneColor ? null : own]];
}

/** For several numbers that go together: a turn, a share where all are 0, or a factor up to 2 if there is room for that. */
function sharedRange(numbers: number[], { unit, limits }: Quantity): { value: number; min: number; max: number } {
  if (unit === '°') return { value: 0, min: -SWING, max: SWING };
  if (!numbers.some(Boolean)) return { value: 0, min: 0, max: 1 };
  return { value: 1, min: 0, max: numbers.every((number) => number * 2 <= limits[1]) ? 2 : 1 };
}

/** A new input for a parameter, and the ends. One number keeps its own units; several go by a factor, or by a share. */
export function newInputFor(effect: Effect, bound: Bound): [Input, Ends] {
  const { param, own } = bound;
  if (holdsColors(param)) return newColorInput(own);
  const numbers = numbersOf(bound);
  const [from, to] = spanOf(effect, bound, numbers[0], Number(bound.keys.at(-1)) || 0);
  if (new Set(numbers).size === 1 && param.kind !== 'curve' && from !== to) {
    const [min, max] = [Math.min(from, to), Math.max(from, to)];
    return [
      { type: 'number', value: numbers[0], min, max },
      [min, max].map((end) => mapNumbers(bound, () => end)) as Ends,
    ];
  }
  const input: Input = { type: 'number', ...sharedRange(numbers, param as Quantity) };
  return [input, numberEnds(effect, bound, shareOf(input))];
}
