/** One count, watched for long enough to judge it. */
import { type FrameTiming, summarise, type Timings } from './frames.ts';
import { type Goal, holds } from './goal.ts';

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

async function judge(bench: Bench, count: number, goal: Goal, length: number): Promise<Trial> {
  const isLost = (frames: FrameTiming[]): boolean =>
    frames.length >= FEWEST_FRAMES && frames.filter(({ interval }) => interval > goal.deadline).length > length * 0.05;
  const frames = await collectFrames(bench, (sofar) => sofar.length >= length || isLost(sofar));
  if (!frames) return { count, verdict: 'stalled' };
  const timings = summarise(frames);
  if (holds(timings, goal)) return { count, verdict: 'holds', timings };
  return { count, verdict: timings.p95 > goal.deadline && timings.p50 <= goal.deadline ? 'uneven' : 'slow', timings };
}

/** Watches `length` frames, or fewer once the count cannot hold. A few late frames may be chance, and get a second go. */
export async function runTrial(bench: Bench, count: number, goal: Goal, length: number): Promise<Trial> {
  if (!(await bench.load(count))) return { count, verdict: 'stalled' };
  const first = await judge(bench, count, goal, length);
  return first.verdict === 'uneven' ? judge(bench, count, goal, length) : first;
}
