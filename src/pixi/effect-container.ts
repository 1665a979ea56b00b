import { Container, type DestroyOptions, Ticker } from 'pixi.js';
import type { EffectDocument } from '../effect/document.generated.ts';
import { quote } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { MaskShape } from '../effect/shapes-of.ts';
import { checked } from '../sim/arguments.ts';
import type { Emitter, PlayOptions } from '../sim/emitter.ts';
import type { Frame } from '../sim/frame.ts';
import { Simulation } from '../sim/simulation.ts';
import { LOADING_MASK, type Mask } from '../sim/world.ts';
import { type ContainerArguments, readArguments, sizeByWorld } from './container-props.ts';
import { Followers } from './followers.ts';
import { LayerContainer } from './layer-container.ts';
import { BACKENDS, type Backend, gpuBackEnd, type LayerBackend, Placement } from './placement.ts';
import type { HostTextures } from './textures/host.ts';
import { MaskSource } from './textures/masks.ts';

export interface EffectContainerOptions {
  /** The same seed gives the same particles. Default: the effect's `seed`. */
  seed?: number;
  /** The world's size in pixels. Default: the effect's `size`. */
  width?: number;
  height?: number;
  /** Where to simulate. `'auto'`, the default, takes the GPU for large layers. See `backends` for what each layer got. */
  backend?: Backend;
  /** False starts empty, for an effect that is only fired with `play`. Default true. */
  autoPlay?: boolean;
  /** Values for the effect's `inputs`, by name. */
  inputs?: Readonly<Record<string, number | string>>;
  /** Advances with the ticker, once the textures have loaded. Default true. */
  autoUpdate?: boolean;
  /** Default: `Ticker.shared`. */
  ticker?: Ticker;
  /** Destroys the container, which also takes it off its parent, when the effect has finished. Default false. */
  autoDestroy?: boolean;
  /** Your own textures, in place of the built-in ones or the `images` of these names. They are copied, never changed. */
  textures?: HostTextures;
  /** @internal False runs the kernels as JavaScript, for comparisons. */
  simd?: boolean;
}

export interface ContainerPlayOptions extends PlayOptions {
  /** An object to go along with, through any ancestors. `x`, `y` and `angle` are then in its own space. */
  follow?: Container;
}

declare global {
  namespace PixiMixins {
    interface ContainerEvents {
      /** An `EffectContainer` has nothing alive and nothing more to emit. */
      finish: [];
    }
  }
}

/** An effect as a Pixi object. It holds one `ParticleContainer` for each layer. */
export class EffectContainer extends Container {
  readonly simulation: Simulation;
  /** Holds the effect: `update` then does nothing. */
  paused = false;

  // Private in JavaScript too, since `@pixi/react` assigns each option to the instance.
  readonly #ticker: Ticker;
  #timeScale = 1;
  /** `simulation.starts` when it was last seen to have finished. */
  #finishedStarts = 0;
  private readonly followers = new Followers(this);
  readonly #backend: Backend;
  private readonly hostTextures: HostTextures;
  readonly #autoDestroy: boolean;
  private readonly masks: MaskSource;
  private readonly views = new Map<Frame, LayerContainer>();
  private shownFrames: readonly Frame[] | undefined;
  private shownInputs: unknown;
  private loading: Promise<void> = Promise.resolve();
  private started = false;

  /** Takes an effect and options, or one object with `effect`, the options, and those of any Pixi container. */
  constructor(...given: ContainerArguments<EffectContainerOptions>) {
    const { effect, options, inherited } = readArguments(given);
    super(inherited);
    if (inherited) sizeByWorld(this);
    const { seed, width, height, simd, autoPlay, backend = 'auto', autoUpdate = true, autoDestroy = false } = options;
    if (!BACKENDS.includes(backend))
      throw new RangeError(`backend: got ${quote(backend)}, expected "auto", "cpu" or "gpu".`);
    this.hostTextures = { ...options.textures };
    this.masks = new MaskSource(this.hostTextures);
    this.#autoDestroy = autoDestroy;
    const findMask = (shape: MaskShape, parsed: Effect): Mask => this.masks.find(shape, parsed) ?? LOADING_MASK;
    this.simulation = new Simulation(effect, {
      seed,
      width,
      height,
      autoPlay,
      simd,
      inputs: options.inputs,
      findMask,
      followTarget: (handle, target) => this.followers.aim(handle, target),
      readsByCopy: backend === 'gpu',
    });
    this.#backend = backend;
    this.#ticker = options.ticker ?? Ticker.shared;
    this.label ??= this.simulation.document.name;
    this.simulation.onChange = (): void => this.sync();
    this.sync();
    if (autoUpdate) this.#ticker.add(this.onTick, this);
  }

  /** A copy of the running effect. Setting it is `simulation.setEffect`: the particles in flight are kept. */
  get effect(): Effect {
    return this.simulation.effect;
  }

