import { chooseBurstCounts } from '../effect/burst-counts.ts';
import type { EffectDocument } from '../effect/document.generated.ts';
import { LIMITS } from '../effect/limits.ts';
import { formatCount, quote, suggest } from '../effect/messages.ts';
import { parseEffect } from '../effect/parse.ts';
import { planOf } from '../effect/plan-cache.ts';
import { isMovedByPointer, showsPointer } from '../effect/pointer.ts';
import type { Effect } from '../effect/schema/document.ts';
import { childSeed, hash } from '../math/random.ts';
import { checked, seedBits } from './arguments.ts';
import { wholeTicks } from './clock.ts';
import { setObstacle } from './contacts/set-obstacle.ts';
import { EarlyActs } from './early-acts.ts';
import { type Emitter, EmitterHandle, type Mount, type PlayOptions } from './emitter.ts';
import { EmitterState } from './emitter-state.ts';
import { hasFinished } from './endings.ts';
import { Engine } from './engine.ts';
import type { Frame, RemoteHost } from './frame.ts';
import { InputValues } from './input-values.ts';
import type { OptionalCode } from './layer.ts';
import type { CodeName } from './optional-code.ts';
import { type ParticleLayer, toParticleLayer } from './particle-layer.ts';
import { setInputs, setPlan, takeCode } from './plan-changes.ts';
import { type Death, type Impact, Reporter } from './reporter.ts';
import type { World } from './world.ts';

export interface SimulationOptions {
  /** The same seed gives the same particles. Default: the effect's `seed`. */
  seed?: number;
  /** The world's size in pixels. Default: the effect's `size`. */
  width?: number;
  height?: number;
  /** False starts empty, for an effect that is only fired with `play`. Default true. */
  autoPlay?: boolean;
  /** Values for the effect's `inputs`, by name. */
  inputs?: Readonly<Record<string, number | string>>;
  /** @internal */
  followTarget?: Engine['followTarget'];
  /** @internal */
  findMask?: World['findMask'];
  /** @internal False runs the kernels and the passes as JavaScript, for comparisons. */
  simd?: boolean;
  /** @internal */
  readsByCopy?: World['readsByCopy'];
}

export interface BurstOptions {
  /** A layer's name or index. Default: every layer that has an `emit.burst`, or else a timed burst, or else a rate. */
  layer?: string | number;
  /** Default: the layer's `emit.burst`, or else its first timed burst, or else 0.25 s of its rate. */
  count?: number;
}

/** Any keys of an obstacle, as a document has them. */
type ObstacleChanges = Partial<Exclude<NonNullable<EffectDocument['obstacles']>[number], string>>;

/** All that a `Simulation` does, with the optional parts of the engine handed to it. */
export class BareSimulation {
  /** Called for each impact, after its tick. The object is reused: copy what you keep. */
  onImpact: ((impact: Impact) => void) | undefined = undefined;
  /** Called for each particle that dies, after its tick. The object is reused: copy what you keep. */
  onDeath: ((death: Death) => void) | undefined = undefined;
  /** The emitter that `autoPlay` started. Without that it has finished from the start. */
  readonly emitter: Emitter;

  /** @internal How often anything has been set going, which tells a view that there is a new end to wait for. */
  starts: number;
  /** @internal Called after anything that changes what a view should draw. */
  onChange: (() => void) | undefined = undefined;
  private readonly engine: Engine;
  private effectCopy: Effect | undefined;
  private publicLayers: ParticleLayer[];
  /** Something other than time has changed the state, so it is no longer the one that `seek` promises. */
  private disturbed = false;
  private stopped = false;
  private readonly earlyActs = new EarlyActs();
  private readonly inputValues = new InputValues();
  private readonly reporter = new Reporter(this);
  private readonly onEmitterChange = (isVisible: boolean): void => {
    this.disturbed = true;
    if (isVisible) this.onChange?.();
  };

