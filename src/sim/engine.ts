import type { Plan } from '../effect/plan.ts';
import { childSeed } from '../math/random.ts';
import type { Pair } from '../math/scalar.ts';
import { burstAt, emit } from './birth/emission.ts';
import { gatherNewborn, launchWaiting } from './birth/spawn.ts';
import { emitFromParents } from './birth/sub-emitters.ts';
import { carryWithEmitters } from './carry.ts';
import { growCapacity, recount } from './census.ts';
import { Clock } from './clock.ts';
import { type Aimed, type EmitterState } from './emitter-state.ts';
import { hasFinished, killEmitter, sortOutEmitters } from './endings.ts';
import { LayerState, type OptionalCode } from './layer.ts';
import { moveLayer, settleNewborn } from './move.ts';
import { hasPrewarm, prewarm, prewarmAside } from './prewarm.ts';
import { followMasks, followWorld, refill } from './retune.ts';
import { shiftColumn } from './store.ts';
import { World } from './world.ts';

export interface EngineOptions extends Pick<World, 'findMask' | 'readsByCopy' | 'width' | 'height'> {
  code: OptionalCode;
  seed: number | undefined;
  autoPlay: boolean;
  followTarget: Engine['followTarget'];
}

/** Runs a plan's layers and emitters, tick by tick. It trusts its arguments: `Simulation` is the checked, public face. */
export class Engine {
  readonly world = new World();
  readonly clock = new Clock();
  readonly code: OptionalCode;
  plan: Plan;
  layers: LayerState[];
  /** The program's, in place of the effect's. */
  givenSeed: number | undefined;
  /** Plays since the start. Each that has no seed gets one from its number. */
  plays = 0;
  /** Its prewarm took too much work, and is left out. */
  refusedPlan: Plan | undefined;
  /** Supplied by a view. True if the target is one of its objects, which it then keeps the emitter aimed at. */
  readonly followTarget: ((handle: Aimed, target: object) => boolean) | undefined;
  private readonly autoPlay: boolean;
  /** An impulse has been given since the start. */
  wasPushed = false;
  /** Layers added since the start. Each needs a seed that no other has. */
  addedLayers = 0;

  constructor(plan: Plan, { code, seed, autoPlay, followTarget, ...surroundings }: EngineOptions) {
    const { world } = this;
    this.givenSeed = seed;
    this.code = code;
    this.autoPlay = autoPlay;
    this.followTarget = followTarget;
    this.plan = plan;
    Object.assign(world, surroundings, { hasPlays: !autoPlay, simd: code.simd });
    world.carry = (): void => carryWithEmitters(world, this.layers);
    world.followPlan(plan);
    this.layers = plan.layers.map((layer, index) => new LayerState(layer, index, world, this.code));
    this.refreshMasks();
    this.restart();
  }

  get seed(): number {
    return this.givenSeed ?? this.plan.effect.seed;
  }

  /**
   * Goes back to time 0, prewarm and opening bursts included. Every play ends, and the first emitter keeps its pose.
   * @throws {EffectError} if the prewarm takes too much work. From then on this effect starts without it.
   */
  restart(): void {
    const { world } = this;
    const { first } = world;
    world.retireAll();
    first.isStopped = !this.autoPlay;
    this.plays = this.addedLayers = 0;
    this.wasPushed = false;
    world.tick = 0;
    this.startFirstEmitter();
  }

  startFirstEmitter(): void {
    prewarm(this, this.world.first, (layer) => layer.reset(childSeed(this.seed, layer.index)));
  }

  /** No tick has run, and the first emitter is alone and has not been stopped. */
  get isAtStart(): boolean {
    return this.world.tick === 0 && this.plays === 0 && !this.world.first.isStopped;
  }

  /** Starts one more emitter. */
  play(emitter: EmitterState): void {
    const { world, layers } = this;
    this.allowPlays();
    world.settleEmitters();
    world.add(emitter);
    for (const { aliveByRow } of layers) aliveByRow[emitter.row] = 0;
    this.plays++;
    this.makeRoomFor(emitter);
    [emitter.startX, emitter.startY] = [emitter.targetX, emitter.targetY];
    if (hasPrewarm(this, emitter)) prewarmAside(this, emitter);
    else {
      emitter.start(world.tick, Array(layers.length).fill(0));
      this.giveBirthBetweenTicks((layer) => emit(layer, emitter.emissions[layer.index]));
    }
    if (hasFinished(this, emitter)) world.retire(emitter);
  }

  /** Runs one tick, at whose end this share of the frame has passed. */
  tick(share: number): void {
    for (let index = 0; index < this.layers.length; index++) this.layers[index].loadedLevel?.travel(share);
    this.runTick(share);
    sortOutEmitters(this);
  }

  /** As `tick`, but no emitter retires and no obstacle moves. */
  runTick(share: number): void {
    const { world, layers } = this;
    const emitters = world.awake;
    world.settleEmitters();
    world.tick++;
    for (let index = 0; index < emitters.length; index++) {
      const emitter = emitters[index];
      emitter.isFresh = false;
      emitter.travel(share);
      for (let at = 0; at < layers.length; at++) {
        const emission = emitter.emissions[at];
        emission.clock++;
        emission.wasEmpty = layers[at].plan.emission.refill > 0 && layers[at].countOf(emission) === 0;
      }
    }
    if (!world.hasPlays) {
      world.first.carried.x = world.first.x;
      world.first.carried.y = world.first.y;
    }
    world.isTicking = true;
    for (let index = 0; index < layers.length; index++) moveLayer(layers[index]);
    this.giveBirth();
    world.isTicking = false;
    for (let index = 0; index < layers.length; index++) {
      layers[index].deaths.endTick();
      layers[index].impacts.endTick();
    }
  }

