import { turnVector } from '../../math/trig.ts';
import { type Moment, type Particle } from '../columns.ts';
import { flag, group, list, number, point, variant } from '../param.ts';
import { ACCELERATION, COORDINATE, LENGTH } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const field = {
  position: point([400, 300], COORDINATE, 'Its centre in the world.'),
  strength: number(800, { ...ACCELERATION, slider: [0, 5000] }, 'The acceleration at the centre.'),
  radius: number(
    250,
    LENGTH,
    'The acceleration falls evenly to nothing at this distance; 0 reaches everywhere in full.',
  ),
  followPointer: flag(false, 'Sits at the pointer while there is one.'),
};

const params = {
  forces: list(
    variant('A force around a point.', {
      attractor: group('Pulls inwards.', field),
      repulsor: group('Pushes outwards.', field),
      vortex: group('Pushes around, clockwise; a negative strength turns the other way.', {
        ...field,
        strength: { ...field.strength, slider: [-5000, 5000] },
      }),
    }),
    [0, 16],
    'Attractors, repulsors and vortices.',
  ),
};

export interface Settings {
  x: number;
  y: number;
  /** Accelerations at the centre: away from it, and clockwise around it. */
  outward: number;
  around: number;
  /** 1 / radius; 0 for a field that does not fall off. */
  falloff: number;
  followPointer: boolean;
}

export const fields: Force<typeof params, Settings> = {
  params,
  phase: 'accelerate',
  plan: (layer, { perTick }) =>
    layer.forces.map(({ type, position, strength, radius, followPointer }) => ({
      x: position[0],
      y: position[1],
      outward: strength * perTick ** 2 * { attractor: -1, repulsor: 1, vortex: 0 }[type],
      around: type === 'vortex' ? strength * perTick ** 2 : 0,
      falloff: radius > 0 ? 1 / Math.max(radius, 1e-6) : 0,
      followPointer,
    })),
  work: (layer) => 4 * layer.forces.length,
};

/** @kernel @lanes 8 a = strength × (1 - distance / radius), which stays finite at the centre. */
export function pushFromPoint(
  particle: Particle<'x' | 'y' | 'turn' | 'scale' | 'anchorX' | 'anchorY', 'vx' | 'vy'>,
  settings: Settings,
  moment: Moment,
): void {
  const { outward, around } = settings;
  const isAtPointer = settings.followPointer && moment.hasPointer;
  let x = isAtPointer ? moment.pointerX : settings.x;
  let y = isAtPointer ? moment.pointerY : settings.y;
  let scale = 1;
  if (moment.hasPlays) {
    scale = particle.scale;
    const turned = turnVector(x * scale, y * scale, particle.turn);
    x = isAtPointer ? x : particle.anchorX + turned.x;
    y = isAtPointer ? y : particle.anchorY + turned.y;
  }
  const dx = particle.x - x;
  const dy = particle.y - y;
  const share = Math.max(scale / Math.max(Math.sqrt(dx * dx + dy * dy), 1e-18) - settings.falloff, 0);
  particle.vx += (dx * outward - dy * around) * share;
  particle.vy += (dy * outward + dx * around) * share;
}