  /** @internal */
  constructor(effect: EffectDocument, options: SimulationOptions, code: OptionalCode) {
    const plan = Object.entries(options.inputs ?? {}).reduce(
      (sofar, [name, value]) => this.inputValues.set(sofar, name, value),
      planOf(effect),
    );
    const { seed, width = 0, height = 0, autoPlay = true } = options;
    this.engine = new Engine(plan, {
      seed: seed === undefined ? undefined : seedBits(seed),
      width: checked('width', width) > 0 ? width : plan.effect.size[0],
      height: checked('height', height) > 0 ? height : plan.effect.size[1],
      autoPlay,
      findMask: options.findMask,
      followTarget: options.followTarget,
      code,
      readsByCopy: options.readsByCopy ?? false,
    });
    this.starts = Number(autoPlay);
    this.emitter = new EmitterHandle(this.engine, this.engine.world.first, this.onEmitterChange);
    this.publicLayers = this.engine.layers.map(toParticleLayer);
  }

  /** A copy of the running effect, with its defaults filled in. Changing it does nothing until it goes to `setEffect`. */
  get effect(): Effect {
    this.effectCopy ??= parseEffect(this.engine.plan.effect);
    return this.effectCopy;
  }

  get layers(): readonly ParticleLayer[] {
    return this.publicLayers;
  }

  /** Simulated seconds since the start. */
  get time(): number {
    return this.engine.world.tick / this.engine.plan.effect.tickRate;
  }

  get width(): number {
    return this.engine.world.width;
  }

  get height(): number {
    return this.engine.world.height;
  }

  /** Nothing is alive and there is nothing more to emit. */
  get finished(): boolean {
    const { engine } = this;
    return engine.world.emitters.every((emitter) => hasFinished(engine, emitter));
  }

  /** @internal Live particles in all layers, near enough for a readout. It never waits for the GPU. */
  get roughCount(): number {
    let count = 0;
    for (const layer of this.engine.layers) count += layer.count;
    return count;
  }

  /** @internal One for each layer. It is another array after each change of effect. */
  get frames(): readonly Frame[] {
    return this.engine.layers;
  }

  /** @internal The same layers, as the GPU back end takes them. */
  get remoteHosts(): readonly RemoteHost[] {
    return this.engine.layers;
  }

  /** @internal The running document itself, which must not be changed. */
  get document(): Readonly<Effect> {
    return this.engine.plan.effect;
  }

  /** @internal Each input's present value. It is another map after each change. */
  get inputs(): ReadonlyMap<string, number | string> {
    return this.engine.plan.inputs;
  }

  /** @internal Call it before reading `frames`, if an emitter may have changed since the last tick. */
  settleEmitters(): void {
    this.engine.world.settleEmitters();
  }

  /** @internal Ticks since the start. */
  get tick(): number {
    return this.engine.world.tick;
  }

  /** @internal Draws the latest tick itself, or a moment that much of a tick before it. */
  settle(lag = 0): void {
    this.engine.clock.settle(lag);
    this.notify();
  }

  /** Runs exactly one tick. */
  step(): void {
    this.engine.clock.settle();
    this.run(1);
    this.engine.endFrame();
  }

  /** Lets real time pass. One call runs at most 0.25 s; NaN and negative times do nothing. */
  advance(seconds: number): void {
    this.run(this.engine.clock.advance(seconds, this.engine.plan.effect.tickRate));
    if (seconds > 0) this.engine.endFrame();
  }

  /**
   * Goes to the state at that time from the start, forwards or backwards, under the current effect, size and offset.
   * It costs the ticks that it has to run, ends every play, and reports no impacts or deaths.
   */
  seek(seconds: number): void {
    if (seconds > LIMITS.seekSeconds)
      throw new RangeError(`seek: got ${seconds}, expected up to ${formatCount(LIMITS.seekSeconds)} s.`);
    if (this.stopped || !(seconds <= LIMITS.seekSeconds)) return;
    const { engine } = this;
    const target = wholeTicks(Math.max(0, seconds), this.engine.plan.effect.tickRate);
    try {
      if (this.disturbed || target < engine.world.tick) {
        this.disturbed = true;
        this.earlyActs.take();
        this.starts += Number(this.starts > 0);
        engine.restart();
      }
      this.disturbed = false;
      while (engine.world.tick < target) engine.tick(1);
    } finally {
      this.settle();
    }
  }

  /** Starts again from time 0, with another seed if one is given. Every play ends. */
  restart({ seed }: { seed?: number } = {}): void {
    if (seed !== undefined) this.engine.givenSeed = seedBits(seed);
    this.disturbed = true;
    this.seek(0);
  }

