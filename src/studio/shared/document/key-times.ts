/** Where a layer's keyframes lie in the effect's time, in seconds. */
import type { Effect, Layer } from '../../../effect/schema/document.ts';

export const TRACKS = ['rate', 'position', 'angle', 'speed'] as const;
export type Track = (typeof TRACKS)[number];

export interface Loops {
  /** Of the first. A prewarm puts it before 0. */
  start: number;
  duration: number;
  /** From one start to the next. Infinity where there is one loop only. */
  period: number;
}

export function loopsOf({ emit }: Layer): Loops {
  const duration = emit.duration === 'forever' ? Infinity : emit.duration;
  return { start: emit.delay - emit.prewarm, duration, period: emit.loop ? duration + emit.pause : Infinity };
}

/** The time that keys count in, at a moment of the effect. */
export function keyTimeAt(layer: Layer, seconds: number): number {
  const { start, period } = loopsOf(layer);
  return period > 0 ? Math.max(0, seconds - start) % period : 0;
}

/** From the start of the emission; 0 without keys. */
export function lastKeyTime({ keyframes }: Layer): number {
  return Math.max(0, ...TRACKS.flatMap((track) => keyframes[track].map(({ time }) => time)));
}

/** When the last key has passed for the first time, and endless particles have reached their targets; else 0. */
export function settlingTime({ layers }: Effect): number {
  const times = layers.map((layer) => {
    const { life, target } = layer;
    const way = life === 'forever' && target !== 'none' ? target.time * target.until : 0;
    const time = Math.max(way, lastKeyTime(layer));
    return time > 0 ? loopsOf(layer).start + time : 0;
  });
  return Math.max(0, ...times);
}
