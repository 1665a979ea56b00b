/** One count, watched for long enough to judge it. */
import { type FrameTiming, summarise, type Timings } from './frames.ts';
import { countLate, type Goal, holds, LATE_SHARE } from './goal.ts';

/** Whatever runs the particles. Both methods reject once the run is cancelled. */
export interface Bench {
  /** Resolves to false if there is no memory for that many. */
  load(count: number): Promise<boolean>;
  nextFrame(): Promise<FrameTiming>;
}

export interface Trial {
  count: number;
  /** `uneven`: most frames were on time, but too many were not. `stalled`: it was stopped to keep the tab alive. */
  verdict: 'holds' | 'uneven' | 'slow' | 'stalled';
  timings?: Timings;
}

/** Frames that are dropped after a warm-up or an interruption, while queues drain and clocks come back up. */
const SETTLING_FRAMES = 3;
/** Milliseconds. One such frame may be a shader being compiled, but not two in a row. */
const STALL = 1000;
/** A count is not given up on fewer frames than this. */
const FEWEST_FRAMES = 8;
/** Nor is it passed on fewer than this. */
const SHORTEST_TRIAL = 60;
/** A second is bad once more than this share of its frames are late. */
const BAD_SECOND = 0.15;
/** A count lasts if it holds for this long. */
export const LASTING_SECONDS = 10;

/** Steady frames, until there are `enough`. Undefined if the tab is close to hanging. */
export async function collectFrames(
  bench: Bench,
  enough: (frames: FrameTiming[]) => boolean,
): Promise<FrameTiming[] | undefined> {
  const frames: FrameTiming[] = [];
  let settling = SETTLING_FRAMES;
  let stalls = 0;
  while (frames.length === 0 || !enough(frames)) {
    const frame = await bench.nextFrame();
    stalls = frame.state !== 'interrupted' && frame.interval > STALL ? stalls + 1 : 0;
    if (stalls === 2) return undefined;
    if (frame.state !== 'steady') settling = SETTLING_FRAMES;
    else if (settling > 0) settling--;
    else frames.push(frame);
  }
  return frames;
}

function judge(count: number, frames: FrameTiming[] | undefined, goal: Goal, isLost = false): Trial {
  if (!frames) return { count, verdict: 'stalled' };
  const timings = summarise(frames);
  if (!isLost && holds(timings, goal)) return { count, verdict: 'holds', timings };
  const isUneven = timings.p50 <= goal.deadline && (isLost || timings.p95 > goal.deadline);
  return { count, verdict: isUneven ? 'uneven' : 'slow', timings };
}

/** Watches for some seconds' worth of frames, or fewer once the count cannot hold. A few late ones may be chance, and get a second go. */
export async function runTrial(bench: Bench, count: number, goal: Goal, seconds = 1): Promise<Trial> {
  if (!(await bench.load(count))) return { count, verdict: 'stalled' };
  const length = Math.max(SHORTEST_TRIAL, Math.round(goal.rate * seconds));
  const isOver = (frames: FrameTiming[]): boolean =>
    frames.length >= length || (frames.length >= FEWEST_FRAMES && countLate(frames, goal) > length * LATE_SHARE);
  const first = judge(count, await collectFrames(bench, isOver), goal);
  return first.verdict === 'uneven' ? judge(count, await collectFrames(bench, isOver), goal) : first;
}

/** As `runTrial`, with no second go. One bad second fails it too: the whole could absorb that, but not a longer spell. */
export async function runLongTrial(bench: Bench, count: number, goal: Goal, seconds: number): Promise<Trial> {
  if (!(await bench.load(count))) return { count, verdict: 'stalled' };
  const second = Math.round(goal.rate);
  const hasBadSecond = (frames: FrameTiming[]): boolean => countLate(frames.slice(-second), goal) > second * BAD_SECOND;
  const frames = await collectFrames(bench, (sofar) => sofar.length >= second * seconds || hasBadSecond(sofar));
  return judge(count, frames, goal, frames && hasBadSecond(frames));
}
