import { childSeed, hash, Stream, streamSeed, unitOf } from '../../math/random.ts';
import { type Moment, type Particle, scaleOf } from '../columns.ts';
import { range } from '../param.ts';
import { type Span, toSpan, toWholeSpan } from '../plan/span.ts';
import { SPEED } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = { jitter: range(0, SPEED, 'A random step left or right, drawn anew each tick.') };

export interface Settings {
  length: Span;
  wholePixels: boolean;
}

export const jitter: Force<typeof params, Settings> = {
  params,
  phase: 'carry',
  plan: (layer, { perTick, wholePixels }) =>
    layer.jitter.some(Boolean)
      ? [{ length: (wholePixels ? toWholeSpan : toSpan)(layer.jitter, perTick), wholePixels }]
      : [],
  work: () => 0,
};

/** @kernel The upper bits of one hash choose the length, and the lowest bit the side. */
export function stepAside(particle: Particle<'id' | 'scale', 'carryX'>, settings: Settings, moment: Moment): void {
  const bits = hash(particle.id + childSeed(streamSeed(moment.seed, Stream.jitter), moment.tick));
  const extra = unitOf(bits) * settings.length.size;
  const length = settings.length.min + (settings.wholePixels ? Math.floor(extra) : extra);
  particle.carryX += ((bits & 1) === 0 ? length : -length) * scaleOf(particle, moment);
}
