import { messageOf } from '../../effect/error-message.ts';
import { formatCount } from '../../effect/messages.ts';
import type { OpenedSource } from './load/sources.ts';
import { PATH_IDS, type PathId } from './paths.ts';
import { type Diagnosis, diagnose } from './report/diagnosis.ts';
import { checkLimit } from './report/live-check.ts';
import { type Circumstances, record } from './report/record.ts';
import { canvasOf, type Result } from './report/results.ts';
import { resultLog } from './result-log.ts';
import { type Canvas, isAlike } from './rig/canvas.ts';
import { type Device, timeDisplay } from './rig/device.ts';
import { Load } from './rig/load.ts';
import type { Rig } from './rig/rig.ts';
import { findLimit, type SearchStep } from './search/find-limit.ts';
import { type FrameTiming, secondsOf, summarise, type Timings } from './search/frames.ts';
import { type Goal, goalFor, USUAL_RATE } from './search/goal.ts';
import { rampUp } from './search/ramp-up.ts';
import { LARGEST_GROWTH, roundCount, SMALLEST_COUNT } from './search/steps.ts';
import { collectFrames, LASTING_SECONDS } from './search/trial.ts';
import { DEFAULTS, type LabSettings, type SearchScope, writeSettings } from './settings.ts';

const LOST_CONTEXT =
  'The browser took the graphics context away, as it does when the GPU is overloaded. Nothing can run until it is back.';

export type SessionState =
  | { kind: 'idle' | 'climbing' | 'live' }
  /** `progress` covers all of `paths`. */
  | { kind: 'searching'; scope: SearchScope; paths: PathId[]; path: PathId; step?: SearchStep; progress: number };

/** What the lab is doing. There is one task at a time, and starting another cancels it. */
export class Session {
  settings: LabSettings = DEFAULTS;
  choice: OpenedSource | undefined;
  activity: SessionState = { kind: 'idle' };
  /** An effect is being read and profiled. */
  isOpening = false;
  load: Load | undefined;
  canvas: Canvas | undefined;
  displayHz: number | undefined;
  onChange: (() => void) | undefined;
  /** A sentence about the present task, or undefined to take it back. */
  onWarning: ((text: string | undefined) => void) | undefined;
  /** The live run has shown a limit to be wrong. */
  onContradiction: ((text: string) => void) | undefined;

  readonly rig: Rig;
  readonly device: Device;
  private readonly lifetime: AbortSignal;
  /** The search that ran to its end with these settings, if one did. */
  private finished: SearchScope | undefined;
  private task = new AbortController();
  /** What has been learnt of counts that may be loaded at once, by `safeKey`. */
  private readonly safeCounts = new Map<string, number>();

  constructor(rig: Rig, device: Device, lifetime: AbortSignal) {
    this.rig = rig;
    this.device = device;
    this.lifetime = lifetime;
    lifetime.addEventListener('abort', () => this.task.abort());
  }

  get goal(): Goal {
    const display = this.displayHz ?? USUAL_RATE;
    return goalFor(this.settings.target === 'display' ? display : Number(this.settings.target), display);
  }

  /** The search that is under way, or else the one that found what is on the stage. A copied link repeats it. */
  get run(): SearchScope | undefined {
    return this.activity.kind === 'searching' ? this.activity.scope : this.finished;
  }

  /** All that must be equal for two results to be shown together. Each carries its own canvas. */
  get conditions(): string {
    return JSON.stringify([this.choice?.portable, this.settings.size, this.goal.rate]);
  }

  link(run: SearchScope | undefined, settings = this.settings): string {
    return new URL(`#/lab?${writeSettings(settings, this.choice?.portable ?? '', run)}`, location.href).href;
  }

  change(changes: Partial<LabSettings>): void {
    this.settings = { ...this.settings, ...changes };
    this.finished = undefined;
    this.show();
  }

  resize(canvas: Canvas): void {
    const { activity, load } = this;
    this.canvas = canvas;
    if (activity.kind === 'idle' || !load || isAlike(canvas, load.canvas)) this.onChange?.();
    else if (activity.kind === 'searching') this.search(activity.scope);
    else this.show();
  }

  /** Empties the stage. */
  halt(): void {
    this.task.abort();
    this.rig.clear();
    this.load = undefined;
    this.report({ kind: 'idle' });
  }

  /** Stops, and says why, once the rig has lost its context. */
  loseContext(): void {
    this.halt();
    this.onWarning?.(LOST_CONTEXT);
  }

  /** Runs the chosen count for as long as the device bears it. */
  show(): void {
    this.start({ kind: 'climbing' }, async (signal) => {
      if (this.displayHz === undefined) await this.measureDisplay(signal);
      await this.runLive(signal);
    });
  }

  search(scope: SearchScope): void {
    this.finished = undefined;
    const paths = scope === 'compare' ? PATH_IDS : [this.settings.path];
    this.start({ kind: 'searching', scope, paths, path: paths[0], progress: 0 }, async (signal) => {
      // The window may have moved to another screen.
      await this.measureDisplay(signal);
      for (const path of paths) await this.searchPath(path, scope, paths, signal);
      this.finished = scope;
      const found = resultLog.under(this.conditions).get(this.settings.path);
      this.settings = { ...this.settings, count: Math.max(SMALLEST_COUNT, found?.asked ?? SMALLEST_COUNT) };
      await this.runLive(signal);
    });
  }

