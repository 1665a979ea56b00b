/** Births that another layer's particles cause. Each is a batch of the child's own shape and launch, at the parent. */
import type { Link } from '../../effect/links.ts';
import { childSeed, random, Stream, streamSeed } from '../../math/random.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { EVENT_SIZE, Event, type EventLog } from '../events.ts';
import type { Batch } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';
import { beginBatch, spawn } from './spawn.ts';

export function emitFromParents(child: LayerState, layers: LayerState[]): void {
  const { parents } = child.plan;
  for (let index = 0; index < parents.length; index++) {
    const link = parents[index];
    const parent = layers[link.parent];
    const seed = childSeed(childSeed(streamSeed(child.seed, Stream.chance), index), child.world.tick);
    if (link.on === 'flight') emitTrail(child, parent, link);
    else if (link.on === 'birth') emitAtBirths(child, parent, link, seed);
    else emitAtEvents(child, link.on === 'death' ? parent.deaths : parent.impacts, link, seed);
  }
}

function emitAtEvents(child: LayerState, { count, data }: EventLog, link: Link, seed: number): void {
  for (let event = 0; event < count && child.room > 0; event++) {
    if (random(seed, event) >= link.chance) continue;
    const at = event * EVENT_SIZE;
    const batch = beginBatch(child, data[at + Event.family], 0);
    batch.x = data[at + Event.x];
    batch.y = data[at + Event.y];
    batch.vx = data[at + Event.vx] * link.inherit;
    batch.vy = data[at + Event.vy] * link.inherit;
    spawn(child, link.count);
  }
}

export function emitAtBirths(child: LayerState, parent: LayerState, link: Link, seed: number): void {
  const { store } = parent;
  for (let i = store.used - parent.newborn, birth = 0; i < store.used && child.room > 0; i++) {
    if (!store.isAlive(i) || random(seed, birth++) >= link.chance) continue;
    beginAtParent(child, parent, i, link, 0);
    spawn(child, link.count);
  }
}

/** A parent leaves its nth particle at the age n / rate, so no counter has to be stored for it. */
function emitTrail(child: LayerState, parent: LayerState, link: Link): void {
  const { store, moment } = parent;
  const { born, step } = store.columns;
  const perTick = link.count;
  for (let i = 0; i < store.used && child.room > 0; i++) {
    const age = moment.now - born[i];
    const left = Math.floor(Math.max(0, age - 1) * perTick);
    const due = Math.floor(age * perTick) - left;
    if (due === 0 || !store.isAlive(i)) continue;
    const dx = stepX(step[i]);
    const dy = stepY(step[i]);
    const batch = beginAtParent(child, parent, i, link, left);
    batch.age = age - (left + 1) / perTick;
    batch.x -= dx * batch.age;
    batch.y -= dy * batch.age;
    batch.strideAge = -1 / perTick;
    batch.strideX = dx / perTick;
    batch.strideY = dy / perTick;
    spawn(child, due);
  }
}

function beginAtParent(child: LayerState, parent: LayerState, slot: number, link: Link, ordinal: number): Batch {
  const { x, y, vx, vy, id } = parent.store.columns;
  const batch = beginBatch(child, id[slot] >>> 24, ordinal);
  batch.x = x[slot];
  batch.y = y[slot];
  batch.vx = vx[slot] * link.inherit;
  batch.vy = vy[slot] * link.inherit;
  return batch;
}
