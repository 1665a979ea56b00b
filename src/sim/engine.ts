import { LIMITS } from '../effect/limits.ts';
import type { Plan } from '../effect/plan.ts';
import { childSeed } from '../math/random.ts';
import { burstAt, emit } from './birth/emission.ts';
import { launchWaiting } from './birth/spawn.ts';
import { emitFromParents } from './birth/sub-emitters.ts';
import { carryWithEmitters } from './carry.ts';
import { growCapacity, recount, thin } from './census.ts';
import { Clock } from './clock.ts';
import { Emission, type EmitterState } from './emitter-state.ts';
import { LayerState } from './layer.ts';
import { moveLayer, settleNewborn } from './move.ts';
import { hasPrewarm, prewarm, prewarmAside } from './prewarm.ts';
import { followWorld, matchLayers, refill, retune } from './retune.ts';
import { shiftColumn } from './store.ts';
import { World } from './world.ts';

export interface EngineOptions extends Pick<World, 'findMask' | 'allowsSimd' | 'readsByCopy' | 'width' | 'height'> {
  seed: number;
  autoPlay: boolean;
}

/** Runs a plan's layers and emitters, tick by tick. It trusts its arguments: `Simulation` is the checked, public face. */
export class Engine {
  readonly world = new World();
  readonly clock = new Clock();
  plan: Plan;
  layers: LayerState[];
  seed: number;
  /** Plays since the start. Each that has no seed gets one from its number. */
  plays = 0;
  /** Its prewarm took too much work, and is left out. */
  refusedPlan: Plan | undefined;
  private readonly autoPlay: boolean;
  /** Layers added since the start. Each needs a seed that no other has. */
  private addedLayers = 0;

  constructor(plan: Plan, { seed, autoPlay, ...surroundings }: EngineOptions) {
    const { world } = this;
    this.seed = seed;
    this.autoPlay = autoPlay;
    this.plan = plan;
    Object.assign(world, surroundings, { hasPlays: !autoPlay });
    world.carry = (): void => carryWithEmitters(world, this.layers);
    world.followPlan(plan);
    this.layers = plan.layers.map((layer, index) => new LayerState(layer, index, world));
    this.refreshMasks();
    this.restart();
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
    world.tick = 0;
    prewarm(this, first, (layer) => layer.reset(childSeed(this.seed, layer.index)));
  }

  /** Starts one more emitter. */
  play(emitter: EmitterState): void {
    const { world, layers } = this;
    this.allowPlays();
    world.settleEmitters();
    world.add(emitter);
    this.plays++;
    this.makeRoomFor(emitter);
    [emitter.startX, emitter.startY] = [emitter.targetX, emitter.targetY];
    if (hasPrewarm(this, emitter)) prewarmAside(this, emitter);
    else {
      emitter.start(0, Array(layers.length).fill(0));
      this.giveBirthBetweenTicks((layer) => emit(layer, emitter.emissions[layer.index]));
    }
    if (this.hasFinished(emitter)) world.retire(emitter);
  }

  /** Runs one tick, at whose end this share of the frame has passed. */
  tick(share: number): void {
    this.runTick(share);
    this.retireFinished();
  }

  /** As `tick`, but no emitter retires. */
  runTick(share: number): void {
    const { world, layers } = this;
    const { emitters } = world;
    world.settleEmitters();
    world.tick++;
    for (let index = 0; index < emitters.length; index++) {
      const emitter = emitters[index];
      emitter.tick++;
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
    for (let index = 0; index < layers.length; index++) moveLayer(layers[index]);
    this.giveBirth();
  }

  /** The emitters have been told where to be for this much real time. Later moves start from there. */
  endFrame(): void {
    const { emitters } = this.world;
    for (let index = 0; index < emitters.length; index++) {
      const emitter = emitters[index];
      emitter.fromX = emitter.targetX;
      emitter.fromY = emitter.targetY;
    }
  }

  giveBirth(): void {
    const { order } = this.plan;
    const { emitters } = this.world;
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
      emitInto(layer);
      this.finishBirths(layer, true);
    }
  }

  private finishBirths(layer: LayerState, isBetweenTicks: boolean): void {
    emitFromParents(layer, this.layers, isBetweenTicks);
    launchWaiting(layer);
    settleNewborn(layer);
  }