  /** Starts the whole effect once more, beside whatever is running. All plays share the layers. */
  play(options: PlayOptions = {}): Emitter {
    if ((options as { follow?: unknown }).follow)
      throw new RangeError('follow: only an EffectContainer can follow an object.');
    return this.playOn(undefined, options);
  }

  /** @internal With a mount, the options' place and angle are in its space. */
  playOn(mount: Mount | undefined, { x, y, angle, scale, tint, intensity, seed, target }: PlayOptions): EmitterHandle {
    const { engine } = this;
    const state = new EmitterState();
    // Until it is started it counts as retired, so that a bad option changes nothing.
    state.isRetired = true;
    state.salt = seed === undefined ? childSeed(~engine.seed, engine.plays) : hash(seedBits(seed) + 1);
    const handle = new EmitterHandle(engine, state, this.onEmitterChange, mount);
    const origin = mount ? [0, 0] : engine.world.origin;
    handle.jumpTo(x ?? origin[0], y ?? origin[1]);
    handle.angle = angle ?? 0;
    if (scale !== undefined) handle.scale = scale;
    if (tint !== undefined) handle.tint = tint;
    if (intensity !== undefined) handle.intensity = intensity;
    if (target) handle.target = target;
    if (this.stopped) return handle;
    state.isRetired = false;
    this.starts++;
    try {
      engine.play(state);
    } finally {
      this.disturb();
    }
    return handle;
  }

  /** Moves the first emitter's offset from its document's place during the next frame. Births are spread along the way. */
  moveTo(x: number, y: number): void {
    const { first } = this.engine.world;
    checked('y', y);
    first.targetX = checked('x', x);
    first.targetY = y;
    this.engine.noteEmitterChange(first);
    this.disturbed = true;
  }

  /** Puts that offset there at once. Nothing is born in between. */
  jumpTo(x: number, y: number): void {
    const { first } = this.engine.world;
    first.jumpTo(checked('x', x), checked('y', y));
    this.engine.noteEmitterChange(first);
    this.disturb();
  }

  /** Puts the world's top left corner there, for a camera. The sides and the first emitter go along, and particles stay. */
  scrollTo(x: number, y: number): void {
    this.engine.scrollTo(checked('x', x), checked('y', y));
    this.disturbed = true;
  }

  /** Adds a velocity, in pixels a second, to every live particle. */
  impulse(vx: number, vy: number): void {
    const { engine } = this;
    const { tickRate } = engine.plan.effect;
    engine.impulse(checked('vx', vx) / tickRate, checked('vy', vy) / tickRate);
    this.earlyActs.keepIfWaiting(engine, (isRestarted) => isRestarted && engine.impulse(vx / tickRate, vy / tickRate));
    this.disturb();
  }

  /** Fires a burst at a point of the world, now. */
  burst(x: number, y: number, { layer, count }: BurstOptions = {}): void {
    const names = this.layers.map(({ name }) => name);
    const chosen = typeof layer === 'string' ? names.indexOf(layer) : layer;
    if (chosen !== undefined && !(chosen in names)) {
      throw new RangeError(`layer: the effect has no layer ${quote(layer)}. ${suggest(layer, names.filter(Boolean))}`);
    }
    const wanted = count === undefined ? undefined : Math.floor(checked('count', count));
    const { engine } = this;
    const counts = chooseBurstCounts(
      engine.layers.map(({ plan }) => plan.source),
      chosen,
      wanted,
    );
    this.starts++;
    engine.burst(checked('x', x), checked('y', y), counts);
    const { layers } = engine;
    const missed = new Set(layers.filter((one) => one.isWaitingForMask));
    this.earlyActs.keepIfWaiting(engine, (isRestarted) => {
      const due = engine.layers.map((one) => (isRestarted || missed.has(one) ? (counts[layers.indexOf(one)] ?? 0) : 0));
      engine.burst(x, y, due);
    });
    this.disturb();
  }

  /** Tells forces, links and swells where the pointer is in the world. Null sends forces back to their own places. */
  setPointer(point: { x: number; y: number } | null): void {
    const { layers } = this.engine;
    this.engine.setPointer(point ? [checked('x', point.x), checked('y', point.y)] : undefined);
    this.disturbed ||= layers.some(({ plan }) => isMovedByPointer(plan.source));
    if (layers.some(({ plan }) => showsPointer(plan.source))) this.onChange?.();
  }

