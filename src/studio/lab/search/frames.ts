/** What is known of each frame, and of a run of them. Times are in milliseconds. */

export interface FrameTiming {
  /** From this frame's animation callback to the next: what the user sees. */
  interval: number;
  /** On the main thread. */
  simulate: number;
  upload: number;
  draw: number;
  /** Filled in some frames later, where the browser has the timer. */
  gpu?: number;
  /** Alive in the layers that are drawn. */
  particles: number;
  /** Only a steady frame counts. The others ran extra ticks, or met a hidden tab or a pause. */
  state: 'steady' | 'warming' | 'interrupted';
}

export interface Timings {
  frames: number;
  /** Percentiles of the interval. */
  p50: number;
  p95: number;
  p99: number;
  /** The mean interval of the frames up to the 95th percentile. */
  typical: number;
  /** Means. */
  interval: number;
  particles: number;
  simulate: number;
  upload: number;
  draw: number;
  gpu: number | undefined;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const rank = (length: number, share: number): number => Math.max(1, Math.ceil(length * share - 1e-9));

/** By nearest rank, so it is always a value that occurred. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[rank(values.length, share) - 1];
}

export const secondsOf = (frames: FrameTiming[]): number =>
  frames.reduce((sum, { interval }) => sum + interval, 0) / 1000;

/** Needs at least one frame. */
export function summarise(frames: FrameTiming[]): Timings {
  const intervals = frames.map(({ interval }) => interval).sort((a, b) => a - b);
  const gpu = frames.flatMap((frame) => frame.gpu ?? []);
  return {
    frames: frames.length,
    p50: percentile(intervals, 0.5),
    p95: percentile(intervals, 0.95),
    p99: percentile(intervals, 0.99),
    typical: mean(intervals.slice(0, rank(intervals.length, 0.95))),
    interval: mean(intervals),
    particles: mean(frames.map(({ particles }) => particles)),
    simulate: mean(frames.map(({ simulate }) => simulate)),
    upload: mean(frames.map(({ upload }) => upload)),
    draw: mean(frames.map(({ draw }) => draw)),
    gpu: gpu.length > 0 ? mean(gpu) : undefined,
  };
}
