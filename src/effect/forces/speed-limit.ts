import { type Moment, type Particle, scaleOf } from '../columns.ts';
import { number, optional } from '../param.ts';
import { SPEED } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = {
  speedLimit: optional('none', number(400, SPEED, 'The speed that no force can take a particle past.')),
};

export interface Settings {
  limit: number;
}

export const speedLimit: Force<typeof params, Settings> = {
  params,
  phase: 'limit',
  plan: (layer, { perTick }) => (layer.speedLimit === 'none' ? [] : [{ limit: layer.speedLimit * perTick }]),
  work: (layer) => (layer.speedLimit === 'none' ? 0 : 4),
};

/** @kernel @lanes 16 Shortens any velocity past the limit, and keeps its direction. */
export function limitSpeed(particle: Particle<'scale', 'vx' | 'vy'>, settings: Settings, moment: Moment): void {
  const limit = settings.limit * scaleOf(particle, moment);
  const { vx, vy } = particle;
  const speed = Math.sqrt(vx * vx + vy * vy);
  const share = speed > limit ? limit / speed : 1;
  particle.vx = vx * share;
  particle.vy = vy * share;
}
