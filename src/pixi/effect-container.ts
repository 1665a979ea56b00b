import { Container, type DestroyOptions, Ticker } from 'pixi.js';
import { EffectView } from '../draw/effect-view.ts';
import { LayerView } from '../draw/layer-view.ts';
import { BACKENDS, type Backend, type LayerBackend } from '../draw/placement.ts';
import { MaskSource } from '../draw/textures/masks.ts';
import type { EffectDocument } from '../effect/document.generated.ts';
import { quote } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import { checked } from '../sim/arguments.ts';
import type { Emitter, PlayOptions } from '../sim/emitter.ts';
import type { Frame } from '../sim/frame.ts';
import { Simulation } from '../sim/simulation.ts';
import { type ContainerArguments, readArguments, sizeByWorld } from './container-props.ts';
import { Followers } from './followers.ts';
import { type HostTextures, meetHost } from './host-textures.ts';
import { LayerContainer } from './layer-container.ts';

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
  readonly #autoDestroy: boolean;
  readonly #view: EffectView<LayerContainer>;

  /** Takes an effect and options, or one object with `effect`, the options, and those of any Pixi container. */
  constructor(...given: ContainerArguments<EffectContainerOptions>) {
    const { effect, options, inherited } = readArguments(given);
    super(inherited);
    if (inherited) sizeByWorld(this);
    const { seed, width, height, simd, autoPlay, backend = 'auto', autoUpdate = true, autoDestroy = false } = options;
    if (!BACKENDS.includes(backend))
      throw new RangeError(`backend: got ${quote(backend)}, expected "auto", "cpu" or "gpu".`);
    const host = meetHost(options.textures);
    const masks = new MaskSource(host);
    this.#autoDestroy = autoDestroy;
    this.simulation = new Simulation(effect, {
      seed,
      width,
      height,
      autoPlay,
      simd,
      inputs: options.inputs,
      findMask: masks.findOrWait,
      followTarget: (handle, target) => this.followers.aim(handle, target),
      readsByCopy: backend === 'gpu',
    });
    this.#ticker = options.ticker ?? Ticker.shared;
    this.label ??= this.simulation.document.name;
    this.#view = new EffectView(this.simulation, {
      backend,
      masks,
      createLayer: (frame, placement) =>
        new LayerContainer(new LayerView(frame, placement, host), () => this.catchUp(frame)),
      arrange: (layer, index) => this.arrange(layer, index),
    });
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
    return this.#view.ready;
  }

  /** One entry for each layer. A layer moves to the GPU when it is first drawn after `ready`. */
  get backends(): LayerBackend[] {
    return this.#view.layers.map(({ layerView }) => layerView.placement.status);
  }

  /** Lets real time pass. Call it each frame when `autoUpdate` is false. */
  update(seconds: number): void {
    if (this.paused) return;
    const { simulation } = this;
    this.followers.update();
    simulation.advance(seconds * this.#timeScale);
    if (!this.#view.hasStarted || this.destroyed || !(this.#autoDestroy || this.listenerCount('finish') > 0)) return;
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
    this.#view.destroy();
    super.destroy(options);
  }

  private onTick(ticker: Ticker): void {
    if (this.#view.hasStarted) this.update(ticker.deltaMS / 1000);
  }

  /** What is attached to a followed object is drawn where that is now, even if it has moved since the last update. */
  private catchUp(frame: Frame): void {
    if (frame.plan.emission.followsEmitter && this.followers.update()) this.#view.sync();
    this.simulation.settleEmitters();
  }

  /** A host may have added children of its own, or destroyed a layer. */
  private arrange(layer: LayerContainer, index: number): void {
    if (!layer.destroyed && this.children[index] !== layer)
      this.addChildAt(layer, Math.min(index, this.children.length - Number(layer.parent === this)));
  }
}
