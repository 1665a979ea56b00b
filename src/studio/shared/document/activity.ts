/** When each layer gives birth and has particles alive, in seconds, as far as its document tells. */
import { emitsContinually } from '../../../effect/emits.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { inOrder, keyedStreamEnd } from '../../../effect/plan/keyframes.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { measureWorkload } from '../../../effect/workload.ts';
import type { Pair } from '../../../math/scalar.ts';
import { loopsOf } from './key-times.ts';

export interface Activity {
  /** From the first birth to the last death. Undefined if nothing is ever born. */
  alive: Pair | undefined;
  /** Stretches of its own steady emission, and its own bursts. */
  streams: Pair[];
  bursts: number[];
}

/** More would be a solid bar on any screen. */
const MOST_MARKS = 200;
const orInfinity = (value: number | string): number => (typeof value === 'number' ? value : Infinity);

/** First time, interval and number of waves of each burst, within one loop. */
function wavesOf({ emit }: Layer): { time: number; interval: number; times: number }[] {
  const duration = orInfinity(emit.duration);
  const timed = emit.bursts
    .filter(({ time, count }) => count > 0 && (time === 0 || time < duration))
    .map(({ time, interval, times }) => ({
      time,
      interval,
      times: interval > 0 ? Math.min(orInfinity(times), Math.max(1, Math.ceil((duration - time) / interval))) : 1,
    }));
  return emit.burst > 0 ? [{ time: 0, interval: 0, times: 1 }, ...timed] : timed;
}

/** When it emits steadily, within one loop. Keys of the rate may hold it at 0 at either end. */
function streamOf(layer: Layer): Pair | undefined {
  const { emit, keyframes } = layer;
  const { duration } = loopsOf(layer);
  if (!emitsContinually(layer)) return undefined;
  const isRefilled = emit.count > 0 || (emit.repeatWhenEmpty && emit.burst > 0);
  if (isRefilled || keyframes.rate.length === 0) return [0, duration];
  const keys = inOrder(keyframes.rate);
  const firstLive = keys.findIndex(({ value }) => value > 0);
  const start = keys[firstLive - 1]?.time ?? 0;
  return firstLive >= 0 && start < duration ? [start, Math.min(duration, keyedStreamEnd(keyframes))] : undefined;
}

function ownActivity(layer: Layer, horizon: number): Omit<Activity, 'alive'> & { births: Pair[] } {
  const { start, period } = loopsOf(layer);
  const stream = streamOf(layer);
  const waves = wavesOf(layer);
  const spans = waves.map(({ time, interval, times }): Pair => [time, time + interval * (times - 1)]);
  if (stream) spans.push(stream);

  const [streams, bursts]: [Pair[], number[]] = [[], []];
  for (let from = start, loop = 0; from < horizon && loop < MOST_MARKS; from += period, loop++) {
    if (stream) streams.push([from + stream[0], from + stream[1]]);
    for (const { time, interval, times } of waves) {
      for (let wave = 0; wave < times && bursts.length < MOST_MARKS && from + time + wave * interval < horizon; wave++)
        bursts.push(from + time + wave * interval);
    }
  }
  const births = spans.map(([first, last]): Pair => [start + first, period < Infinity ? Infinity : start + last]);
  return { streams, bursts: bursts.filter((time) => time >= 0), births };
}

/** `streams` and `bursts` are listed up to `horizon`. */
export function activitiesOf(written: Effect, horizon: number): Activity[] {
  const effect = withInputsFixed(written);
  const { feeds, order } = measureWorkload(effect);
  const activities: Activity[] = [];
  for (const index of order) {
    const layer = effect.layers[index];
    const { births, ...own } = ownActivity(layer, horizon);
    for (const { parent, on } of feeds.filter(({ child }) => child === index)) {
      const { alive } = activities[parent];
      const { life } = effect.layers[parent];
      if (!alive) continue;
      const [shortest, longest] = life === 'forever' ? [0, 0] : [Math.min(...life), Math.max(...life)];
      births.push([alive[0] + (on === 'death' ? shortest : 0), alive[1] - (on === 'birth' ? longest : 0)]);
    }
    const life = layer.life === 'forever' ? Infinity : Math.max(...layer.life);
    const alive: Pair = [Math.min(...births.map((span) => span[0])), Math.max(...births.map((span) => span[1])) + life];
    activities[index] = { ...own, alive: births.length > 0 ? alive : undefined };
  }
  return activities;
}

/** When the last particle is gone; Infinity for an effect that goes on, or that has none. */
export function endOf(effect: Effect): number {
  const ends = activitiesOf(effect, 0).flatMap(({ alive }) => (alive ? [alive[1]] : []));
  return ends.length > 0 ? Math.max(0, ...ends) : Infinity;
}
