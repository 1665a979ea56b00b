import { clamp } from './scalar.ts';

/** As 0xRRGGBB: the tint that changes nothing. */
export const WHITE = 0xffffff;

/** Straight (not premultiplied) sRGB, each part from 0 to 1. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** Reads `#rrggbb` or `#rrggbbaa`. */
export function hexToRgba(hex: string): Rgba {
  const part = (index: number): number => Number.parseInt(hex.slice(1 + index * 2, 3 + index * 2) || 'ff', 16) / 255;
  return [part(0), part(1), part(2), part(3)];
}

/** Writes `#rrggbb`, with two more digits where the colour is not opaque. */
export function rgbaToHex(parts: readonly number[]): string {
  const digits = parts.map((part) =>
    Math.round(clamp(part, 0, 1) * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.slice(0, digits[3] === 'ff' ? 3 : 4).join('')}`;
}