  /** Clicks at a point of the world. It gives birth to each `emit.perClick`, and starts each `repel` and `swell` that is on click. */
  click(x: number, y: number): void {
    this.engine.click(checked('x', x), checked('y', y));
    this.starts++;
    this.disturb();
  }

  /** Changes the effect and keeps the particles in flight. A document that is refused changes nothing. */
  setEffect(effect: EffectDocument): void {
    setPlan(this.engine, this.inputValues.applyTo(planOf(effect)));
    this.starts += Number(this.starts > 0);
    this.effectCopy = undefined;
    this.publicLayers = this.engine.layers.map(toParticleLayer);
    this.disturb();
  }

  /** Turns one of the effect's `inputs`. A number is held within its range. It is cheap enough to call in every frame. */
  setInput(name: string, value: number | string): void {
    const { engine } = this;
    const plan = this.inputValues.set(engine.plan, name, value);
    if (plan === engine.plan || this.stopped) return;
    this.starts += Number(this.starts > 0);
    try {
      setInputs(engine, plan);
    } finally {
      this.disturb();
    }
  }

  /**
   * Changes the given keys of the obstacle with this name. An unknown name with a `type` adds a shared one, and null removes it.
   * It travels to a new `position` or `angle` during the next frame and pushes what it meets, unless it is told to `jump`.
   */
  setObstacle(name: string, changes: ObstacleChanges | null, { jump = false }: { jump?: boolean } = {}): void {
    const { engine } = this;
    if (this.stopped) return;
    setObstacle(engine, name, changes, jump || engine.world.tick === 0);
    this.disturb();
  }

  /** Changes the world's size. A size of zero, as a hidden element has, is ignored. */
  resize(width: number, height: number): void {
    const isEmpty = Math.min(checked('width', width), checked('height', height)) <= 0;
    if (isEmpty || (width === this.width && height === this.height)) return;
    this.engine.resize(Math.max(1, width), Math.max(1, height));
    this.disturb();
  }

  /**
   * @internal Takes the pixels that image shapes have by now. Before the first tick, it is as if they had been there all
   * along. Later, everything in flight goes on, and a layer that was waiting takes up its emission.
   */
  takeMasks(): void {
    const { engine } = this;
    const waiting = engine.layers.filter((layer) => layer.isWaitingForMask);
    if (waiting.length > 0) engine.refreshMasks();
    if (this.stopped || waiting.every((layer) => layer.isWaitingForMask)) return;
    const isRestarted = engine.isAtStart;
    const earlyActs = this.earlyActs.take();
    if (isRestarted) this.restart();
    for (const act of earlyActs) act(isRestarted);
    if (!isRestarted || earlyActs.length > 0) this.disturb();
  }

  /** @internal Ends time for good, even in the middle of a frame, and gives the particles' memory back. */
  dispose(): void {
    this.stopped = true;
    this.onChange = this.onImpact = this.onDeath = undefined;
    this.engine.dispose();
  }

  /** @internal */
  protected get code(): Readonly<OptionalCode> {
    return this.engine.code;
  }

  /** @internal Its layers need code that they do not have. */
  protected get lacksCode(): boolean {
    return !this.stopped && this.engine.layers.some(({ missingCode }) => missingCode.length > 0);
  }

  /** @internal Which code that is. */
  protected get missingCode(): CodeName[] {
    return this.engine.layers.flatMap((layer) => layer.missingCode);
  }

  /** @internal Keeps the particles in flight. */
  protected takeCode(code: OptionalCode): void {
    if (this.stopped) return;
    takeCode(this.engine, code);
    this.notify();
  }

  private run(ticks: number): void {
    for (let left = ticks; left > 0 && !this.stopped; left--) {
      this.engine.world.wantsImpacts = this.onImpact !== undefined;
      this.engine.world.wantsDeaths = this.onDeath !== undefined;
      this.engine.tick(this.engine.clock.shareAt(left - 1));
      if (this.onImpact || this.onDeath) this.reporter.report(this.engine.layers);
    }
    this.notify();
  }

  private disturb(): void {
    this.disturbed = true;
    this.notify();
  }

  private notify(): void {
    const { layers, clock } = this.engine;
    for (let index = 0; index < layers.length; index++) layers[index].moment.lag = clock.lag;
    this.onChange?.();
  }
}
