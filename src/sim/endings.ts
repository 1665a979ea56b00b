/** Finds the emitters that have finished and frees their rows, and skips those that have nothing more to emit. */
import { thin } from './census.ts';
import type { EmitterState } from './emitter-state.ts';
import type { LayerState } from './layer.ts';
import type { World } from './world.ts';

/** What this needs of the engine. */
interface Running {
  readonly world: World;
  readonly layers: LayerState[];
}

export function hasFinished({ layers, world }: Running, emitter: EmitterState): boolean {
  if (emitter.isRetired) return true;
  for (let at = 0; at < layers.length; at++)
    if ((world.hasPlays && layers[at].aliveByRow[emitter.row] > 0) || layers[at].tails?.countByRow[emitter.row])
      return false;
  if (emitsMore(layers, emitter)) return false;
  return world.hasPlays || layers.every(({ remote, store }) => remote?.isEmpty() ?? store.count === 0);
}

function emitsMore(layers: LayerState[], { emissions }: EmitterState): boolean {
  for (let at = 0; at < layers.length; at++) if (layers[at].hasMoreFrom(emissions[at])) return true;
  return false;
}

export function retireIfFinished(engine: Running, emitter: EmitterState): void {
  if ((emitter.row > 0 || emitter.onDone) && hasFinished(engine, emitter)) engine.world.retire(emitter);
}

/** Retires the emitters that have finished, and lets those sleep that only have particles left. */
export function sortOutEmitters(engine: Running): void {
  const { world, layers } = engine;
  const { awake, emptied, first, tick } = world;
  // A particle that respawns needs its emitter's place, and keyframes need its clock.
  const maySleep =
    awake.length > 1 && !layers.some(({ plan }) => plan.keyframes || plan.contacts.modes.includes('respawn'));
  retireIfFinished(engine, first);
  let kept = 1;
  for (let index = 1; index < awake.length; index++) {
    const emitter = awake[index];
    const isSpent = !emitsMore(layers, emitter);
    if (isSpent) retireIfFinished(engine, emitter);
    const hasArrived = emitter.x === emitter.targetX && emitter.y === emitter.targetY;
    if (isSpent && maySleep && hasArrived) emitter.asleepSince = tick;
    else if (!emitter.isRetired) awake[kept++] = emitter;
  }
  if (kept < awake.length) awake.length = kept;
  for (let emitter = emptied.pop(); emitter; emitter = emptied.pop()) retireIfFinished(engine, emitter);
}

export function killEmitter({ layers, world }: Running, emitter: EmitterState): void {
  emitter.isStopped = true;
  for (const layer of layers) {
    const { tails } = layer;
    thin(layer, emitter.emissions[layer.index], Infinity);
    tails?.removeWhere((slot) => tails.rowOf(slot) === emitter.row);
  }
  world.retire(emitter);
}
