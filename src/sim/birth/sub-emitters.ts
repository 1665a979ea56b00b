/**
 * Births that another layer's particles cause. Each is a batch of the child's own shape and launch, at the parent.
 * It belongs to the parent's emitter, and is turned, scaled and tinted as the parent is.
 */

import type { Feed } from '../../effect/feeds.ts';
import { childSeed, random, Stream, streamSeed } from '../../math/random.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import type { Emission } from '../emitter-state.ts';
import { EVENT_SIZE, Event, type EventLog } from '../events.ts';
import type { Batch } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';
import { beginBatch, spawn, styling } from './spawn.ts';

/** Counts the runs over a parent's events, in each of which every emitter numbers its own from 0. */
let round = 0;

/** Between ticks there are only births and what those hit at once, and the seed goes by the child's births, since the tick may not differ. */
export function emitFromParents(child: LayerState, layers: LayerState[], isBetweenTicks: boolean): void {
  const { parents } = child.plan;
  for (let index = 0; index < parents.length; index++) {
    const feed = parents[index];
    const parent = layers[feed.parent];
    const seed = isBetweenTicks ? undefined : childSeed(streamSeed(child.seed, Stream.chance), index);
    round = (round + 1) & 0xfffffff;
    if (feed.on === 'birth') emitAtBirths(child, parent, feed, seed);
    else if (feed.on !== 'flight')
      emitAtEvents(child, feed.on === 'death' ? parent.deaths : parent.impacts, feed, seed);
    else if (!isBetweenTicks) emitTrail(child, parent, feed);
  }
}

/** An emitter's random numbers do not depend on what other emitters do in the same tick. */
function winsChance(child: LayerState, emission: Emission, { chance }: Feed, seed: number | undefined): boolean {
  if (chance >= 1) return true;
  const { salt, startTick } = emission.emitter;
  if (emission.rollRound !== round) {
    emission.rollRound = round;
    emission.rolls = 0;
    emission.rollSeed =
      seed === undefined
        ? childSeed(child.seed + salt, emission.births)
        : childSeed(seed + salt, child.world.tick - startTick);
  }
  return random(emission.rollSeed, emission.rolls++) < chance;
}

function emitAtEvents(child: LayerState, { count, unfed, data }: EventLog, feed: Feed, seed: number | undefined): void {
  for (let at = unfed * EVENT_SIZE; at < count * EVENT_SIZE && child.room > 0; at += EVENT_SIZE) {
    const emission = child.emissionIn(data[at + Event.emitter]);
    if (!winsChance(child, emission, feed, seed)) continue;
    const batch = beginBatch(child, emission, data[at + Event.family], 0);
    batch.x = data[at + Event.x];
    batch.y = data[at + Event.y];
    batch.vx = data[at + Event.vx] * feed.inherit;
    batch.vy = data[at + Event.vy] * feed.inherit;
    styling.turn = data[at + Event.turn];
    styling.scale = data[at + Event.scale];
    styling.tint = data[at + Event.tint] | 0;
    spawn(child, emission, feed.count);
  }
}

function emitAtBirths(child: LayerState, parent: LayerState, feed: Feed, seed: number | undefined): void {
  const { store } = parent;
  for (let i = store.used - parent.newborn; i < store.used && child.room > 0; i++) {
    if (!store.isAlive(i)) continue;
    const emission = child.emissionIn(parent.rowOf(i));
    if (!winsChance(child, emission, feed, seed)) continue;
    beginAtParent(child, emission, parent, i, feed, 0);
    spawn(child, emission, feed.count);
  }
}

/** A parent leaves its nth particle at the age n / rate, so no counter has to be stored for it. */
function emitTrail(child: LayerState, parent: LayerState, feed: Feed): void {
  const { store, moment } = parent;
  const { born, step } = store.columns;
  const perTick = feed.count;
  for (let i = 0; i < store.used && child.room > 0; i++) {
    const age = moment.now - born[i];
    const left = Math.floor(Math.max(0, age - 1) * perTick);
    const due = Math.floor(age * perTick) - left;
    if ((due === 0 && !child.strips) || !store.isAlive(i)) continue;
    const emission = child.emissionIn(parent.rowOf(i));
    const lead = child.strips && child.ribbons?.leadTrail(child, child.strips, emission, parent, i);
    if (due === 0) continue;
    const dx = stepX(step[i]);
    const dy = stepY(step[i]);
    const batch = beginAtParent(child, emission, parent, i, feed, left);
    batch.age = age - (left + 1) / perTick;
    batch.x -= dx * batch.age;
    batch.y -= dy * batch.age;
    batch.strideAge = -1 / perTick;
    batch.strideX = dx / perTick;
    batch.strideY = dy / perTick;
    spawn(child, emission, due, lead);
  }
}

function beginAtParent(
  child: LayerState,
  emission: Emission,
  parent: LayerState,
  slot: number,
  feed: Feed,
  ordinal: number,
): Batch {
  const { x, y, vx, vy, id, turn, scale, tint } = parent.store.columns;
  const batch = beginBatch(child, emission, id[slot] >>> 24, ordinal);
  batch.x = x[slot];
  batch.y = y[slot];
  batch.vx = vx[slot] * feed.inherit;
  batch.vy = vy[slot] * feed.inherit;
  if (!child.world.hasPlays) return batch;
  styling.turn = turn[slot];
  styling.scale = scale[slot];
  styling.tint = tint[slot];
  return batch;
}
