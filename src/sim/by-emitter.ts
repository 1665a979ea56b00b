/** Fills a chunk's scratch columns with what its particles need to know of their emitters in this tick. */
import { keyedMove } from './birth/keyed.ts';
import { loopTime } from './birth/schedule.ts';
import type { LayerState } from './layer.ts';

export function prepareChunk(layer: LayerState, from: number, to: number): void {
  const { store, routine, plan, moment } = layer;
  if (routine.isCarried) {
    store.columns.carryX.fill(0, 0, to - from);
    store.columns.carryY.fill(0, 0, to - from);
  }
  if (plan.ridesPath) carryAlongPath(layer, from, to);
  if (plan.target && moment.hasPlays) fillGoals(layer, from, to);
}

function fillGoals({ store, world: { rows } }: LayerState, from: number, to: number): void {
  const { emitter, goalX, goalY } = store.columns;
  for (let slot = from; slot < to; slot++) {
    const owner = rows[emitter[slot]];
    goalX[slot - from] = owner.goalX;
    goalY[slot - from] = owner.goalY;
  }
}

/** How far the keyed path takes an emitter in this tick, on one axis. */
export function pathRide(layer: LayerState, row: number, axis: number): number {
  const { emission: plan } = layer.plan;
  const { emitter, clock } = layer.emissionIn(row);
  const now = loopTime(clock, plan);
  const before = emitter.isEmitting || emitter.isStopped ? loopTime(clock - 1, plan) : now;
  return keyedMove(layer, emitter, before, now, axis);
}

function carryAlongPath(layer: LayerState, from: number, to: number): void {
  const { carryX, carryY, originX, originY } = layer.store.columns;
  for (let slot = from, row = -1, dx = 0, dy = 0; slot < to; slot++) {
    if (!layer.store.isAlive(slot)) continue;
    if (layer.rowOf(slot) !== row) {
      row = layer.rowOf(slot);
      dx = pathRide(layer, row, 0);
      dy = pathRide(layer, row, 1);
    }
    carryX[slot - from] = dx;
    carryY[slot - from] = dy;
    if (originX.length === 0) continue;
    originX[slot] += dx;
    originY[slot] += dy;
  }
}
