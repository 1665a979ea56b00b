/** Conversions to sRGB for the colour spaces of CSS Color 4. Results may lie outside 0 to 1. */
import { RADIANS_PER_DEGREE } from './scalar.ts';

type Triple = number[];
export type ToSrgb = (parts: Triple) => Triple;

/** Row-major matrices from each space's linear light to linear sRGB. */
const XYZ_D65 = [3.24097, -1.537383, -0.498611, -0.969244, 1.875968, 0.041555, 0.05563, -0.203977, 1.056972];
const XYZ_D50 = [3.134136, -1.617386, -0.490662, -0.978795, 1.916254, 0.033443, 0.071955, -0.228977, 1.405386];
const DISPLAY_P3 = [1.22494, -0.22494, 0, -0.042057, 1.042057, 0, -0.019638, -0.078636, 1.098274];
const A98 = [1.398356, -0.398356, 0, 0, 1, 0, 0, -0.042929, 1.042929];
const PROPHOTO = [2.034381, -0.727636, -0.306745, -0.228826, 1.231743, -0.002917, -0.008559, -0.153267, 1.161826];
const REC2020 = [1.660491, -0.587641, -0.07285, -0.12455, 1.1329, -0.008349, -0.018151, -0.100579, 1.11873];
const OKLAB_TO_CONES = [1, 0.396338, 0.215804, 1, -0.105561, -0.063854, 1, -0.089484, -1.291486];
const CONES = [4.076742, -3.307712, 0.23097, -1.268438, 2.609757, -0.341319, -0.004196, -0.703419, 1.707615];
const D50_WHITE = [0.964296, 1, 0.825105];

const transform = (matrix: number[], [a, b, c]: Triple): Triple =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);
const encode = (light: number): number => (light > 0.0031308 ? 1.055 * light ** (1 / 2.4) - 0.055 : light * 12.92);
const decode = (value: number): number => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);
const gamma =
  (power: number) =>
  (value: number): number =>
    Math.sign(value) * Math.abs(value) ** power;
const through =
  (matrix: number[], toLight: (value: number) => number = gamma(1)): ToSrgb =>
  (parts) =>
    transform(matrix, parts.map(toLight)).map(encode);

export function hsl([hue, saturation, lightness]: Triple): Triple {
  const swing = saturation * Math.min(lightness, 1 - lightness);
  // A channel is full within 60° of its own hue and empty past 120°.
  return [0, 120, 240].map((own) => {
    const distance = Math.abs(((((hue - own + 180) % 360) + 360) % 360) - 180);
    return lightness + swing * Math.max(-1, Math.min(1, 3 - distance / 30));
  });
}

export function hwb([hue, white, black]: Triple): Triple {
  const total = Math.max(1, white + black);
  return hsl([hue, 1, 0.5]).map((part) => part * (1 - (white + black) / total) + white / total);
}

export function lab([lightness, a, b]: Triple): Triple {
  const y = (lightness + 16) / 116;
  const xyz = [y + a / 500, y, y - b / 200].map(
    (root, axis) => D50_WHITE[axis] * (root > 6 / 29 ? root ** 3 : (108 / 841) * (root - 4 / 29)),
  );
  return through(XYZ_D50)(xyz);
}

export const oklab: ToSrgb = (parts) => through(CONES, gamma(3))(transform(OKLAB_TO_CONES, parts));

/** The lightness, chroma and hue form of a Lab space. */
export const polar =
  (toSrgb: ToSrgb): ToSrgb =>
  ([lightness, chroma, hue]) =>
    toSrgb([lightness, chroma * Math.cos(hue * RADIANS_PER_DEGREE), chroma * Math.sin(hue * RADIANS_PER_DEGREE)]);

/** The spaces that `color()` can name. */
export const namedSpaces = new Map<string, ToSrgb>([
  ['srgb', (parts): Triple => parts],
  ['srgb-linear', (parts): Triple => parts.map(encode)],
  ['display-p3', through(DISPLAY_P3, decode)],
  ['a98-rgb', through(A98, gamma(563 / 256))],
  ['prophoto-rgb', through(PROPHOTO, gamma(1.8))],
  ['rec2020', through(REC2020, gamma(2.4))],
  ['xyz', through(XYZ_D65)],
  ['xyz-d65', through(XYZ_D65)],
  ['xyz-d50', through(XYZ_D50)],
]);
