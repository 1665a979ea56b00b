/** Moves one layer by one tick: its routine's kernels chunk by chunk, and what they leave on the lists. */

import { gustAt } from '../effect/forces/wind.ts';
import { emitterBatch } from './birth/emission.ts';
import { respawn } from './birth/spawn.ts';
import { prepareChunk } from './by-emitter.ts';
import { die } from './contacts/deaths.ts';
import { reportImpacts } from './contacts/impacts.ts';
import { runStep, type Step } from './kernel.ts';
import { DEAD_SHARE, type LayerState } from './layer.ts';
import { CHUNK, List } from './memory/layout.ts';
import { shiftColumn } from './store.ts';

/** A Float32 holds birth times in 256ths of a tick up to 65,536, so the layer's clock is set back well before that. */
const LONGEST_CLOCK = 4096;

export function moveLayer(layer: LayerState): void {
  const { moment, world } = layer;
  layer.deaths.beginTick();
  layer.impacts.beginTick();
  if (layer.cpuOnlyTicks > 0) layer.cpuOnlyTicks--;
  if (layer.remote && (world.wantsImpacts || world.wantsDeaths || layer.reasonToLeave)) layer.recall();
  const setBack = moment.now >= LONGEST_CLOCK ? moment.now : 0;
  moment.now += 1 - setBack;
  updateMoment(layer);
  if (layer.remote?.move(emitterBatch(layer, layer.emissionIn(0)), setBack)) return;

  layer.recall();
  const { store } = layer;
  if (setBack > 0) {
    shiftColumn(store.columns.born, store.used, -setBack);
    store.noteChange();
  }
  if (layer.tails) layer.ribbons?.beginTails(layer, layer.tails, setBack);
  if (store.dead > store.used * DEAD_SHARE) store.pack();
  if (store.used > 0) moveStore(layer);
}

function updateMoment({ moment, world, plan }: LayerState): void {
  const { wind } = plan;
  // Among plays, `carry.ts` takes particles along instead.
  const followsEmitter = plan.emission.followsEmitter && !world.hasPlays;
  moment.tick = world.tick | 0;
  moment.movedX = world.first.movedX;
  moment.movedY = world.first.movedY;
  moment.driftX = wind.x + gustAt(wind, world.tick) + (followsEmitter ? world.first.movedX : 0);
  moment.driftY = wind.y + (followsEmitter ? world.first.movedY : 0);
  moment.scrollX = world.scrollX;
  moment.scrollY = world.scrollY;
  moment.hasPointer = world.hasPointer;
  moment.pointerX = world.pointerX;
  moment.pointerY = world.pointerY;
  moment.clickAge++;
  moment.targetX = world.first.goalX;
  moment.targetY = world.first.goalY;
}

function moveStore(layer: LayerState): void {
  const { store, routine, moment } = layer;
  const { move, tables } = routine;
  const { bounce, flight, afterFlight, confine } = routine.contacts;
  const { code } = layer;
  const { used } = store;
  store.motionRevision++;
  layer.world.work += store.count * layer.plan.tickCost;
  for (let index = 0; index < tables.length; index++)
    runStep(tables[index].fill, store, moment, 0, tables[index].table.length / 2);

  for (let from = 0; from < used; from += CHUNK) {
    const to = Math.min(used, from + CHUNK);
    prepareChunk(layer, from, to);
    for (let index = 0; index < move.length; index++) runStep(move[index], store, moment, from, to);
    if (flight) code.obstacles?.flyChunk(layer, flight, from, to);
    if (afterFlight) runStep(afterFlight, store, moment, from, to);
    killListed(layer);
    respawnListed(layer);
    if (bounce) {
      runStep(bounce, store, moment, from, to);
      reportImpacts(layer, from);
    }
  }
  const { collides } = layer.plan.contacts;
  if (collides) code.bodies?.collide(layer);
  if (collides || flight) runFrom(confine, layer, 0);
  if (layer.loadedLevel) layer.loadedLevel.hasChanged = false;
}

/** Holds those that were just born to the same solids and lifetimes as the rest. */
export function settleNewborn(layer: LayerState): void {
  if (layer.newborn === 0) return;
  const { used } = layer.store;
  const { flight, confine, findDeadNewborn } = layer.routine.contacts;
  const first = used - layer.newborn;
  for (let from = first; flight && from < used; from += CHUNK)
    layer.code.obstacles?.flyNewborn(layer, flight, from, Math.min(used, from + CHUNK));
  runFrom(confine, layer, first);
  runFrom(findDeadNewborn, layer, first);
}

/** Runs a step over every slot from `first` on, and kills those that it lists as dead. */
export function runFrom(step: Step | undefined, layer: LayerState, first: number): void {
  const { store, moment } = layer;
  for (let from = first; step && from < store.used; from += CHUNK) {
    runStep(step, store, moment, from, Math.min(store.used, from + CHUNK));
    killListed(layer);
  }
}

function killListed(layer: LayerState): void {
  const { lists, listLengths } = layer.store.workspace;
  const slots = lists[List.dead];
  for (let index = 0, length = listLengths[List.dead]; index < length; index++) die(layer, slots[index], 'tick');
  listLengths[List.dead] = 0;
}

function respawnListed(layer: LayerState): void {
  const { lists, listLengths } = layer.store.workspace;
  for (let index = 0; index < listLengths[List.respawn]; index++) {
    const slot = lists[List.respawn][index];
    const emission = layer.emissionIn(layer.rowOf(slot));
    // A stopped emitter gives no more births.
    if (emission.emitter.isStopped) die(layer, slot, 'tick');
    else {
      if (layer.tails) layer.ribbons?.endTail(layer, layer.tails, slot);
      emitterBatch(layer, emission);
      respawn(layer, emission, slot);
    }
  }
  listLengths[List.respawn] = 0;
}
