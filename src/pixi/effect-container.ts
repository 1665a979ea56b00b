import { Container, type DestroyOptions, Ticker } from 'pixi.js';
import { quote } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { LayerState } from '../sim/layer.ts';
import { Simulation } from '../sim/simulation.ts';
import type { Mask, MaskShape } from '../sim/world.ts';
import { LayerContainer } from './layer-container.ts';
import { BACKENDS, type Backend, type LayerBackend, loadGpuCode } from './placement.ts';
import type { HostTextures } from './textures/host.ts';
import { MaskSource } from './textures/masks.ts';

/** A shape whose pixels have not arrived has none, so that nothing is born in the wrong place. */
const NO_PIXELS: Mask = { width: 1, height: 1, pixels: new Uint32Array(0) };

export interface EffectContainerOptions {
  /** The same seed gives the same particles. Default 1. */
  seed?: number;
  /** The world's size in pixels. Default: the effect's `size`. */
  width?: number;
  height?: number;
  /** Where to simulate. `'auto'`, the default, takes the GPU for large layers. See `backends` for what each layer got. */
  backend?: Backend;
  /** Advances with `Ticker.shared`, once the textures have loaded. Default true. */
  autoUpdate?: boolean;
  /** Destroys the container, which also takes it off its parent, when the effect has finished. Default false. */
  autoDestroy?: boolean;
  /** Your own textures, in place of the built-in ones or the `images` of these names. They are copied, never changed. */
  textures?: HostTextures;
  /** @internal False runs the TypeScript twin of the SIMD pass, for comparisons. */
  simd?: boolean;
}

/** An effect as a Pixi object. It holds one `ParticleContainer` for each layer. */
export class EffectContainer extends Container {
  readonly simulation: Simulation;

  private readonly backend: Backend;
  private readonly hostTextures: HostTextures;
  private readonly autoDestroy: boolean;
  private readonly masks: MaskSource;
  private readonly views = new Map<LayerState, LayerContainer>();
  private shownLayers: LayerState[] | undefined;
  private loading: Promise<void> = Promise.resolve();
  private started = false;

  constructor(effect: Effect, options: EffectContainerOptions = {}) {
    super();
    const { seed, width, height, simd, backend = 'auto', autoUpdate = true, autoDestroy = false } = options;
    if (!BACKENDS.includes(backend))
      throw new RangeError(`backend: got ${quote(backend)}, expected "auto", "cpu" or "gpu".`);
    this.hostTextures = { ...options.textures };
    this.masks = new MaskSource(this.hostTextures);
    this.autoDestroy = autoDestroy;
    const findMask = (shape: MaskShape, parsed: Effect): Mask => this.masks.find(shape, parsed) ?? NO_PIXELS;
    this.simulation = new Simulation(effect, { seed, width, height, simd, findMask });
    this.backend = backend;
    this.simulation.engine.world.readsByCopy = backend === 'gpu';
    this.label = this.simulation.effect.name;
    this.simulation.onChange = (): void => this.sync();
    this.sync();
    if (autoUpdate) Ticker.shared.add(this.onTick, this);
  }

  /** Resolves when the current effect's textures have loaded. Rejects with an `EffectError` if one cannot. */
  get ready(): Promise<void> {
    return this.loading;
  }

  /** One entry for each layer. A layer moves to the GPU when it is first drawn after `ready`. */
  get backends(): LayerBackend[] {
    return this.simulation.engine.layers.flatMap((layer) => this.views.get(layer)?.placement.status ?? []);
  }

  /** Lets real time pass. Call it each frame when `autoUpdate` is false. */
  update(seconds: number): void {
    this.simulation.advance(seconds);
    if (this.autoDestroy && this.started && this.simulation.finished) this.destroy();
  }

  /** Frees the layers and their textures, whatever the options. It is safe at any moment, and more than once. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    Ticker.shared.remove(this.onTick, this);
    this.simulation.stop();
    for (const view of this.views.values()) view.destroy();
    this.views.clear();
    super.destroy(options);
  }

  private onTick(ticker: Ticker): void {
    if (this.started) this.update(ticker.deltaMS / 1000);
  }

  private sync(): void {
    const { layers } = this.simulation.engine;
    if (layers === this.shownLayers) {
      for (let index = 0; index < layers.length; index++) this.views.get(layers[index])?.sync();
      return;
    }
    this.shownLayers = layers;
    for (const [index, layer] of layers.entries()) {
      const view = this.views.get(layer) ?? new LayerContainer(this.simulation, layer, this.backend, this.hostTextures);
      this.views.set(layer, view);
      view.sync();
      if (!view.destroyed && this.children[index] !== view)
        this.addChildAt(view, Math.min(index, this.children.length - Number(view.parent === this)));
    }
    for (const [layer, view] of this.views) {
      if (layers.includes(layer)) continue;
      view.destroy();
      this.views.delete(layer);
    }
    this.loading = this.load();
    // Whoever awaits `ready` gets the error. This keeps it from being an unhandled rejection for those who do not.
    this.loading.catch(() => {});
  }

  private async loadMasks(): Promise<void> {
    const { simulation } = this;
    const isLacking = (): boolean => simulation.engine.layers.some(({ mask }) => mask === NO_PIXELS);
    const { effect } = simulation;
    await this.masks.load(effect);
    if (effect === simulation.effect && isLacking()) simulation.replay();
  }

  private async load(): Promise<void> {
    try {
      await Promise.all([
        this.loadMasks(),
        this.backend === 'gpu' ? loadGpuCode() : Promise.resolve(),
        ...Array.from(this.views.values(), (view) => view.loaded),
      ]);
    } finally {
      this.started = true;
    }
  }
}
