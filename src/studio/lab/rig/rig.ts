import type { Container, WebGLRenderer } from 'pixi.js';
import { uploadTimer } from '../../../draw/drawers/webgl/column-texture.ts';
import { clamp } from '../../../math/scalar.ts';
import { isOvercounted } from '../../shared/stage/overcount.ts';
import type { FrameTiming } from '../search/frames.ts';
import type { Drawing } from './drawing.ts';
import { GpuTimer } from './gpu-timer.ts';

/** Frames that the live figures are taken from. */
const HISTORY = 240;
/** A warm-up frame runs up to this many ticks, within this many milliseconds of the main thread. */
const WARM_TICKS = 16;
const WARM_SLICE = 40;
/** Milliseconds. Ticks on the GPU cost the main thread nothing, so only a long frame tells that they were too many. */
const LONG_WARM_FRAME = 400;

/** Runs one drawing on the stage, and times every frame of it. */
export class Rig {
  readonly gpuTimer: GpuTimer;
  /** The latest steady frames of this drawing. */
  history: FrameTiming[] = [];
  drawing: Drawing | undefined;
  /** Seconds. A late frame simulates no more than this, or it would make the next one later still. */
  longestStep = 1 / 60;

  private readonly root: Container;
  private readonly renderer: WebGLRenderer;
  /** Exact counts, by layer, where the running ones read high. They cost a wait, so they are taken once, when level. */
  private levelCounts: (number | undefined)[] = [];
  private ticksToWarm = 0;
  private warmPace = 0;
  private simulatesOnGpu = false;
  /** The frame in progress. Its interval is known when the next one starts. */
  private frame: FrameTiming | undefined;
  private drawBegan: number | undefined;
  private hasUpdated = false;
  private listener: ((frame: FrameTiming) => void) | undefined;

  constructor(root: Container, renderer: WebGLRenderer, signal: AbortSignal) {
    this.root = root;
    this.renderer = renderer;
    this.gpuTimer = new GpuTimer(renderer.gl as WebGL2RenderingContext);
    renderer.runners.postrender.add(this);
    uploadTimer.enabled = true;
    document.addEventListener('visibilitychange', () => this.interrupt(), { signal });
    signal.addEventListener('abort', () => {
      renderer.runners.postrender.remove(this);
      uploadTimer.enabled = false;
      this.gpuTimer.reset();
      this.clear();
    });
  }

  get isWarming(): boolean {
    return this.ticksToWarm > 0;
  }

  /** Without a context nothing is drawn, and any count would seem to hold. */
  get isLost(): boolean {
    return this.renderer.context.isLost;
  }

  /** Alive in the layers that are drawn. */
  get particles(): number {
    return (this.drawing?.simulation.frames ?? []).reduce(
      (sum, { plan, count }, index) => sum + (plan.source.visible ? (this.levelCounts[index] ?? count) : 0),
      0,
    );
  }

  clear(): void {
    this.drawing?.destroy();
    this.drawing = this.frame = undefined;
    this.history = [];
    this.levelCounts = [];
    this.ticksToWarm = 0;
  }

  show(drawing: Drawing, warmUpTicks: number, simulatesOnGpu: boolean): void {
    this.clear();
    this.drawing = drawing;
    this.ticksToWarm = warmUpTicks;
    this.warmPace = 0;
    this.simulatesOnGpu = simulatesOnGpu;
    this.root.addChild(drawing.view);
  }

  /** Runs what is left of the warm-up in the frames to come, even while the page is paused. */
  private warmUp({ simulation }: Drawing, lastInterval: number): void {
    const end = performance.now() + WARM_SLICE;
    // The first frame runs no tick, so that layers have moved to the GPU before they fill.
    for (let tick = 0; tick < this.warmPace && this.isWarming && performance.now() < end; tick++) {
      simulation.step();
      this.ticksToWarm--;
    }
    this.warmPace = clamp(this.warmPace * (lastInterval > LONG_WARM_FRAME ? 0.5 : 2), 4, WARM_TICKS);
    if (this.isWarming) return;
    this.levelCounts = simulation.frames.map((frame) =>
      isOvercounted(frame) ? frame.remote?.countLiving() : undefined,
    );
  }

  /** There is one caller at a time. */
  nextFrame(signal: AbortSignal): Promise<FrameTiming> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal.reason);
      signal.addEventListener('abort', cancel, { once: true });
      this.listener = (frame): void => {
        signal.removeEventListener('abort', cancel);
        this.listener = undefined;
        resolve(frame);
      };
    });
  }

  update(seconds: number): void {
    const { frame: last, drawing } = this;
    if (last && seconds > 0) this.finish(last, seconds * 1000);
    this.gpuTimer.collect();

    const state = document.hidden ? 'interrupted' : this.isWarming ? 'warming' : 'steady';
    const frame: FrameTiming = { interval: 0, simulate: 0, upload: 0, draw: 0, particles: 0, state };
    this.frame = frame;
    this.hasUpdated = true;
    // On the other paths the GPU would only wait for the simulation, and the wait would be counted.
    if (this.simulatesOnGpu) this.gpuTimer.begin(frame);
    const began = performance.now();
    if (drawing && this.isWarming) this.warmUp(drawing, seconds * 1000);
    else drawing?.simulation.advance(Math.min(seconds, this.longestStep));
    frame.simulate = performance.now() - began;
    frame.particles = this.particles;
  }

  beforeDraw(): void {
    const { frame, drawing, hasUpdated } = this;
    this.hasUpdated = false;
    if (!hasUpdated) {
      this.interrupt();
      if (drawing && this.isWarming) this.warmUp(drawing, 0);
    }
    const began = performance.now();
    drawing?.handOver?.();
    if (!frame || !hasUpdated) return;
    frame.upload = drawing?.handOver ? performance.now() - began : 0;
    this.gpuTimer.begin(frame);
    uploadTimer.total = 0;
    this.drawBegan = performance.now();
  }

  /** Pixi calls it after each `render`. */
  postrender({ container }: { container: Container }): void {
    const { frame, drawBegan } = this;
    if (!frame || drawBegan === undefined || container !== this.root.parent) return;
    frame.draw = performance.now() - drawBegan - uploadTimer.total;
    frame.upload += uploadTimer.total;
    this.drawBegan = undefined;
    this.gpuTimer.end();
  }

  private interrupt(): void {
    if (this.frame) this.frame.state = 'interrupted';
  }

  private finish(frame: FrameTiming, interval: number): void {
    frame.interval = interval;
    if (frame.state === 'steady' && this.drawing && this.history.push(frame) > HISTORY) this.history.shift();
    this.listener?.(frame);
  }
}
