import { Stream } from '../../math/random.ts';
import { sinOfTurns } from '../../math/trig.ts';
import { ageOf, type Moment, type Particle, scaleOf } from '../columns.ts';
import { group, optional, range } from '../param.ts';
import { draw, type Span, toSpan } from '../plan/span.ts';
import { LENGTH, TURN_RATE } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = {
  orbit: group('Carries particles around where the emitter was at birth.', {
    speed: range(0, TURN_RATE, 'Clockwise turning speed.'),
    endRadius: optional(
      'keep',
      range(0, LENGTH, 'The distance that a particle reaches, steadily, at the end of its life.'),
    ),
  }),
};

export interface Settings {
  turnsPerTick: Span;
  hasEndRadius: boolean;
  endRadius: Span;
}

export const orbit: Force<typeof params, Settings> = {
  params,
  phase: 'carry',
  plan({ orbit: { speed, endRadius } }, { perTick }) {
    const hasEndRadius = endRadius !== 'keep';
    if (!hasEndRadius && !speed.some(Boolean)) return [];
    return [
      {
        turnsPerTick: toSpan(speed, perTick / 360),
        hasEndRadius,
        endRadius: toSpan(hasEndRadius ? endRadius : [0, 0]),
      },
    ];
  },
  work: (layer) => (layer.orbit.speed.some(Boolean) ? 15 : 0),
};

/** @kernel Turns a particle about its origin, and closes 1/n of the gap to its end radius when it has n ticks to live. */
export function circleOrigin(
  particle: Particle<
    'x' | 'y' | 'vx' | 'vy' | 'originX' | 'originY' | 'born' | 'life' | 'id' | 'scale',
    'carryX' | 'carryY'
  >,
  settings: Settings,
  moment: Moment,
): void {
  // From the middle of the tick's flight. Turning either end would add energy to a radial pull in every tick.
  const dx = particle.x - particle.originX + particle.vx / 2;
  const dy = particle.y - particle.originY + particle.vy / 2;
  const turn = draw(settings.turnsPerTick, moment.seed, Stream.orbitSpeed, particle.id);
  // cos(a) - 1 as -2·sin²(a/2), which keeps its digits for a small turn.
  const halfSine = sinOfTurns(turn / 2);
  let along = -2 * halfSine * halfSine;
  let across = sinOfTurns(turn);
  if (settings.hasEndRadius) {
    const radius = Math.sqrt(dx * dx + dy * dy);
    const gap =
      draw(settings.endRadius, moment.seed, Stream.orbitRadius, particle.id) * scaleOf(particle, moment) - radius;
    const ticksLeft = Math.max(1, particle.life - ageOf(particle, moment) + 1);
    const growth = radius > 0 ? gap / (radius * ticksLeft) : 0;
    along += (along + 1) * growth;
    across += across * growth;
  }
  particle.carryX += dx * along - dy * across;
  particle.carryY += dy * along + dx * across;
}
