import { snap } from '../../math/scalar.ts';
import { LIMITS } from '../limits.ts';
import type { Layer } from '../schema/document.ts';
import { keyedStreamEnd } from './keyframes.ts';

export interface BurstPlan {
  time: number;
  count: number;
  interval: number;
  times: number;
  chance: number;
}

/** Times are in ticks, and may be Infinity. */
export interface EmissionPlan {
  perTick: number;
  perPixel: number;
  population: number;
  /** The opening burst and the timed ones. */
  bursts: BurstPlan[];
  /** The burst that fires when the layer is empty; 0 for none. */
  refill: number;
  delay: number;
  duration: number;
  /** From one loop's start to the next. */
  period: number;
  /** Where keyframes or the duration end the rates. */
  streamEnd: number;
  /** An input drives a rate or the count, so that it may rise again from 0. */
  isDriven: boolean;
  prewarm: number;
  followsEmitter: boolean;
  inherit: number;
}

export function planEmission({ emit, keyframes, bindings }: Layer, tickRate: number): EmissionPlan {
  const ticks = (seconds: number): number => snap(seconds * tickRate);
  const duration = emit.duration === 'forever' ? Infinity : ticks(emit.duration);
  const opening = { time: 0, count: emit.burst, interval: 1, times: 1, chance: 1 };
  const timed = emit.bursts.map(
    ({ time, count, interval, times, chance }): BurstPlan => ({
      time: ticks(time),
      count,
      interval: ticks(Math.max(interval, LIMITS.shortestInterval)),
      times: interval === 0 ? 1 : times === 'forever' ? Infinity : times,
      chance,
    }),
  );
  return {
    perTick: emit.rate / tickRate,
    perPixel: emit.perDistance,
    population: emit.count,
    bursts: [opening, ...timed].filter(({ count, times, chance }) => count > 0 && times > 0 && chance > 0),
    refill: emit.repeatWhenEmpty ? emit.burst : 0,
    delay: ticks(emit.delay),
    duration,
    period: emit.loop ? Math.max(1, snap(duration + ticks(emit.pause))) : Infinity,
    streamEnd: Math.min(duration, snap(keyedStreamEnd(keyframes) * tickRate)),
    isDriven: bindings.some(({ path }) => /^emit\.(rate|perDistance|count)$/.test(path)),
    prewarm: Math.round(emit.prewarm * tickRate),
    followsEmitter: emit.space === 'emitter',
    inherit: emit.inherit,
  };
}
