/** What an export is asked for, and how much it may ask. */
import { emitsWhenMoved } from '../../effect/emits.ts';
import { withInputsFixed } from '../../effect/inputs/rewrite.ts';
import { formatCount } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { endOf } from '../shared/document/activity.ts';
import { settlingTime } from '../shared/document/key-times.ts';
import { STUDIO_LIMITS } from '../shared/limits.ts';
import type { StageSettings } from '../shared/stage/stage-settings.ts';

export type Format = 'png' | 'sheet' | 'webm' | 'mp4' | 'gif';

/** Its numbers are as they were typed, or NaN for what was none. `findLimitProblem` says whether they can be met. */
export interface ExportSettings {
  format: Format;
  size: Pair;
  /** What one side follows the other by. It is kept apart from the size, so that rounding never bends it. */
  shape: Pair | undefined;
  /** Seconds into the effect. */
  start: number;
  length: number;
  /** Frames each second. */
  rate: number;
  background: 'none' | 'color' | 'image';
  color: string;
  /** The emitter goes along the path that it takes on the stage when there is no pointer. */
  wanders: boolean;
}

interface FormatInfo {
  title: string;
  summary: string;
  ending: string;
  hasAlpha: boolean;
  /** Pixels on the longer side. */
  side: [usual: number, most: number];
  rate: [usual: number, most: number];
  /** Seconds, for an effect that goes on. */
  usualLength: number;
}

/** docs/exporting.md states these, and the formats' own. */
export const EXPORT_LIMITS = { smallestSide: 16, seconds: 60, sheetSide: 4096, gifPixels: 250_000_000 } as const;
/** Clear pixels around each frame of a sheet, so that filtering never reaches a neighbour. */
export const SHEET_MARGIN = 1;

export const FORMATS: Record<Format, FormatInfo> = {
  png: {
    title: 'PNG',
    summary: 'One frame, as a picture.',
    ending: 'png',
    hasAlpha: true,
    side: [4096, 4096],
    rate: [1, 1],
    usualLength: 1,
  },
  sheet: {
    title: 'Sprite sheet',
    summary: 'A zip with every frame in one PNG, and the atlas JSON for Pixi’s AnimatedSprite.',
    ending: 'zip',
    hasAlpha: true,
    side: [256, 2048],
    rate: [30, 120],
    usualLength: 2,
  },
  webm: {
    title: 'WebM',
    summary: 'A video for the web. It can be transparent.',
    ending: 'webm',
    hasAlpha: true,
    side: [1920, 3840],
    rate: [60, 120],
    usualLength: 5,
  },
  mp4: {
    title: 'MP4',
    summary: 'A video for phones, editors and social sites.',
    ending: 'mp4',
    hasAlpha: false,
    side: [1920, 3840],
    rate: [60, 120],
    usualLength: 5,
  },
  // Browsers slow a GIF down to 10 frames a second if it asks for more than 50.
  gif: {
    title: 'GIF',
    summary: 'A loop that plays anywhere, in 256 colours.',
    ending: 'gif',
    hasAlpha: false,
    side: [480, 1280],
    rate: [25, 50],
    usualLength: 3,
  },
};

const SHORTEST_LENGTH = 0.01;
const LONGEST_USUAL_LENGTH = 8;
const LONGEST_WARM_UP = 5;

export const isVideo = (format: Format): format is 'webm' | 'mp4' => format === 'webm' || format === 'mp4';

/** Video codecs want even sides. */
function roundSide(side: number, format: Format): number {
  const step = isVideo(format) ? 2 : 1;
  return Math.round(side / step) * step;
}

/** The nearest size that the format takes, in the same shape where it can be. */
export function fitSize(size: Pair, format: Format, longest = FORMATS[format].side[1]): Pair {
  const scale = Math.min(1, longest / Math.max(...size));
  return size.map((side) => Math.max(EXPORT_LIMITS.smallestSide, roundSide(side * scale, format))) as Pair;
}

/** The size with one side typed. The other follows it in a kept shape, and neither is brought within the limits. */
export function sizeWith({ size, shape, format }: ExportSettings, axis: number, side: number): Pair {
  const other = shape && Number.isFinite(side) ? (side * shape[1 - axis]) / shape[axis] : size[1 - axis];
  return size.map((_, at) => roundSide(at === axis ? side : other, format)) as Pair;
}

/** How long an endless effect is shown after it has settled, at least. */
const SETTLED_SECONDS = 1;

/**
 * An effect that ends is taken whole, one that loops once round, and one with keys or a picture to form until it has
 * settled. A steady one is taken from when it is in full swing.
 */
