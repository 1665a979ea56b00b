import { Container, type Renderer, RenderTexture } from 'pixi.js';
import { element } from '../../dom.ts';
import { endOf } from '../../shared/document/activity.ts';
import { CostCheck } from '../../shared/document/cost-check.ts';
import { withStandIns } from '../../shared/images/stand-ins.ts';
import { backgroundColor } from '../../shared/stage/background.ts';
import { SeekableRun } from '../../shared/stage/seekable-run.ts';
import { defaultStageSettings } from '../../shared/stage/stage-settings.ts';
import type { StagedEffect } from '../../shared/storage/drafts.ts';

const [WIDTH, HEIGHT] = [480, 300];
/** Milliseconds of simulation in one frame. */
const SLICE_MILLISECONDS = 20;
/** Seconds, for an effect that names no best moment. */
const USUAL_POSTER_TIME = 2.5;

export type ThumbnailSource = StagedEffect & { posterTime?: number; isTrusted?: boolean };

interface Job {
  canvas: HTMLCanvasElement;
  read: () => ThumbnailSource | Promise<ThumbnailSource>;
  source?: ThumbnailSource | 'reading';
  inProgress?: { run: SeekableRun; tick: number; background: string; costCheck?: CostCheck };
}

/** Pictures of effects, drawn by the engine itself: only those in sight, and at most one in a frame. */
export class Thumbnails {
  private readonly renderer: Renderer;
  private jobs: Job[] = [];
  private readonly kept = new Map<string, HTMLCanvasElement>();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  /** A canvas that fills in later. The same `key` gives the same canvas. */
  request(key: string, read: Job['read']): HTMLCanvasElement {
    const known = this.kept.get(key);
    if (known) return known;
    const canvas = element('canvas', { width: WIDTH, height: HEIGHT, className: 'waiting' });
    this.kept.set(key, canvas);
    this.jobs.push({ canvas, read });
    return canvas;
  }

  /** Does one frame's share. */
  work(): void {
    const job = this.jobs.find(({ inProgress }) => inProgress) ?? this.jobs.find(({ canvas }) => isInSight(canvas));
    if (!job || job.source === 'reading') return;
    if (job.source) this.attempt(job, job.source);
    else void this.load(job);
  }

  destroy(): void {
    for (const { inProgress } of this.jobs.splice(0)) inProgress?.run.view.destroy();
  }

  private async load(job: Job): Promise<void> {
    job.source = 'reading';
    try {
      job.source = await job.read();
    } catch {
      // A damaged draft stays blank. Opening it says what is wrong.
      this.finish(job);
    }
  }

  private attempt(job: Job, source: ThumbnailSource): void {
    try {
      if (!this.advance(job, source)) return;
    } catch {
      // So does one that cannot run.
    }
    this.finish(job);
  }

  private finish(job: Job): void {
    job.canvas.className = '';
    job.inProgress?.run.view.destroy();
    this.jobs = this.jobs.filter((other) => other !== job);
  }

  /** True when there is no more to do. A heavy effect gets no picture. */
  private advance(job: Job, source: ThumbnailSource): boolean {
    if (!job.inProgress) {
      const { effect, stage, isTrusted, posterTime = Math.min(USUAL_POSTER_TIME, endOf(effect) / 3) } = source;
      const costCheck = isTrusted ? undefined : new CostCheck(effect);
      if (costCheck?.checkBeforeRun()) return true;
      // Only an effect that needs to move does so for its picture.
      const run = new SeekableRun(withStandIns(effect), stage.follow && defaultStageSettings(effect).follow, () => {});
      job.inProgress = { run, costCheck, tick: Math.round(posterTime * effect.tickRate), background: stage.background };
    }
    const { run, tick, costCheck, background } = job.inProgress;
    const isThere = run.runTo(tick, performance.now() + SLICE_MILLISECONDS);
    if (costCheck?.check(run.view.simulation.frames.map(({ count }) => count))) return true;
    if (isThere) this.paint(job.canvas, run, background);
    return isThere;
  }

  private paint(canvas: HTMLCanvasElement, { view, effect }: SeekableRun, background: string): void {
    const [width, height] = effect.size;
    const scale = Math.max(WIDTH / width, HEIGHT / height);
    view.scale.set(scale);
    view.position.set((WIDTH - width * scale) / 2, (HEIGHT - height * scale) / 2);
    const container = new Container({ children: [view] });
    const target = RenderTexture.create({ width: WIDTH, height: HEIGHT, resolution: 1 });
    this.renderer.render({ container, target, clearColor: backgroundColor(background) });
    const { pixels } = this.renderer.extract.pixels(target);
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels), WIDTH, HEIGHT), 0, 0);
    container.destroy();
    target.destroy(true);
  }
}

function isInSight(canvas: HTMLElement): boolean {
  const { top, bottom } = canvas.getBoundingClientRect();
  return bottom > 0 && top < innerHeight + HEIGHT;
}
