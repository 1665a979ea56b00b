/** Edits to a layer's keyframes. Each leaves its track in order of time. */
import { drivenLayers } from '../../../effect/inputs/drive.ts';
import { inOrder, keyedOffset, planKeyframes } from '../../../effect/plan/keyframes.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { TIME } from '../../../effect/schema/quantities.ts';
import { sampleCurve } from '../../../math/curve.ts';
import { clamp, type Pair } from '../../../math/scalar.ts';
import { loopsOf, type Track } from '../../shared/document/key-times.ts';
import { rearrange, removeItem } from './binding-upkeep.ts';
import { setDriven } from './driven-edits.ts';

export type Key = Layer['keyframes'][Track][number];

/** Seconds from the last key to a new one. */
const USUAL_GAP = 0.5;
/** The share of the world's width by which a new key carries a path on. */
const PATH_STEP = 1 / 8;

/** To the millisecond, and within what a document takes. */
export const roundTime = (seconds: number): number => Math.round(clamp(seconds, ...TIME.limits) * 1000) / 1000;
export const keysIn = (layer: Layer, track: Track): Key[] => layer.keyframes[track];

/** The indices of a track's keys, earliest first. A file may list them in any order. */
export function timeOrder(layer: Layer, track: Track): number[] {
  return inOrder(keysIn(layer, track).map(({ time }, index) => ({ time, index }))).map(({ index }) => index);
}

/** A track's value over its own time, in seconds. */
export function samplerOf({ keyframes }: Layer, track: Track): (time: number) => Key['value'] {
  const plan = planKeyframes(keyframes, 1);
  if (track === 'position') return (time) => (plan ? [keyedOffset(plan, time, 0), keyedOffset(plan, time, 1)] : [0, 0]);
  if (track === 'angle') return (time) => (plan ? sampleCurve(plan.turn, time) * 360 : 0);
  return (time) => (plan ? sampleCurve(plan[track], time) : 1);
}

/** Returns where the key at `moved` has gone. */
function sortKeys(effect: Effect, index: number, track: Track, moved: number): number {
  const order = timeOrder(drivenLayers(effect)[index], track);
  rearrange(effect.layers[index], ['keyframes', track], order);
  return order.indexOf(moved);
}

/** The value that leaves the effect as it is. But a key past a path's end would hide under the last one, so it moves on. */
function valueFor(effect: Effect, layer: Layer, track: Track, time: number): Key['value'] {
  const value = samplerOf(layer, track)(time);
  if (typeof value === 'number') return Math.round(value * 100) / 100;
  const times = keysIn(layer, track).map((key) => key.time);
  const isBetween = times.some((other) => other < time) && times.some((other) => other > time);
  const [x, y] = value.map(Math.round);
  if (times.length === 0 || isBetween) return [x, y];
  const step = Math.round(effect.size[0] * PATH_STEP) * (time < Math.min(...times) ? -1 : 1);
  const reached = layer.emit.position[0] + x + step;
  return [reached >= 0 && reached <= effect.size[0] ? x + step : x - step, y];
}

/** Without a time, it comes after the last. It takes the easing of the stretch that it splits. Returns its index. */
export function addKey(effect: Effect, index: number, track: Track, time?: number, value?: Key['value']): number {
  const layer = drivenLayers(effect)[index];
  const keys = inOrder(keysIn(layer, track));
  const at = roundTime(time ?? (keys.length > 0 ? keys[keys.length - 1].time + USUAL_GAP : 0));
  const easing = keys.findLast((key) => key.time <= at)?.easing ?? 'linear';
  const key = { time: at, value: value ?? valueFor(effect, layer, track, at), easing } as Key;
  return sortKeys(effect, index, track, keysIn(effect.layers[index], track).push(key) - 1);
}

export function removeKey(layer: Layer, track: Track, key: number): void {
  removeItem(layer, ['keyframes', track], key);
}

/** Returns the key's index, which changes as it passes others. */
export function moveKey(effect: Effect, index: number, track: Track, key: number, time: number): number {
  setDriven(effect, index, ['keyframes', track, key, 'time'], roundTime(time));
  return sortKeys(effect, index, track, key);
}

/** Carries the path on to a point of the world. Where the emission ends, the keys close up to fit into it. */
export function extendPath(effect: Effect, index: number, [x, y]: Pair): void {
  if (effect.layers[index].keyframes.position.length === 0) addKey(effect, index, 'position');
  const layer = drivenLayers(effect)[index];
  const times = keysIn(layer, 'position').map(({ time }) => time);
  const { duration } = loopsOf(layer);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const isBounded = duration > 0 && duration < Infinity && last <= duration;
  const firstGap = isBounded && last < duration ? duration - last : USUAL_GAP;
  const next = last + (last > first ? (last - first) / (times.length - 1) : firstGap);
  const squeeze = isBounded ? Math.min(1, duration / next) : 1;
  for (const [key, time] of times.entries())
    setDriven(effect, index, ['keyframes', 'position', key, 'time'], roundTime(time * squeeze));
  const [homeX, homeY] = layer.emit.position;
  addKey(effect, index, 'position', next * squeeze, [Math.round(x - homeX), Math.round(y - homeY)]);
}
