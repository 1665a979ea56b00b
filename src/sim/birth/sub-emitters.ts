/** Births that another layer's particles cause. Each is a batch of the child's own shape and launch, at the parent. */
import type { Link } from '../../effect/links.ts';
import { childSeed, random, Stream, streamSeed } from '../../math/random.ts';
import { EVENT_SIZE, Event, type EventLog } from '../events.ts';
import type { LayerState } from '../layer.ts';
import { stepX, stepY } from '../step-code.ts';
import { batch, spawn } from './launch.ts';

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
  for (let event = 0; event < count && child.count < child.capacity; event++) {
    if (random(seed, event) >= link.chance) continue;
    const at = event * EVENT_SIZE;
    batch.begin(data[at + Event.family], 0);
    batch.x = data[at + Event.x];
    batch.y = data[at + Event.y];
    batch.vx = data[at + Event.vx] * link.inherit;
    batch.vy = data[at + Event.vy] * link.inherit;
    spawn(child, link.count);
  }
}

export function emitAtBirths(child: LayerState, parent: LayerState, link: Link, seed: number): void {
  for (let i = parent.bornFrom; i < parent.count && child.count < child.capacity; i++) {
    if (random(seed, i - parent.bornFrom) >= link.chance) continue;
    beginAtParent(parent, i, link, 0);
    spawn(child, link.count);
  }
}

/** A parent leaves its nth particle at the age n / rate, so no counter has to be stored for it. */
function emitTrail(child: LayerState, parent: LayerState, link: Link): void {
  const { age, step } = parent.store;
  const perTick = link.count;
  for (let i = 0; i < parent.count && child.count < child.capacity; i++) {
    const left = Math.floor(Math.max(0, age[i] - 1) * perTick);
    const due = Math.floor(age[i] * perTick) - left;
    if (due === 0) continue;
    const dx = stepX(step[i]);
    const dy = stepY(step[i]);
    beginAtParent(parent, i, link, left);
    batch.age = age[i] - (left + 1) / perTick;
    batch.x -= dx * batch.age;
    batch.y -= dy * batch.age;
    batch.strideAge = -1 / perTick;
    batch.strideX = dx / perTick;
    batch.strideY = dy / perTick;
    spawn(child, due);
  }
}

function beginAtParent({ store }: LayerState, index: number, link: Link, ordinal: number): void {
  batch.begin(store.id[index] >>> 24, ordinal);
  batch.x = store.x[index];
  batch.y = store.y[index];
  batch.vx = store.vx[index] * link.inherit;
  batch.vy = store.vy[index] * link.inherit;
}