  diagnose(load: Load, timings: Timings, count = load.count): Diagnosis {
    const { path, area } = load;
    return diagnose({
      timings,
      goal: this.goal,
      path,
      area,
      overdraw: load.overdraw(count),
      software: this.device.software,
    });
  }

  /** Every limit that has been found, and what is on the stage now. */
  results(): Result[] {
    const { load, rig, activity } = this;
    if (!load || activity.kind !== 'live' || rig.history.length === 0) return resultLog.all;
    const timings = summarise(rig.history);
    const { bottleneck } = this.diagnose(load, timings);
    return [...resultLog.all, this.record(load, timings, { kind: 'live', bottleneck, link: this.link(undefined) })];
  }

  private record(load: Load, timings: Timings | undefined, given: Omit<Circumstances, 'goal' | 'displayHz'>): Result {
    const { goal, displayHz = goal.rate } = this;
    return record(load, this.rig.drawing, timings, { ...given, goal, displayHz });
  }

  private report(activity: SessionState): void {
    this.activity = activity;
    this.onChange?.();
  }

  private start(activity: SessionState, work: (signal: AbortSignal) => Promise<void>): void {
    this.task.abort();
    if (this.lifetime.aborted || !this.choice) return;
    if (this.rig.isLost) {
      this.loseContext();
      return;
    }
    this.task = new AbortController();
    const { signal } = this.task;
    this.onWarning?.(undefined);
    this.report(activity);
    work(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.halt();
      this.onWarning?.(`The run stopped. ${messageOf(error)}`);
    });
  }

  private async measureDisplay(signal: AbortSignal): Promise<void> {
    this.rig.clear();
    this.displayHz = await timeDisplay(signal);
  }

  private prepare(path: PathId): Load {
    if (!this.choice || !this.canvas) throw new Error('The stage has no size.');
    this.rig.longestStep = 1 / this.goal.rate;
    this.load = new Load(this.choice.profile, path, this.settings.size, this.canvas);
    return this.load;
  }

  private safeKey({ path, canvas }: Load): string {
    return JSON.stringify([this.conditions, path, canvas]);
  }

  private async runLive(signal: AbortSignal): Promise<void> {
    const { path, count } = this.settings;
    const load = this.prepare(path);
    const bench = load.benchOn(this.rig, signal);
    const key = this.safeKey(load);
    const wanted = Math.min(count, load.most);
    const safe = Math.max(load.first, this.safeCounts.get(key) ?? 0);
    this.report({ kind: 'climbing' });
    const climbed = await rampUp(bench, safe, wanted, (next) => this.safeCounts.set(key, Math.max(safe, next)));
    let shown = climbed.count;
    const warn = (why: string): void =>
      this.onWarning?.(`The stage has ${formatCount(shown)} particles, not ${formatCount(count)}: ${why}`);
    if (climbed.stop === 'memory') warn('the browser has no memory for more.');
    else if (climbed.stop) warn('more could freeze this tab. Smaller particles or another path may go further.');
    else if (wanted < count) warn('that is the most that this path takes of this effect.');
    this.report({ kind: 'live' });

    // Watching ends only when frames stall, as they may once bodies heap up or the device gets hot.
    for (let hasSpoken = false; ; ) {
      const frames = shown > 0 && (await collectFrames(bench, (sofar) => secondsOf(sofar) >= LASTING_SECONDS));
      if (frames) {
        const contradiction = this.checkLive(load, frames);
        if (contradiction && !hasSpoken) this.onContradiction?.(contradiction);
        hasSpoken ||= contradiction !== undefined;
        continue;
      }
      this.safeCounts.delete(key);
      shown = roundCount((shown || load.count) / LARGEST_GROWTH);
      if (shown < SMALLEST_COUNT || !(await bench.load(shown)))
        throw new Error('Frames took more than a second each, even with very few particles.');
      warn('frames took more than a second each.');
    }
  }

  private checkLive(load: Load, frames: FrameTiming[]): string | undefined {
    const limit = resultLog.under(this.conditions).get(load.path);
    if (!limit || !isAlike(canvasOf(limit), load.canvas)) return undefined;
    const contradiction = checkLimit(limit, load.count, frames, this.goal);
    this.onChange?.();
    return contradiction;
  }

  private async searchPath(path: PathId, scope: SearchScope, paths: PathId[], signal: AbortSignal): Promise<void> {
    const load = this.prepare(path);
    const { answer, trials } = await findLimit(load.benchOn(this.rig, signal), {
      goal: this.goal,
      first: load.first,
      most: load.most,
      onStep: (step) =>
        this.report({
          kind: 'searching',
          scope,
          paths,
          path,
          step,
          progress: (paths.indexOf(path) + step.progress) / paths.length,
        }),
    });
    const { best, range } = answer ?? {};
    // A count that fails only just looks like chance, so the nearest one that fails clearly names the cause.
    const failures = trials
      .filter(({ verdict, timings, count }) => verdict !== 'holds' && timings && count > (range?.[0] ?? 0))
      .sort((a, b) => a.count - b.count);
    const barrier = failures.find(({ timings }) => timings && timings.p50 > this.goal.deadline) ?? failures.at(-1);
    const bottleneck = barrier?.timings ? this.diagnose(load, barrier.timings, barrier.count).bottleneck : null;
    const link = this.link('limit', { ...this.settings, path });
    resultLog.add(this.conditions, this.record(load, best?.timings, { kind: 'limit', bottleneck, link, range }));
    if (best) this.safeCounts.set(this.safeKey(load), best.count);
  }
}