  /** The emitters have been told where to be for this much real time. Later moves start from there. */
  endFrame(): void {
    const emitters = this.world.awake;
    for (let index = 0; index < emitters.length; index++) {
      const emitter = emitters[index];
      emitter.fromX = emitter.targetX;
      emitter.fromY = emitter.targetY;
    }
    for (let index = 0; index < this.layers.length; index++) this.layers[index].loadedLevel?.endFrame();
  }

  giveBirth(): void {
    const { order } = this.plan;
    const emitters = this.world.awake;
    for (let index = 0; index < order.length; index++) {
      const layer = this.layers[order[index]];
      layer.newborn = 0;
      for (let at = 0; at < emitters.length; at++) emit(layer, emitters[at].emissions[layer.index]);
      this.finishBirths(layer, false);
    }
  }

  private giveBirthBetweenTicks(emitInto: (layer: LayerState) => void): void {
    for (const index of this.plan.order) {
      const layer = this.layers[index];
      layer.newborn = 0;
      layer.deaths.beginBirths();
      layer.impacts.beginBirths();
      emitInto(layer);
      this.finishBirths(layer, true);
    }
  }

  private finishBirths(layer: LayerState, isBetweenTicks: boolean): void {
    emitFromParents(layer, this.layers, isBetweenTicks);
    launchWaiting(layer);
    settleNewborn(layer);
    layer.ribbons?.updateRibbons(layer, isBetweenTicks);
  }

  /** Fires the first emitter's bursts between ticks, `counts[i]` in layer i, and the sub-emitters that wait for births. */
  burst(x: number, y: number, counts: number[], isShaped = true): void {
    const { world } = this;
    world.settleEmitters();
    world.first.isFresh = false;
    for (const layer of this.layers) growCapacity(layer, counts[layer.index], this.layers);
    this.giveBirthBetweenTicks((layer) => {
      if (counts[layer.index] > 0) burstAt(layer, layer.emissionIn(0), x, y, counts[layer.index]);
      if (!isShaped) gatherNewborn(layer, x, y);
    });
  }

  setPointer(point: Pair | undefined): void {
    const { world } = this;
    if (point) [world.pointerX, world.pointerY] = point;
    world.hasPointer = point !== undefined;
    // A swell follows it between ticks too.
    const { hasPointer, pointerX, pointerY } = world;
    for (const { moment } of this.layers) Object.assign(moment, { hasPointer, pointerX, pointerY });
  }

  click(x: number, y: number): void {
    for (const layer of this.layers) {
      Object.assign(layer.moment, { clickX: x, clickY: y, clickAge: 0 });
      if (layer.plan.source.emit.perClick > 0) layer.recall();
    }
    this.burst(
      x,
      y,
      this.layers.map(({ plan }) => plan.source.emit.perClick),
      false,
    );
  }

  /** Lets `auto` layers hold as many plays as are running, were each as intense as any has been. */
  makeRoomFor(emitter: EmitterState): void {
    const { world, layers } = this;
    world.noteExtremes(emitter);
    const plays = world.emitters.length * world.largestIntensity;
    for (const layer of layers) growCapacity(layer, layer.plan.need * plays - layer.count, layers);
  }

  /** A new plan's capacities are for one play. */
  keepRoomForPlays(): void {
    const { world } = this;
    if (world.emitters.length > 1 || world.largestIntensity > 1) this.makeRoomFor(world.first);
  }

  noteEmitterChange(emitter: EmitterState): void {
    const { world } = this;
    if (world.rows[emitter.row] !== emitter) return;
    if (!emitter.isPlain) this.allowPlays();
    world.wake(emitter);
    world.noteExtremes(emitter);
    world.hasEmitterChanges = true;
  }

  /** From now on each particle knows its emitter, and how that turned, scaled and tinted it. */
  private allowPlays(): void {
    const { world } = this;
    if (world.hasPlays) return;
    for (const layer of this.layers) layer.recall();
    world.hasPlays = world.hasEmitterChanges = true;
    for (const layer of this.layers) {
      layer.updateRoutine();
      layer.fitStore();
      recount(layer);
    }
  }

  /** In pixels a tick. */
  impulse(vx: number, vy: number): void {
    this.world.settleEmitters();
    this.wasPushed = true;
    for (const { remote, store } of this.layers) {
      remote?.push(vx, vy);
      shiftColumn(store.columns.vx, store.used, vx);
      shiftColumn(store.columns.vy, store.used, vy);
    }
  }

  scrollTo(x: number, y: number): void {
    const { world } = this;
    // What goes along with the first emitter is now this far behind it.
    world.first.carried.x -= x - world.scrollX;
    world.first.carried.y -= y - world.scrollY;
    world.hasEmitterChanges = true;
    world.scrollX = x;
    world.scrollY = y;
    for (const { moment } of this.layers) [moment.scrollX, moment.scrollY] = [x, y];
  }

  resize(width: number, height: number): void {
    const { world } = this;
    world.settleEmitters();
    world.width = width;
    world.height = height;
    world.followPlan(this.plan);
    for (const layer of this.layers) followWorld(layer);
    for (const layer of this.layers) if (layer.plan.source.emit.countByArea) refill(layer);
  }

  /** Asks again for the pixels of image and text shapes. */
  refreshMasks(): void {
    for (const layer of this.layers) followMasks(layer, this.plan.effect);
  }

  dispose(): void {
    this.world.retireAll();
    killEmitter(this, this.world.first);
    for (const layer of this.layers) layer.dispose();
  }
}
