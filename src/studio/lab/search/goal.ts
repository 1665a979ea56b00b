/** What it means to hold a frame rate on a display that shows frames only at its own beat. */
import { type FrameTiming, percentile, type Timings } from './frames.ts';

export const USUAL_RATE = 60;
const COMMON_RATES = [30, 48, 50, 60, 72, 75, 90, 100, 120, 144, 165, 180, 240, 360];
/** The mean interval may be this much over the budget: 59.94 Hz is 60, and clocks are coarse. */
const MEAN_SLACK = 1.03;
/** Of a refresh. A late frame is a whole refresh late, so anything well short of that is jitter. */
const JITTER = 0.3;
/** The share of frames that lie above the 95th percentile, and so may be late. */
export const LATE_SHARE = 0.05;

export interface Goal {
  /** Frames a second: the target, or the display's rate where that is lower. */
  rate: number;
  /** Milliseconds: the display's beat, a frame's share of a second, and the longest interval that is on time. */
  refresh: number;
  budget: number;
  deadline: number;
}

/** The display's rate in hertz, from the intervals of empty frames. */
export function displayRate(intervals: number[]): number {
  // A busy machine misses beats, so the quick frames tell the truth. Their mean undoes a clock's rounding.
  const quick = percentile(intervals, 0.1);
  const onBeat = intervals.filter((interval) => Math.abs(interval - quick) <= quick * JITTER);
  const rate = (1000 * onBeat.length) / onBeat.reduce((sum, interval) => sum + interval, 0);
  const [nearest] = COMMON_RATES.toSorted((a, b) => Math.abs(a - rate) - Math.abs(b - rate));
  const found = Math.abs(nearest / rate - 1) < 0.05 ? nearest : Math.round(rate);
  // A slow display lowers the target, so it is believed only if it is regular. Otherwise the machine is just busy.
  const isRegular = found === nearest && onBeat.length >= intervals.length * 0.9;
  return found >= USUAL_RATE || isRegular ? found : USUAL_RATE;
}

export function goalFor(target: number, display: number): Goal {
  const rate = Math.min(target, display);
  // At 60 frames a second, a 144 Hz display mixes intervals of two refreshes and three.
  const refreshes = Math.ceil(display / rate - 0.05);
  return { rate, refresh: 1000 / display, budget: 1000 / rate, deadline: ((refreshes + JITTER) * 1000) / display };
}

/** The deadline alone would let that display pass with three refreshes every time, which is 48 frames a second. */
export function holds({ p95, typical }: Timings, { budget, deadline }: Goal): boolean {
  return p95 <= deadline && typical <= budget * MEAN_SLACK;
}

export const countLate = (frames: FrameTiming[], { deadline }: Goal): number =>
  frames.filter(({ interval }) => interval > deadline).length;
