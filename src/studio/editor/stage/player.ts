import { Container } from 'pixi.js';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { lookParam } from '../../../effect/schema/look.ts';
import { clamp, type Pair } from '../../../math/scalar.ts';
import type { Frame } from '../../../sim/frame.ts';
import { SeekableRun } from '../../shared/stage/seekable-run.ts';
import { isSameEffect } from '../document/effects.ts';

/** Milliseconds of seeking in one frame. Between these, it gets as long as the rest of the frame took. */
const SLICE_MILLISECONDS: Pair = [24, 120];
/** Seconds of effect in one frame, at most. A costly effect gets less, so that it slows down and the page does not. */
const FRAME_STEP_SECONDS: Pair = [0.05, 0.25];

/** The effect without what only changes how it is drawn, or where a game would put it. */
function motionOf(written: Effect): Effect {
  const effect = withInputsFixed(written);
  const layers = effect.layers.map((layer) => ({
    ...layer,
    visible: true,
    // The launch direction is only recorded for a look that uses it, and so is where a ribbon has been.
    look: { ...lookParam.default, align: layer.look.align, ribbon: layer.look.ribbon },
  }));
  return { ...effect, name: '', origin: [0, 0], layers };
}

/**
 * Plays an effect and seeks in it without blocking the page. Going back means running from the start,
 * so a second, hidden run does that while the first stays on show.
 */
export class StagePlayer {
  readonly root = new Container();
  /** In the world, while it is over the stage. */
  pointer: Pair | undefined;
  private shown: SeekableRun | undefined;
  private spare: SeekableRun | undefined;
  private wanders = false;
  /** The seconds that a seek in progress is going to. */
  private target: number | undefined;
  /** That seek only tidies up after a pause, and nobody has asked for it. */
  private isSettling = false;
  private sliceEnded = 0;
  private frameStep = FRAME_STEP_SECONDS[0];
  private readonly onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  get time(): number {
    return this.target ?? this.shown?.view.simulation.time ?? 0;
  }

  get isSeeking(): boolean {
    return this.target !== undefined;
  }

  /** How far a seek has come, from 0 to 1. */
  get progress(): number {
    const { shown, spare, target } = this;
    if (!shown || !target) return 1;
    return Math.min(1, ((this.canGoOn(shown, target) ? shown : spare)?.view.simulation.time ?? 0) / target);
  }

  get frames(): readonly Frame[] {
    return this.shown?.view.simulation.frames ?? [];
  }

  /** Live particles in each layer. */
  get counts(): number[] {
    return this.frames.map(({ count }) => count);
  }

  start(effect: Effect, wanders: boolean, time: number): void {
    const run = new SeekableRun(effect, wanders, this.onError);
    this.stop();
    this.wanders = wanders;
    this.show(run);
    this.seek(time);
  }

  stop(): void {
    this.shown?.view.destroy();
    this.spare?.view.destroy();
    this.shown = this.spare = this.target = undefined;
  }

  /** While playing, the particles in flight carry on. While paused, or for another seed, the same moment is worked out anew. */
  setEffect(effect: Effect, isPaused: boolean): void {
    const { shown, time } = this;
    if (!shown) return;
    const movesTheSame = isSameEffect(motionOf(effect), motionOf(shown.effect));
    const isReseeded = effect.seed !== shown.effect.seed;
    shown.setEffect(effect, movesTheSame);
    if (isReseeded || (isPaused && !movesTheSame)) this.seek(time);
  }

  /**
   * Play draws between ticks, and is steered by the pointer and by edits in flight. A pause shows the moment as a
   * seek, a link and an export do. Play does not wait for that.
   */
  setPaused(isPaused: boolean): void {
    if (isPaused && !this.isSeeking) {
      this.seek(this.time);
      this.isSettling = true;
    } else if (!isPaused && this.isSettling) this.target = undefined;
  }

  seek(seconds: number): void {
    const tickRate = this.shown?.effect.tickRate;
    this.isSettling = false;
    if (tickRate) this.target = Math.max(0, Math.round(seconds * tickRate)) / tickRate;
  }

  click(point: Pair): void {
    this.shown?.click(point);
  }

  advance(seconds: number): void {
    if (this.isSeeking || !this.shown?.isReady || !(seconds > 0)) return;
    const start = performance.now();
    const taken = Math.min(seconds, this.frameStep);
    this.shown.advance(taken, this.pointer);
    this.frameStep = clamp(
      (taken * SLICE_MILLISECONDS[1]) / Math.max(1, performance.now() - start),
      ...FRAME_STEP_SECONDS,
    );
  }

  /** Does one frame's share of a seek in progress. */
  work(): void {
    const { shown, target } = this;
    if (shown && target !== undefined) {
      const now = performance.now();
      const run = this.canGoOn(shown, target) ? shown : this.spareFor(shown.effect);
      if (
        run.runTo(Math.round(target * shown.effect.tickRate), now + clamp(now - this.sliceEnded, ...SLICE_MILLISECONDS))
      ) {
        this.target = undefined;
        if (run !== shown) this.spare = shown;
        this.show(run);
      }
    }
    this.shown?.point(this.pointer);
    this.sliceEnded = performance.now();
  }

  private canGoOn(run: SeekableRun, seconds: number): boolean {
    return run.isExact && run.tick <= Math.round(seconds * run.effect.tickRate);
  }

  private spareFor(effect: Effect): SeekableRun {
    this.spare ??= new SeekableRun(effect, this.wanders, () => {});
    if (this.spare.effect !== effect) this.spare.setEffect(effect, false);
    return this.spare;
  }

  private show(run: SeekableRun): void {
    this.shown = run;
    this.root.removeChildren();
    this.root.addChild(run.view);
  }
}
