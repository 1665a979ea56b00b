/** What the lab has measured, and its two files. Their keys are kept for good. */
import type { PathId } from '../paths.ts';
import type { Canvas } from '../rig/canvas.ts';
import type { Device } from '../rig/device.ts';
import type { Bottleneck } from './diagnosis.ts';

const RESULTS_VERSION = 1;

/** Null stands for what was not measured. */
export interface Result {
  /** `limit` is the answer of a search, and `live` is what was on the stage when the file was saved. */
  kind: 'limit' | 'live';
  measuredAt: string;
  effect: string;
  path: PathId;
  /** The mean number alive in the layers that are drawn; 0 where even the fewest did not hold. */
  particles: number;
  /** The count that the effect was scaled to. */
  asked: number;
  holds: boolean;
  /** The path may take no more, so the device's own limit is higher. */
  atCeiling: boolean;
  particleSize: number | 'own';
  canvasWidth: number;
  canvasHeight: number;
  pixelRatio: number;
  targetFps: number;
  displayHz: number;
  frames: number;
  p50Ms: number | null;
  p95Ms: number | null;
  p99Ms: number | null;
  simulateMs: number | null;
  uploadMs: number | null;
  drawMs: number | null;
  gpuMs: number | null;
  overdraw: number;
  particleBytes: number;
  heapBytes: number | null;
  /** For a limit, what held back the nearest count that failed. */
  bottleneck: Bottleneck | null;
  /** Layers that did not run on `path`, and why. */
  notes: string;
  link: string;
  /** For a limit, where frames began to be late: the particles that lasted, and those that never held, if any did not. */
  rangeLow: number | null;
  rangeHigh: number | null;
  /** Stretches of the live run that have put a limit to the test, and those that it failed. */
  liveChecks: number;
  liveMisses: number;
}

export const canvasOf = ({ canvasWidth, canvasHeight, pixelRatio }: Result): Canvas => ({
  width: canvasWidth,
  height: canvasHeight,
  pixelRatio,
});

const tidy = (value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(3)) : value);

export function toJson(device: Device, results: Result[]): string {
  return `${JSON.stringify({ flurryLab: RESULTS_VERSION, device, results }, (_, value) => tidy(value), 2)}\n`;
}

function csvCell(value: Result[keyof Result]): string {
  if (typeof value !== 'string') return value === null ? '' : String(tidy(value));
  // A spreadsheet would run an effect's name as a formula.
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each row carries the device, so that files from several can be joined. The mark at the start says UTF-8 to Excel. */
export function toCsv(device: Device, results: Result[]): string {
  // Newer columns go last, so that a sheet which reads the older ones by place goes on working.
  const rows = results.map(({ link, rangeLow, rangeHigh, liveChecks, liveMisses, ...result }) => ({
    ...result,
    ...device,
    link,
    rangeLow,
    rangeHigh,
    liveChecks,
    liveMisses,
  }));
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  return `\ufeff${lines.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}
