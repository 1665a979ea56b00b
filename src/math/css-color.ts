import colorNames from 'color-name';
import { rgbaToHex } from './color.ts';
import { hsl, hwb, lab, namedSpaces, oklab, polar, type ToSrgb } from './color-spaces.ts';

interface Notation {
  toSrgb: ToSrgb;
  /** What 100% is worth in each part. */
  full: number[];
  /** What a plain 1 is worth in each part. */
  plain: number[];
}

const ONES = [1, 1, 1];
const RGB: Notation = { toSrgb: (parts) => parts, full: ONES, plain: [1 / 255, 1 / 255, 1 / 255] };
const HSL: Notation = { toSrgb: hsl, full: [360, 1, 1], plain: [1, 0.01, 0.01] };
const notations = new Map<string, Notation>([
  ['rgb', RGB],
  ['rgba', RGB],
  ['hsl', HSL],
  ['hsla', HSL],
  ['hwb', { ...HSL, toSrgb: hwb }],
  ['lab', { toSrgb: lab, full: [100, 125, 125], plain: ONES }],
  ['lch', { toSrgb: polar(lab), full: [100, 150, 360], plain: ONES }],
  ['oklab', { toSrgb: oklab, full: [1, 0.4, 0.4], plain: ONES }],
  ['oklch', { toSrgb: polar(oklab), full: [1, 0.4, 360], plain: ONES }],
]);
const DEGREES_PER_UNIT: Record<string, number> = { deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };
const LONGEST_SPELLING = 120;

/** Any CSS spelling of a colour, or hex digits after `0x` or alone, as `#rrggbb[aa]`. Undefined if it is none. */
export function parseCssColor(spelling: string): string | undefined {
  if (spelling.length > LONGEST_SPELLING) return undefined;
  const text = spelling.trim().toLowerCase();
  if (text === 'transparent') return '#00000000';
  if (Object.hasOwn(colorNames, text)) {
    return rgbaToHex(colorNames[text as keyof typeof colorNames].map((byte) => byte / 255));
  }
  // Without "#", only six digits: other tools put alpha first in eight, CSS puts it last.
  const hex = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$|^(?:0x)?([\da-f]{6})$/.exec(text);
  if (!hex) return parseFunction(text);
  const digits = hex[1] ?? hex[2];
  return `#${digits.length > 4 ? digits : digits.replace(/./g, '$&$&')}`.replace(/^(.{7})ff$/, '$1');
}

function parseFunction(text: string): string | undefined {
  const [, name = '', inside = ''] = /^([a-z]+)\s*\((.*)\)$/s.exec(text) ?? [];
  const words = inside.trim().split(/[\s,/]+/);
  const space = name === 'color' ? namedSpaces.get(words.shift() ?? '') : undefined;
  const notation = space ? { toSrgb: space, full: ONES, plain: ONES } : notations.get(name);
  if (!notation || words.length < 3 || words.length > 4) return undefined;

  const parts = words.map((word, index) => parsePart(word, notation.full[index] ?? 1, notation.plain[index] ?? 1));
  const rgba = [...notation.toSrgb(parts.slice(0, 3)), parts[3] ?? 1];
  return rgba.every(Number.isFinite) ? rgbaToHex(rgba) : undefined;
}

function parsePart(word: string, full: number, plain: number): number {
  if (word === 'none') return 0;
  const [, digits, unit] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)(%|deg|grad|rad|turn)?$/.exec(word) ?? [];
  return Number(digits) * (unit === '%' ? full / 100 : unit ? DEGREES_PER_UNIT[unit] : plain);
}
