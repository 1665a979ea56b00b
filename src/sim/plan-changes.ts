/** Gives a running engine another plan, other inputs or more code, and keeps its particles in flight. */
import { LIMITS } from '../effect/limits.ts';
import type { Plan } from '../effect/plan.ts';
import { childSeed } from '../math/random.ts';
import { spareCapacity } from './census.ts';
import { Emission } from './emitter-state.ts';
import type { Engine } from './engine.ts';
import { LayerState, type OptionalCode } from './layer.ts';
import { matchLayers, refill, retune, tune } from './retune.ts';

export function setPlan(engine: Engine, next: Plan): void {
  const { world } = engine;
  world.settleEmitters();
  const continued = matchLayers(engine.layers, next.layers);
  const tickRatio = next.effect.tickRate / engine.plan.effect.tickRate;
  for (const layer of engine.layers) if (!continued.includes(layer)) layer.dispose();
  for (const emitter of world.emitters) world.wake(emitter);
  world.awake = [...world.emitters];
  world.tick = Math.round(world.tick * tickRatio);
  for (const emitter of world.emitters) {
    emitter.startTick = Math.round(emitter.startTick * tickRatio);
    emitter.isFresh = false;
    for (const emission of emitter.emissions) emission.clock *= tickRatio;
    // A new layer's clock reaches 0 with the next tick, which fires its opening burst.
    emitter.emissions = continued.map((layer) => (layer ? emitter.emissions[layer.index] : new Emission(emitter, -1)));
  }
  engine.plan = next;
  world.followPlan(next);
  let spare = next.layers.reduce<number>((left, { limit }) => left - limit, LIMITS.capacity);
  engine.layers = next.layers.map((plan, index) => {
    const layer = continued[index] ?? new LayerState(plan, index, world, engine.code);
    layer.index = index;
    if (continued[index]) retune(layer, plan, spare);
    else layer.reset(childSeed(engine.seed, -++engine.addedLayers));
    spare -= layer.capacity - plan.limit;
    return layer;
  });
  engine.keepRoomForPlays();
  engine.refreshMasks();
  for (const layer of engine.layers) refill(layer);
}

/** Takes the present plan with other inputs. Before the first tick, it is as if it had started with them. */
export function setInputs(engine: Engine, next: Plan): void {
  const { world, layers } = engine;
  const startsAgain = engine.isAtStart && world.first.isFresh && !engine.wasPushed;
  world.settleEmitters();
  if (engine.refusedPlan === engine.plan) engine.refusedPlan = next;
  engine.plan = next;
  for (const layer of layers) {
    const plan = next.layers[layer.index];
    if (plan === layer.plan) continue;
    // A play that had nothing more to emit may have now.
    if (plan.source.emit !== layer.plan.source.emit) for (const emitter of world.emitters) world.wake(emitter);
    tune(layer, plan, spareCapacity(layers));
    if (!startsAgain) refill(layer);
  }
  if (startsAgain) engine.startFirstEmitter();
  else engine.keepRoomForPlays();
}

export function takeCode(engine: Engine, code: OptionalCode): void {
  const changesRoutines = engine.layers.some(({ missingCode }) => missingCode.length > 0);
  Object.assign(engine.code, code);
  engine.world.simd = code.simd;
  for (const layer of engine.layers) {
    layer.recall();
    // A new routine wakes a pile. SIMD comes whenever its download ends, so it must not.
    if (changesRoutines) layer.updateRoutine();
    layer.fitStore();
    layer.ribbons?.updateRibbons(layer, true);
  }
}
