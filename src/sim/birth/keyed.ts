/** Where a layer's keyframes put an emitter, and how they aim it. */
import { type KeyframePlan, keyedOffset, keyedTurn } from '../../effect/plan/keyframes.ts';
import { sampleCurve } from '../../math/curve.ts';
import type { EmitterState } from '../emitter-state.ts';
import type { Batch } from '../kernels/launch.ts';
import type { LayerState } from '../layer.ts';

/** One coordinate of the keyed offset in the world, at a tick of the loop. */
export function keyedPlace(layer: LayerState, { along, across }: EmitterState, time: number, axis: number): number {
  const keys = layer.plan.keyframes;
  if (!keys?.moves) return 0;
  const x = keyedOffset(keys, time, 0) * layer.stretchX;
  const y = keyedOffset(keys, time, 1) * layer.stretchY;
  return axis === 0 ? along * x - across * y : across * x + along * y;
}

/** One coordinate of the keyed way from one tick of the loop to another. */
export function keyedMove(layer: LayerState, emitter: EmitterState, from: number, to: number, axis: number): number {
  return keyedPlace(layer, emitter, to, axis) - keyedPlace(layer, emitter, from, axis);
}

/** Aims a batch whose first birth is at `time`, and whose last is `gaps` births and `length` ticks later. */
export function aimBatch(batch: Batch, keys: KeyframePlan, time: number, length = 0, gaps = 0): void {
  batch.isKeyed = Number(keys.aims);
  batch.turn = keyedTurn(keys, time);
  batch.speed = sampleCurve(keys.speed, time);
  batch.strideTurn = batch.strideSpeed = 0;
  if (gaps === 0) return;
  const turned = keyedTurn(keys, time + length) - batch.turn;
  // A path's direction jumps by a whole turn where it points left.
  batch.strideTurn = (keys.turnsWithPath ? turned - Math.round(turned) : turned) / gaps;
  batch.strideSpeed = (sampleCurve(keys.speed, time + length) - batch.speed) / gaps;
}