  /** Fires the first emitter's bursts between ticks, `counts[i]` in layer i, and the sub-emitters that wait for births. */
  burst(x: number, y: number, counts: number[]): void {
    const { world } = this;
    world.settleEmitters();
    world.first.isFresh = false;
    for (const layer of this.layers) growCapacity(layer, counts[layer.index], this.layers);
    this.giveBirthBetweenTicks((layer) => {
      if (counts[layer.index] > 0) burstAt(layer, layer.emissionIn(0), x, y, counts[layer.index]);
    });
  }

  /** Lets `auto` layers hold as many plays as are running, were each as intense as any has been. */
  makeRoomFor(emitter: EmitterState): void {
    const { world, layers } = this;
    world.noteExtremes(emitter);
    const plays = world.emitters.length * world.largestIntensity;
    for (const layer of layers) growCapacity(layer, layer.plan.need * plays - layer.count, layers);
  }

  noteEmitterChange(emitter: EmitterState): void {
    const { world } = this;
    if (world.rows[emitter.row] !== emitter) return;
    if (!emitter.isPlain) this.allowPlays();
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

  hasFinished(emitter: EmitterState): boolean {
    const { layers, world } = this;
    if (emitter.isRetired) return true;
    for (let at = 0; at < layers.length; at++) if (world.hasPlays && emitter.emissions[at].alive > 0) return false;
    for (let at = 0; at < layers.length; at++) if (layers[at].hasMoreFrom(emitter.emissions[at])) return false;
    return world.hasPlays || layers.every(({ remote, store }) => remote?.isEmpty() ?? store.count === 0);
  }

  retireFinished(): void {
    const { world } = this;
    for (let index = world.emitters.length - 1; index >= 0; index--) {
      const emitter = world.emitters[index];
      if ((emitter.row > 0 || emitter.onDone) && this.hasFinished(emitter)) world.retire(emitter);
    }
  }

  kill(emitter: EmitterState): void {
    emitter.isStopped = true;
    for (const layer of this.layers) thin(layer, emitter.emissions[layer.index], Infinity);
    this.world.retire(emitter);
  }

  /** In pixels a tick. */
  impulse(vx: number, vy: number): void {
    this.world.settleEmitters();
    for (const { remote, store } of this.layers) {
      remote?.push(vx, vy);
      shiftColumn(store.columns.vx, store.used, vx);
      shiftColumn(store.columns.vy, store.used, vy);
    }
  }

  resize(width: number, height: number): void {
    const { world } = this;
    world.settleEmitters();
    world.width = width;
    world.height = height;
    world.followPlan(this.plan);
    for (const layer of this.layers) followWorld(layer);
  }

  setPlan(next: Plan): void {
    const { world } = this;
    world.settleEmitters();
    const continued = matchLayers(this.layers, next.layers);
    const tickRatio = next.effect.tickRate / this.plan.effect.tickRate;
    for (const layer of this.layers) if (!continued.includes(layer)) layer.dispose();
    world.tick = Math.round(world.tick * tickRatio);
    for (const emitter of world.emitters) {
      emitter.tick = Math.round(emitter.tick * tickRatio);
      emitter.isFresh = false;
      for (const emission of emitter.emissions) emission.clock *= tickRatio;
      // A new layer's clock reaches 0 with the next tick, which fires its opening burst.
      emitter.emissions = continued.map((layer) =>
        layer ? emitter.emissions[layer.index] : new Emission(emitter, -1),
      );
    }
    this.plan = next;
    world.followPlan(next);
    let spare = next.layers.reduce<number>((left, { limit }) => left - limit, LIMITS.capacity);
    this.layers = next.layers.map((plan, index) => {
      const layer = continued[index] ?? new LayerState(plan, index, world);
      layer.index = index;
      if (continued[index]) retune(layer, plan, spare);
      else layer.reset(childSeed(this.seed, -++this.addedLayers));
      spare -= layer.capacity - plan.limit;
      return layer;
    });
    if (world.emitters.length > 1 || world.largestIntensity > 1) this.makeRoomFor(world.first);
    this.refreshMasks();
    for (const layer of this.layers) refill(layer);
  }

  /** Asks again for the pixels of image and text shapes. */
  refreshMasks(): void {
    for (const layer of this.layers) {
      const { shape } = layer.plan.source.emit;
      const hasMask = shape.type === 'image' || shape.type === 'text';
      const mask = hasMask ? this.world.findMask?.(shape, this.plan.effect) : undefined;
      if (mask === layer.mask) continue;
      if (mask?.pixels.length === 0) layer.recall();
      layer.mask = mask;
      layer.updateRoutine();
    }
  }

  dispose(): void {
    this.world.retireAll();
    this.kill(this.world.first);
    for (const layer of this.layers) layer.dispose();
  }
}