  set effect(document: EffectDocument) {
    // React goes on assigning props to a container that `autoDestroy` has ended.
    if (!this.destroyed) this.simulation.setEffect(document);
  }

  /** Resolves when the current effect's textures have loaded. Rejects with an `EffectError` if one cannot. */
  get ready(): Promise<void> {
    return this.loading;
  }

  /** One entry for each layer. A layer moves to the GPU when it is first drawn after `ready`. */
  get backends(): LayerBackend[] {
    return this.simulation.frames.flatMap((frame) => this.views.get(frame)?.placement.status ?? []);
  }

  /** Lets real time pass. Call it each frame when `autoUpdate` is false. */
  update(seconds: number): void {
    if (this.paused) return;
    const { simulation } = this;
    this.followers.update();
    simulation.advance(seconds * this.#timeScale);
    if (!this.started || this.destroyed || !(this.#autoDestroy || this.listenerCount('finish') > 0)) return;
    if (simulation.starts === this.#finishedStarts || !simulation.finished) return;
    this.#finishedStarts = simulation.starts;
    this.emit('finish');
    // A listener may have played it again.
    if (this.#autoDestroy && simulation.finished) this.destroy();
  }

  /** Simulated seconds for each real one. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(factor: number) {
    this.#timeScale = checked('timeScale', factor, 0, 1000);
  }

  /** Starts the whole effect once more, beside whatever is running. All plays share one draw call for each layer. */
  play({ follow, ...options }: ContainerPlayOptions = {}): Emitter {
    return follow === undefined ? this.simulation.play(options) : this.followers.play(this.simulation, follow, options);
  }

  /** Turns one of the effect's `inputs`. It is cheap enough to call in every frame. */
  setInput(name: string, value: number | string): void {
    this.simulation.setInput(name, value);
  }

  /** Each input's present value. Setting it is `setInput` for each name given. */
  get inputs(): Record<string, number | string> {
    return Object.fromEntries(this.simulation.inputs);
  }

  set inputs(values: Readonly<Record<string, number | string>> | undefined) {
    for (const [name, value] of Object.entries(values ?? {})) this.setInput(name, value);
  }

  /** Starts again from time 0, with another seed if one is given. Every play ends. */
  restart(options?: { seed?: number }): void {
    this.simulation.restart(options);
  }

  /** Frees the layers and their textures, whatever the options. It is safe at any moment, and more than once. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    // A ticker that has been destroyed has no list left to remove from.
    if (this.#ticker.count > 0) this.#ticker.remove(this.onTick, this);
    this.simulation.dispose();
    for (const view of this.views.values()) view.destroy();
    this.views.clear();
    super.destroy(options);
  }

  private onTick(ticker: Ticker): void {
    if (this.started) this.update(ticker.deltaMS / 1000);
  }

  /** What is attached to a followed object is drawn where that is now, even if it has moved since the last update. */
  private catchUp(frame: Frame): void {
    if (frame.plan.emission.followsEmitter && this.followers.update()) this.sync();
    this.simulation.settleEmitters();
  }

  private sync(): void {
    const { simulation } = this;
    const { frames } = simulation;
    const hasSameInputs = simulation.inputs === this.shownInputs;
    this.shownInputs = simulation.inputs;
    if (frames === this.shownFrames) {
      for (let index = 0; index < frames.length; index++) {
        const view = this.views.get(frames[index]);
        if (hasSameInputs) view?.refresh();
        else view?.follow(simulation.document.images);
      }
      return;
    }
    this.shownFrames = frames;
    for (const [index, frame] of frames.entries()) {
      const view =
        this.views.get(frame) ??
        new LayerContainer(
          frame,
          new Placement(this.#backend, simulation, simulation.remoteHosts[index]),
          this.hostTextures,
          () => this.catchUp(frame),
        );
      this.views.set(frame, view);
      view.follow(simulation.document.images);
      if (!view.destroyed && this.children[index] !== view)
        this.addChildAt(view, Math.min(index, this.children.length - Number(view.parent === this)));
    }
    for (const [frame, view] of this.views) {
      if (frames.includes(frame)) continue;
      view.destroy();
      this.views.delete(frame);
    }
    this.loading = this.load();
    // Whoever awaits `ready` gets the error. This keeps it from being an unhandled rejection for those who do not.
    this.loading.catch(() => {});
  }

  private async loadMasks(): Promise<void> {
    await this.masks.load(this.simulation.document);
    this.simulation.takeMasks();
  }

  private async load(): Promise<void> {
    try {
      await Promise.all([
        this.loadMasks(),
        // Without the GPU's code, layers stay on the CPU and say why.
        this.#backend === 'gpu' ? gpuBackEnd.load().catch(() => {}) : Promise.resolve(),
        ...Array.from(this.views.values(), (view) => view.loaded),
      ]);
    } finally {
      this.started = true;
    }
  }
}
