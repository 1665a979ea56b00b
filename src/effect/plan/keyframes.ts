import { type Curve, type Easing, sampleCurve } from '../../math/curve.ts';
import { type Path, pathAt, tracePath } from '../../math/path.ts';
import { snap } from '../../math/scalar.ts';
import { turnsOf } from '../../math/trig.ts';
import type { Layer } from '../schema/document.ts';

/** Curves over the ticks of a loop. */
export interface KeyframePlan {
  rate: Curve;
  turn: Curve;
  speed: Curve;
  /** The place on the path: 0 at its first key, 1 at its second, and so on. */
  progress: Curve;
  path: Path;
  /** Whether the path has keys, and whether the launch is turned or its speed changed. */
  moves: boolean;
  aims: boolean;
  turnsWithPath: boolean;
}

/** The share of a stretch, to either side, over which the path's direction is measured. */
const NEARBY = 1e-3;

export const inOrder = <Key extends { time: number }>(keys: Key[]): Key[] => keys.toSorted((a, b) => a.time - b.time);

/** Undefined for a layer without keys. */
export function planKeyframes(keyframes: Layer['keyframes'], tickRate: number): KeyframePlan | undefined {
  const { rate, position, angle, speed } = keyframes;
  if (rate.length + position.length + angle.length + speed.length === 0) return undefined;
  function curveOf(keys: { time: number; value: number; easing: Easing }[], unkeyed: number, factor = 1): Curve {
    if (keys.length === 0) return [[0, unkeyed]];
    return inOrder(keys).map(({ time, value, easing }) => [snap(time * tickRate), value * factor, easing]);
  }
  const stops = inOrder(position);
  const turnsWithPath = keyframes.turnWithPath && stops.length > 1;
  return {
    rate: curveOf(rate, 1),
    turn: curveOf(angle, 0, 1 / 360),
    speed: curveOf(speed, 1),
    progress: curveOf(
      stops.map((key, value) => ({ ...key, value })),
      0,
    ),
    path: tracePath(
      stops.map(({ value }) => value),
      keyframes.path === 'smooth',
    ),
    moves: stops.length > 0,
    aims: angle.length + speed.length > 0 || turnsWithPath,
    turnsWithPath,
  };
}

/** One coordinate of the emitter's offset, at a tick of its loop. */
export function keyedOffset({ path, progress }: KeyframePlan, time: number, axis: number): number {
  return pathAt(path, sampleCurve(progress, time), axis);
}

export function keyedTurn({ turn, turnsWithPath, path, progress }: KeyframePlan, time: number): number {
  if (!turnsWithPath) return sampleCurve(turn, time);
  // While it waits between two equal keys, it faces the way that it came.
  for (let place = sampleCurve(progress, time); place > -1; place = Math.ceil(place) - 1) {
    const dx = pathAt(path, place + NEARBY, 0) - pathAt(path, place - NEARBY, 0);
    const dy = pathAt(path, place + NEARBY, 1) - pathAt(path, place - NEARBY, 1);
    if (dx !== 0 || dy !== 0) return sampleCurve(turn, time) + turnsOf(dx, dy);
  }
  return sampleCurve(turn, time);
}

/** The greatest factor on a layer's rate. No easing overshoots. */
export function peakRateFactor({ rate }: Layer['keyframes']): number {
  return rate.length > 0 ? Math.max(...rate.map(({ value }) => value)) : 1;
}

/** The second of its emission from which a layer's keys hold its rate at 0. */
export function keyedStreamEnd({ rate }: Layer['keyframes']): number {
  const keys = inOrder(rate);
  return keys.length > 0 ? (keys[keys.findLastIndex(({ value }) => value > 0) + 1]?.time ?? Infinity) : Infinity;
}
