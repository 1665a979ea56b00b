import { snap } from '../../math/scalar.ts';
import { type Moment, type Particle, scaleOf } from '../columns.ts';
import { number, point, type Values } from '../param.ts';
import { ACCELERATION } from '../schema/quantities.ts';
import type { Force } from './force.ts';

/**
 * Adding and then subtracting this rounds a velocity below about 1e-27 to zero. Otherwise drag would take it
 * into the denormal range, where some processors run a hundred times slower.
 */
export const DENORMAL_GUARD = 1e-20;

const params = {
  gravity: point([0, 0], ACCELERATION, { main: true, description: 'A constant acceleration.' }),
  drag: number(
    0,
    { unit: '/s', limits: [0, 1000], slider: [0, 20], log: true },
    {
      label: 'Friction',
      main: true,
      description: 'Air friction: a drag d keeps e^(-d) of the speed each second.',
    },
  ),
};

export interface GravitySettings {
  /** The share of the velocity that one tick keeps, and the velocity that it adds. */
  damping: number;
  x: number;
  y: number;
  guard: number;
  /** An axis that nothing acts on is not written, which saves memory traffic. */
  changesX: boolean;
  changesY: boolean;
}

export function planGravity(layer: Values<typeof params>, perTick: number): GravitySettings {
  const decay = layer.drag * perTick;
  // Solving v' = g - d·v over one tick gives v·e^(-d) + g·(1 - e^(-d))/d, so the terminal speed is g/d at any rate.
  const gain = perTick * perTick * (decay > 0 ? -Math.expm1(-decay) / decay : 1);
  const [x, y] = layer.gravity.map((acceleration) => snap(acceleration * gain));
  const guard = decay > 0 ? DENORMAL_GUARD : 0;
  return { damping: Math.exp(-decay), x, y, guard, changesX: decay > 0 || x !== 0, changesY: decay > 0 || y !== 0 };
}

export const gravity: Force<typeof params, GravitySettings> = {
  params,
  phase: 'settle',
  plan: (layer, { perTick }) => [planGravity(layer, perTick)].filter(({ changesX, changesY }) => changesX || changesY),
  work: () => 0,
};

/** @kernel @lanes 16 v = v × damping + gravity. */
export function fall(particle: Particle<'scale', 'vx' | 'vy'>, settings: GravitySettings, moment: Moment): void {
  const { damping, guard } = settings;
  const scale = scaleOf(particle, moment);
  if (settings.changesX) particle.vx = particle.vx * damping + settings.x * scale + guard - guard;
  if (settings.changesY) particle.vy = particle.vy * damping + settings.y * scale + guard - guard;
}
