/** `color.animation`, which takes each particle's hue round the colour wheel. */
import { LIMITS } from '../../effect/limits.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { hexToRgba, rgbaToHex } from '../../math/color.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { toDataUrl, toPng } from '../images/write.ts';
import { type Figure, paintPixels } from './figures.ts';
import { FRAMES } from './motion.ts';
import { middle, type Options } from './options.ts';

export interface HueTurn {
  /** Turns a second. */
  rate: number;
  /** All particles of one age have turned as far. */
  isSynced: boolean;
}

/** Between two of these corners of the wheel only one channel changes, and evenly. */
const CORNERS = 6;
/** Columns and rows of a sheet of hues, each 6° from the last. */
export const HUE_SHEET: Pair = [10, 6];

/** In turns from red. */
function hueOf(color: string): number {
  const channels = hexToRgba(color).slice(0, 3);
  const [high, low] = [Math.max(...channels), Math.min(...channels)];
  const top = channels.indexOf(high);
  return high === low ? 0 : (2 * top + (channels[(top + 1) % 3] - channels[(top + 2) % 3]) / (high - low)) / CORNERS;
}

/** It stays as light and as saturated, so white and grey stay as they are. */
export function turned(color: string, turns: number): string {
  const channels = hexToRgba(color).slice(0, 3);
  const [high, low] = [Math.max(...channels), Math.min(...channels)];
  const hue = hueOf(color) + turns;
  return rgbaToHex(
    channels.map((_, at) => {
      const away = Math.abs(hue - at / 3 - Math.round(hue - at / 3));
      return low + (high - low) * clamp(2 - away * CORNERS, 0, 1);
    }),
  );
}

/** Undefined where nothing would be seen to change. */
export function readHueTurn(color: Options, colors: string[]): HueTurn | undefined {
  const animation = color.group('animation');
  const hue = animation.peek('h') ? animation.group('h') : animation;
  if (!hue.flag('enable')) return undefined;
  const isSynced = hue.flag('sync', true);
  // An offset is added in every frame, in hundredths of a turn. Without sync, each has a random share of the speed.
  const rate = FRAMES * (hue.number('speed', 1) / 100 / 360 / (isSynced ? 1 : 2) + hue.number('offset') / 100);
  return rate > 0 && colors.some((one) => turned(one, 0.5) !== one) ? { rate, isSynced } : undefined;
}

/** Evenly round the wheel. */
export function huesOf(colors: string[], count: number = LIMITS.paletteColors): string[] {
  return Array.from({ length: count }, (_, at) => turned(colors[at % colors.length], at / count));
}

/** A gradient is the same for every particle of a layer, so it suits those that start alike and die. */
export function hueGradient({ life }: Layer, color: string, { rate }: HueTurn): Layer['look']['color'] {
  const turns = Math.min(life === 'forever' ? 0 : middle(life) * rate, (LIMITS.stops - 3) / CORNERS);
  const start = hueOf(color);
  const stops: Layer['look']['color'] = [[0, color]];
  for (let corner = Math.floor(start * CORNERS) + 1; corner / CORNERS - start < turns; corner++)
    stops.push([Number(((corner / CORNERS - start) / turns).toFixed(6)), turned(color, corner / CORNERS - start)]);
  return [...stops, [1, turned(color, turns)]];
}

/** A data URL of the figure in every hue. A flipbook, unlike a gradient, needs no end of life. */
export function paintHueSheet(figure: Figure, frame: number, side: number, color: string): string {
  const [columns, rows] = HUE_SHEET;
  const white = paintPixels(figure, frame, side, {
    fill: '#ffffff',
    fillAlpha: 1,
    outline: '#ffffff',
    outlineWidth: 0,
  });
  const [width, height] = [columns * side, rows * side];
  const data = new Uint8Array(width * height * 4);
  for (const [cell, hue] of huesOf([color], columns * rows).entries()) {
    const rgba = hexToRgba(hue).map((part) => Math.round(part * 255));
    const corner = Math.floor(cell / columns) * side * width + (cell % columns) * side;
    for (let at = 0; at < side * side; at++) {
      rgba[3] = white[at * 4 + 3];
      data.set(rgba, (corner + Math.floor(at / side) * width + (at % side)) * 4);
    }
  }
  return toDataUrl(toPng({ width, height, data }));
}
