/** Runs an emitter up to its time 0. */

import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import type { Plan } from '../effect/plan.ts';
import { recount } from './census.ts';
import type { EmitterState } from './emitter-state.ts';
import { EventLog } from './events.ts';
import type { LayerState } from './layer.ts';
import { shiftColumn } from './store.ts';
import type { World } from './world.ts';

/** What a prewarm needs of the engine. */
interface Ticking {
  readonly world: World;
  readonly plan: Plan;
  readonly layers: LayerState[];
  refusedPlan: Plan | undefined;
  runTick(share: number): void;
  giveBirth(): void;
}

export function hasPrewarm({ plan, refusedPlan }: Ticking, emitter: EmitterState): boolean {
  return !emitter.isStopped && plan !== refusedPlan && plan.layers.some(({ emission }) => emission.prewarm > 0);
}

/** A prewarm that has reached the limit may still finish, if at its present pace it is more than half done. */
function isPastLimit(workDone: number, workAhead: number): boolean {
  return workDone > LIMITS.prewarmWork && workDone + workAhead > 2 * LIMITS.prewarmWork;
}

/**
 * Starts the only emitter that is running, so that it reaches its own time 0 at the present tick.
 * @throws {EffectError} if that takes too much work. The emitter has then started without it.
 */
export function prewarm(engine: Ticking, emitter: EmitterState, clear: (layer: LayerState) => void): void {
  const { world, layers, plan } = engine;
  const now = world.tick;
  function start(ticks: number[]): void {
    const longest = Math.max(0, ...ticks);
    for (const layer of layers) clear(layer);
    world.tick = now - longest;
    world.work = 0;
    emitter.start(
      now,
      ticks.map((own) => own - longest),
    );
    engine.giveBirth();
  }
  const isWanted = hasPrewarm(engine, emitter);
  const ticks = plan.layers.map(({ emission }) => (isWanted ? emission.prewarm : 0));
  start(ticks);
  for (let tickWork = 0; world.tick < now && !isPastLimit(world.work, tickWork * (now - world.tick)); ) {
    const before = world.work;
    engine.runTick(1);
    tickWork = world.work - before;
  }
  emitter.isFresh = true;
  if (world.tick === now) return;
  const longest = Math.max(...ticks);
  const reached = Math.floor(((longest + world.tick - now) / plan.effect.tickRate) * 100) / 100;
  engine.refusedPlan = plan;
  start(ticks.map(() => 0));
  throw new EffectError(
    `layers[${ticks.indexOf(longest)}].emit.prewarm`,
    `its particles passed the limit on work before the first frame after ${reached} s. Use less time, or fewer particles.`,
  );
}

/** The same for a play among others. It runs in stores of its own, so that nothing else moves meanwhile. */
export function prewarmAside(engine: Ticking, emitter: EmitterState): void {
  const { world } = engine;
  const { emitters, awake } = world;
  const restorers = engine.layers.map(setAside);
  world.emitters = [emitter];
  world.awake = [emitter];
  try {
    prewarm(engine, emitter, (layer) => {
      layer.store.clear();
      layer.tails?.clear();
      layer.aliveByRow[emitter.row] = 0;
    });
  } finally {
    world.emitters = emitters;
    world.awake = awake;
    for (const restore of restorers) restore();
  }
}

/** Puts a layer's particles and this tick's events away. The result takes them back, and adds those born meanwhile. */
function setAside(layer: LayerState): () => void {
  const { store, deaths, impacts, tails, ribbons, loadedLevel } = layer;
  const hasChanged = loadedLevel?.hasChanged;
  const moment = { ...layer.moment };
  layer.store = layer.createStore(layer.plan.reserve);
  layer.tails = tails && ribbons && new ribbons.Tails(tails.plan, layer.routine.columns, layer.world);
  layer.deaths = new EventLog();
  layer.impacts = new EventLog();
  return () => {
    const warmed = layer.store;
    warmed.pack();
    shiftColumn(warmed.columns.born, warmed.used, moment.now - layer.moment.now);
    if (layer.tails) tails?.adopt(layer.tails, warmed, moment.now - layer.moment.now);
    Object.assign(layer, { store, deaths, impacts, tails });
    Object.assign(layer.moment, moment);
    // Those that were put away have still to see the change.
    if (hasChanged) loadedLevel?.noteChange();
    const count = Math.min(warmed.used, layer.room);
    layer.makeRoom(count);
    layer.store.append(warmed, count);
    if (count < warmed.used) recount(layer);
    warmed.release();
  };
}
