import { type Moment, type Particle, scaleOf } from '../columns.ts';
import { group, number, optional } from '../param.ts';
import { gestureFields } from '../schema/gesture.ts';
import { VELOCITY } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = {
  repel: optional(
    'none',
    group('Moves particles out of the way of the pointer. They keep their own velocity.', {
      ...gestureFields,
      speed: number(
        1500,
        { ...VELOCITY, slider: [-3000, 3000] },
        'How fast they give way; a negative speed draws them in.',
      ),
    }),
  ),
};

export interface Settings {
  onClick: boolean;
  radius: number;
  /** Pixels in a tick, and ticks. */
  step: number;
  duration: number;
}

export const repel: Force<typeof params, Settings> = {
  params,
  phase: 'carry',
  plan({ repel: given }, { perTick }) {
    if (given === 'none') return [];
    const { on, radius, speed, duration } = given;
    return [{ onClick: on === 'click', radius, step: speed * perTick, duration: duration / perTick }];
  },
  work: (layer) => (layer.repel === 'none' ? 0 : 4),
};

/** @kernel The step is whole out to 0.7 of the radius, and eases to nothing at the rim. None is drawn past the centre. */
export function giveWay(
  particle: Particle<'x' | 'y' | 'scale', 'carryX' | 'carryY'>,
  settings: Settings,
  moment: Moment,
): void {
  const { onClick } = settings;
  if (onClick ? moment.clickAge <= settings.duration : moment.hasPointer) {
    const scale = scaleOf(particle, moment);
    const dx = particle.x - (onClick ? moment.clickX : moment.pointerX);
    const dy = particle.y - (onClick ? moment.clickY : moment.pointerY);
    const distance = Math.max(Math.sqrt(dx * dx + dy * dy), 1e-6);
    const out = Math.min(distance / Math.max(settings.radius * scale, 1e-6), 1);
    const share = Math.max((settings.step * scale * Math.min(2 - 2 * out * out, 1)) / distance, -1);
    particle.carryX += dx * share;
    particle.carryY += dy * share;
  }
}
