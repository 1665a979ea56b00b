import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { compile, type Plan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import { childSeed } from '../math/random.ts';
import { burstAt, emit } from './birth/emitter.ts';
import { launchWaiting } from './birth/spawn.ts';
import { emitAtBirths, emitFromParents } from './birth/sub-emitters.ts';
import { Clock } from './clock.ts';
import { LayerState } from './layer.ts';
import { moveLayer, settleNewborn } from './move.ts';
import { carryWithEmitter, followWorld, matchLayers, refill, retune } from './retune.ts';
import { shiftColumn } from './store.ts';
import { World } from './world.ts';

/** A prewarm that has reached the limit may still finish, if at its present pace it is more than half done. */
function isPastLimit(workDone: number, workAhead: number): boolean {
  return workDone > LIMITS.prewarmWork && workDone + workAhead > 2 * LIMITS.prewarmWork;
}

/** Runs a plan's layers, tick by tick. It trusts its arguments: `Simulation` is the checked, public face. */
export class Engine {
  readonly world = new World();
  readonly clock = new Clock();
  plan: Plan;
  layers: LayerState[];
  /** Where the emitter's offset is heading. */
  targetX = 0;
  targetY = 0;
  private readonly seed: number;
  /** Layers added since the start. Each needs a seed that no other has. */
  private addedLayers = 0;
  private refusedPlan: Plan | undefined;

  constructor(
    effect: Effect,
    seed: number,
    width: number,
    height: number,
    host: Pick<World, 'findMask' | 'allowsSimd' | 'readsByCopy'>,
  ) {
    this.seed = seed;
    this.plan = compile(effect);
    Object.assign(this.world, host, { width, height });
    this.updateStretch();
    this.layers = this.plan.layers.map((plan) => new LayerState(plan, this.world));
    this.refreshMasks();
    this.restart();
  }

  /**
   * Goes back to time 0, prewarm and opening bursts included. The emitter keeps its offset.
   * @throws {EffectError} if the prewarm takes too much work. From then on this effect starts without it.
   */
  restart(): void {
    const { world, layers } = this;
    const ticks = layers.map(({ plan }) => (this.refusedPlan === this.plan ? 0 : plan.emission.prewarm));
    const prewarm = Math.max(0, ...ticks);
    this.startAt(0 - prewarm, (index) => ticks[index] - prewarm);
    for (let tickWork = 0; world.tick < 0 && !isPastLimit(world.work, tickWork * -world.tick); ) {
      const before = world.work;
      this.tick(1);
      tickWork = world.work - before;
    }
    if (world.tick === 0) return;
    this.refusedPlan = this.plan;
    const reached = Math.floor(((prewarm + world.tick) / this.plan.effect.tickRate) * 100) / 100;
    this.startAt(0, () => 0);
    throw new EffectError(
      `layers[${ticks.indexOf(prewarm)}].emit.prewarm`,
      `its particles passed the limit on work before the first frame after ${reached} s. Use less time, or fewer particles.`,
    );
  }

  private startAt(tick: number, clockOf: (index: number) => number): void {
    const { world } = this;
    world.offsetX = this.targetX;
    world.offsetY = this.targetY;
    world.movedX = world.movedY = world.work = this.addedLayers = 0;
    world.tick = tick;
    for (const [index, layer] of this.layers.entries()) layer.reset(childSeed(this.seed, index), clockOf(index));
    this.giveBirth();
  }

  /** Runs one tick, in which the emitter covers 1 / `ticksToTarget` of the way to its target. */
  tick(ticksToTarget: number): void {
    const { world, layers } = this;
    world.tick++;
    world.movedX = (this.targetX - world.offsetX) / ticksToTarget;
    world.movedY = (this.targetY - world.offsetY) / ticksToTarget;
    world.offsetX = ticksToTarget === 1 ? this.targetX : world.offsetX + world.movedX;
    world.offsetY = ticksToTarget === 1 ? this.targetY : world.offsetY + world.movedY;
    for (let index = 0; index < layers.length; index++) {
      layers[index].clock++;
      moveLayer(layers[index]);
    }
    this.giveBirth();
  }

  private giveBirth(): void {
    const { order } = this.plan;
    for (let index = 0; index < order.length; index++) {
      const layer = this.layers[order[index]];
      layer.newborn = 0;
      // Its emission stands still until the pixels come, so that it misses no burst.
      if (layer.isWaitingForMask) layer.clock--;
      else emit(layer);
      emitFromParents(layer, this.layers);
      launchWaiting(layer);
      settleNewborn(layer);
    }
  }

  /** Fires bursts between ticks, `counts[i]` in layer i, and the sub-emitters that wait for those births. */
  burst(x: number, y: number, counts: number[]): void {
    for (const index of this.plan.order) {
      const layer = this.layers[index];
      layer.newborn = 0;
      if (counts[index] > 0) burstAt(layer, x, y, counts[index]);
      for (const link of layer.plan.parents) {
        if (link.on === 'birth')
          emitAtBirths(layer, this.layers[link.parent], link, childSeed(layer.seed, layer.births));
      }
      launchWaiting(layer);
      settleNewborn(layer);
    }
  }

  /** In pixels a tick. */
  impulse(vx: number, vy: number): void {
    for (const { remote, store } of this.layers) {
      remote?.push(vx, vy);
      shiftColumn(store.columns.vx, store.used, vx);
      shiftColumn(store.columns.vy, store.used, vy);
    }
  }

  jumpTo(x: number, y: number): void {
    const { world } = this;
    for (const layer of this.layers) carryWithEmitter(layer, x - world.offsetX, y - world.offsetY);
    this.targetX = world.offsetX = x;
    this.targetY = world.offsetY = y;
    world.movedX = world.movedY = 0;
  }

  resize(width: number, height: number): void {
    const { world } = this;
    world.width = width;
    world.height = height;
    this.updateStretch();
    for (const layer of this.layers) followWorld(layer);
  }

  setEffect(effect: Effect): void {
    const next = compile(effect);
    const continued = matchLayers(this.layers, next.layers);
    for (const layer of this.layers) if (!continued.includes(layer)) layer.dispose();
    this.world.tick = Math.round(this.world.tick * (effect.tickRate / this.plan.effect.tickRate));
    this.plan = next;
    this.updateStretch();
    let spare = next.layers.reduce<number>((left, { limit }) => left - limit, LIMITS.capacity);
    this.layers = next.layers.map((plan, index) => {
      const layer = continued[index] ?? new LayerState(plan, this.world);
      if (continued[index]) retune(layer, plan, spare);
      // Its clock reaches 0 with the next tick, which fires its opening burst.
      else layer.reset(childSeed(this.seed, -++this.addedLayers), -1);
      spare -= layer.capacity - plan.limit;
      return layer;
    });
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

  private updateStretch(): void {
    const { world } = this;
    world.stretchX = world.width / this.plan.effect.size[0];
    world.stretchY = world.height / this.plan.effect.size[1];
  }
}
