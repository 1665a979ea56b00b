import { compile, type Plan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import { childSeed } from '../math/random.ts';
import { burstAt, emit } from './birth/emitter.ts';
import { emitAtBirths, emitFromParents } from './birth/sub-emitters.ts';
import { Clock } from './clock.ts';
import { placeWalls } from './contacts/edges.ts';
import { catchUp, stopGliding } from './glide.ts';
import { LayerState } from './layer.ts';
import { moveLayer, settleNewborn } from './move.ts';
import { carryWithEmitter, followWorld, matchLayers, refill, retune } from './retune.ts';
import { shiftColumn } from './store.ts';
import { World } from './world.ts';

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

  constructor(
    effect: Effect,
    seed: number,
    width: number,
    height: number,
    host: Pick<World, 'findMask' | 'allowsSimd'>,
  ) {
    this.seed = seed;
    this.plan = compile(effect);
    Object.assign(this.world, host);
    this.layers = this.plan.layers.map((plan) => new LayerState(plan, this.world));
    this.resize(width, height);
    this.refreshMasks();
    this.restart();
  }

  /** Goes back to time 0, prewarm and opening bursts included. The emitter keeps its offset. */
  restart(): void {
    const { world, layers } = this;
    const prewarm = Math.max(0, ...layers.map(({ plan }) => plan.emission.prewarm));
    world.offsetX = this.targetX;
    world.offsetY = this.targetY;
    world.movedX = world.movedY = 0;
    this.addedLayers = 0;
    world.tick = 0 - prewarm;
    for (const [index, layer] of layers.entries())
      layer.reset(childSeed(this.seed, index), layer.plan.emission.prewarm - prewarm);
    this.giveBirth();
    for (let tick = 0; tick < prewarm; tick++) this.tick(1);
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
      layer.bornFrom = layer.store.count;
      emit(layer);
      emitFromParents(layer, this.layers);
      settleNewborn(layer, layer.bornFrom);
    }
  }

  /** Fires bursts between ticks, `counts[i]` in layer i, and the sub-emitters that wait for those births. */
  burst(x: number, y: number, counts: number[]): void {
    for (const index of this.plan.order) {
      const layer = this.layers[index];
      catchUp(layer);
      layer.bornFrom = layer.store.count;
      if (counts[index] > 0) burstAt(layer, x, y, counts[index]);
      for (const link of layer.plan.parents) {
        if (link.on === 'birth')
          emitAtBirths(layer, this.layers[link.parent], link, childSeed(layer.seed, layer.births));
      }
      settleNewborn(layer, layer.bornFrom);
    }
  }

  /** In pixels a tick. */
  impulse(vx: number, vy: number): void {
    for (const layer of this.layers) {
      stopGliding(layer);
      layer.remote?.push(vx, vy);
      shiftColumn(layer.store.vx, layer.store.count, vx);
      shiftColumn(layer.store.vy, layer.store.count, vy);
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
    const tickRatio = effect.tickRate / this.plan.effect.tickRate;
    const continued = matchLayers(this.layers, next.layers);
    this.plan = next;
    this.world.tick = Math.round(this.world.tick * tickRatio);
    this.updateStretch();
    this.layers = next.layers.map((plan, index) => {
      const layer = continued[index] ?? new LayerState(plan, this.world);
      if (continued[index]) retune(layer, plan, tickRatio);
      else {
        // Its clock reaches 0 with the next tick, which fires its opening burst.
        layer.reset(childSeed(this.seed, -++this.addedLayers), -1);
        placeWalls(layer);
      }
      return layer;
    });
    this.refreshMasks();
    for (const layer of this.layers) refill(layer);
  }

  /** Asks again for the pixels of image and text shapes. */
  refreshMasks(): void {
    for (const layer of this.layers) {
      const { shape } = layer.plan.source.emit;
      layer.mask =
        shape.type === 'image' || shape.type === 'text' ? this.world.findMask?.(shape, this.plan.effect) : undefined;
      if (layer.mask?.pixels.length === 0) layer.recall();
    }
  }

  private updateStretch(): void {
    const { world } = this;
    world.stretchX = world.width / this.plan.effect.size[0];
    world.stretchY = world.height / this.plan.effect.size[1];
  }
}