export function defaultSettings(format: Format, written: Effect, stage: StageSettings, color: string): ExportSettings {
  const effect = withInputsFixed(written);
  const { side, rate, usualLength } = FORMATS[format];
  const periods = effect.layers.flatMap(({ emit: { loop, duration, pause } }) =>
    loop && duration !== 'forever' ? duration + pause : [],
  );
  const lives = effect.layers.flatMap(({ life, emit }) =>
    life === 'forever' || emit.rate === 0 || emit.duration !== 'forever' ? [] : Math.max(...life) - emit.prewarm,
  );
  const settles = settlingTime(effect);
  const shownUntil = settles > 0 ? Math.max(usualLength, settles + Math.max(SETTLED_SECONDS, ...lives)) : Infinity;
  const ownEnd = periods.length > 0 ? Math.max(...periods) : endOf(effect);
  const end = ownEnd < Infinity ? ownEnd : shownUntil;
  const upToTenth = (seconds: number): number => Math.ceil(Math.round(seconds * 1000) / 100) / 10;
  const settings: ExportSettings = {
    format,
    size: fitSize(effect.size, format, side[0]),
    shape: effect.size,
    start: end < Infinity ? 0 : upToTenth(Math.min(LONGEST_WARM_UP, Math.max(0, ...lives))),
    length: end < Infinity ? clamp(upToTenth(end), 0.1, LONGEST_USUAL_LENGTH) : usualLength,
    rate: rate[0],
    background: format === 'png' || format === 'sheet' ? 'none' : stage.background === 'image' ? 'image' : 'color',
    color,
    // The world was made for an emitter that stands still, unless it only emits when moved. A game moves a sprite.
    wanders: stage.follow && format !== 'sheet' && effect.layers.some(emitsWhenMoved),
  };
  if (format === 'sheet')
    settings.length = Math.min(settings.length, Math.floor(sheetCapacity(settings.size) / settings.rate));
  return settings;
}

export function frameCount({ format, length, rate }: ExportSettings): number {
  return format === 'png' ? 1 : Math.max(1, Math.round(length * rate));
}

/** Seconds from the first frame to this one. A GIF counts in hundredths, so its frames are taken when they will show. */
export function frameTime({ format, rate }: ExportSettings, index: number): number {
  return format === 'gif' ? Math.round((index * 100) / rate) / 100 : index / rate;
}

const cellOf = (size: Pair): Pair => [size[0] + SHEET_MARGIN * 2, size[1] + SHEET_MARGIN * 2];
const mostCells = (size: Pair): number[] => cellOf(size).map((side) => Math.floor(EXPORT_LIMITS.sheetSide / side));

function sheetCapacity(size: Pair): number {
  const [columns, rows] = mostCells(size);
  return columns * rows;
}

/** An even grid, as near to square as fits. */
export function sheetLayout(settings: ExportSettings): { columns: number; cell: Pair; size: Pair } {
  const count = frameCount(settings);
  const cell = cellOf(settings.size);
  const [mostColumns, mostRows] = mostCells(settings.size);
  const square = Math.ceil(Math.sqrt((count * cell[1]) / cell[0]));
  const columns = Math.min(count, mostColumns, Math.max(square, Math.ceil(count / mostRows)));
  return { columns, cell, size: [columns * cell[0], Math.ceil(count / columns) * cell[1]] };
}

export type NumberKey = 'width' | 'height' | 'start' | 'length' | 'rate';

export interface NumberSetting {
  label: string;
  unit: string;
  limits: Pair;
  isWhole?: boolean;
  value: number;
}

/** The numbers that a format asks for. */
export function numbersOf(settings: ExportSettings): Map<NumberKey, NumberSetting> {
  const { format, size, start, length, rate } = settings;
  const info = FORMATS[format];
  const side = { unit: 'px', limits: [EXPORT_LIMITS.smallestSide, info.side[1]] satisfies Pair };
  const label = format === 'png' ? 'Time' : 'Start';
  const numbers = new Map<NumberKey, NumberSetting>([
    ['width', { ...side, label: 'Width', value: size[0] }],
    ['height', { ...side, label: 'Height', value: size[1] }],
    ['start', { label, unit: 's', limits: [0, STUDIO_LIMITS.timelineSeconds], value: start }],
  ]);
  if (format === 'png') return numbers;
  return numbers
    .set('length', { label: 'Length', unit: 's', limits: [SHORTEST_LENGTH, EXPORT_LIMITS.seconds], value: length })
    .set('rate', { label: 'Frame rate', unit: '/s', limits: [1, info.rate[1]], isWhole: true, value: rate });
}

export const isAllowed = ({ value, limits, isWhole }: NumberSetting): boolean =>
  value >= limits[0] && value <= limits[1] && (!isWhole || Number.isInteger(value));

/** Why these settings cannot be met, one by one or together; undefined if they can. */
export function findLimitProblem(settings: ExportSettings): string | undefined {
  const wrong = [...numbersOf(settings).values()].find((number) => !isAllowed(number));
  if (!wrong) return findExcess(settings);
  const { label, limits, unit, isWhole } = wrong;
  const range = `${isWhole ? 'a whole number' : 'a number'} from ${limits.map(formatCount).join(' to ')}`;
  return `${FORMATS[settings.format].title}: ${label} must be ${range}${isWhole ? '' : ` ${unit}`}.`;
}

function findExcess(settings: ExportSettings): string | undefined {
  const { format, size } = settings;
  const count = frameCount(settings);
  const refuse = (holder: string, most: number): string | undefined =>
    count > most
      ? `${holder} holds up to ${formatCount(most)} frames of this size, and this is ${formatCount(count)}. Lower the size, the length or the rate.`
      : undefined;
  if (format === 'sheet')
    return refuse(`A sheet of ${formatCount(EXPORT_LIMITS.sheetSide)} pixels a side`, sheetCapacity(size));
  return format === 'gif' ? refuse('A GIF', Math.floor(EXPORT_LIMITS.gifPixels / (size[0] * size[1]))) : undefined;
}
