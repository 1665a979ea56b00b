/** Wind is the same for every particle, so it needs no kernel: it is worked out once a tick, as `Moment.driftX`. */
import { TAU } from '../../math/scalar.ts';
import { group, number, point, type Values } from '../param.ts';
import { FREQUENCY, SPEED, VELOCITY } from '../schema/quantities.ts';

/** The second wave of a gust is this much quicker. The ratio is irrational, so gusts never repeat. */
const SECOND_WAVE = Math.SQRT2 + 1;

export const windParams = {
  wind: point([0, 0], VELOCITY, 'The velocity of the air, which carries every particle along.'),
  gust: group('A sideways wind that swells and fades.', {
    strength: number(0, SPEED, 'The most that it adds to or takes from the wind.'),
    frequency: number(0.15, { ...FREQUENCY, slider: [0, 2] }, 'Gusts each second, roughly.'),
  }),
};

export interface WindPlan {
  x: number;
  y: number;
  gustStrength: number;
  gustsPerTick: number;
}

export function planWind({ wind, gust }: Values<typeof windParams>, tickRate: number): WindPlan {
  const [x, y, gustStrength, gustsPerTick] = [...wind, gust.strength, gust.frequency].map((one) => one / tickRate);
  return { x, y, gustStrength, gustsPerTick };
}

/** What gusts add to the wind's x in this tick. */
export function gustAt({ gustStrength, gustsPerTick }: WindPlan, tick: number): number {
  if (gustStrength === 0) return 0;
  const phase = tick * gustsPerTick * TAU;
  return gustStrength * (0.65 * Math.sin(phase) + 0.35 * Math.sin(phase * SECOND_WAVE));
}
