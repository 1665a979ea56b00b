/**
 * A count that will go on holding a goal. The most that hold for a second say little of the next ten, since a device's
 * speed wanders with its heat and its other work. So the search finds that edge, then the most that last, and
 * answers with less than those.
 */
import { findEdge } from './find-edge.ts';
import type { Goal } from './goal.ts';
import { roundCount, roundDown, SMALLEST_COUNT } from './steps.ts';
import { type Bench, LASTING_SECONDS, runLongTrial, runTrial, type Trial } from './trial.ts';

/** The answer's share of the count that lasted. The rest is for slow spells that the search did not meet. */
const SHARE = 2 / 3;
/** The ratio of the first step down from a count that did not last, and what each further step adds to it. */
const DROP = { first: 1.12, more: 0.03 };
/** The answer is watched for this long, and the result's figures are those of that time. */
const CONFIRMING_SECONDS = 3;
/** Where the progress bar stands as each of the later phases begins. */
const PROGRESS = { sustain: 0.45, confirm: 0.88 };

export interface SearchStep {
  phase: 'ramp' | 'bisect' | 'sustain' | 'confirm';
  /** The count that is being tried. */
  count: number;
  /** From 0 to 1. It never goes back. */
  progress: number;
}

export interface SearchOptions {
  goal: Goal;
  /** A count that is safe anywhere, and the most that may be tried. */
  first: number;
  most: number;
  onStep?: (step: SearchStep) => void;
}

export interface Answer {
  /** The trial that confirmed it, which is still loaded. */
  best: Trial;
  /** Where frames begin to be late: the count that lasted, and the fewest that never held, unless all did. */
  range: [low: number, high: number | undefined];
}

export interface Limit {
  /** Undefined if even the fewest did not hold. */
  answer: Answer | undefined;
  trials: Trial[];
}

export async function findLimit(bench: Bench, { goal, first, most, onStep }: SearchOptions): Promise<Limit> {
  const trials: Trial[] = [];
  const fewest = Math.min(SMALLEST_COUNT, first);
  let progress = 0;

  async function attempt(step: SearchStep, run: () => Promise<Trial>): Promise<Trial> {
    progress = Math.max(progress, step.progress);
    onStep?.({ ...step, progress });
    const trial = await run();
    trials.push(trial);
    return trial;
  }

  const edge = await findEdge(first, most, (phase, count, done) =>
    attempt({ phase, count, progress: done * PROGRESS.sustain }, () => runTrial(bench, count, goal)),
  );
  for (let count = edge.held, drop = DROP.first; count > 0; drop += DROP.more) {
    const sustain = { phase: 'sustain', count, progress: PROGRESS.sustain } as const;
    if ((await attempt(sustain, () => runLongTrial(bench, count, goal, LASTING_SECONDS))).verdict === 'holds') {
      const safe = Math.max(fewest, roundDown(count * SHARE));
      const confirm = { phase: 'confirm', count: safe, progress: PROGRESS.confirm } as const;
      const best = await attempt(confirm, () => runTrial(bench, safe, goal, CONFIRMING_SECONDS));
      if (best.verdict === 'holds') return { answer: { best, range: [count, edge.failed] }, trials };
      count = safe;
    }
    count = count > fewest ? Math.max(fewest, roundCount(count / drop)) : 0;
  }
  return { answer: undefined, trials };
}
