import { Stream } from '../../math/random.ts';
import { type Moment, type Particle, scaleOf } from '../columns.ts';
import { range, type Values } from '../param.ts';
import { draw, type Span, toSpan } from '../plan/span.ts';
import { ACCELERATION } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = {
  radial: range(0, ACCELERATION, 'Acceleration away from where the emitter was at birth.'),
  tangential: range(0, ACCELERATION, 'Acceleration clockwise around where the emitter was at birth.'),
};

export interface Settings {
  outward: Span;
  around: Span;
  /** False saves drawing two random numbers. */
  varies: boolean;
}

const isUsed = (layer: Values<typeof params>): boolean => [...layer.radial, ...layer.tangential].some(Boolean);

export const radial: Force<typeof params, Settings> = {
  params,
  phase: 'accelerate',
  plan(layer, { perTick }) {
    const [outward, around] = [layer.radial, layer.tangential].map((pair) => toSpan(pair, perTick ** 2));
    return isUsed(layer) ? [{ outward, around, varies: outward.size + around.size > 0 }] : [];
  },
  work: (layer) => (isUsed(layer) ? 4 : 0),
};

/** @kernel Accelerates along, and clockwise around, the direction from the origin. Both are zero at the origin. */
export function pushFromOrigin(
  particle: Particle<'x' | 'y' | 'originX' | 'originY' | 'id' | 'scale', 'vx' | 'vy'>,
  settings: Settings,
  moment: Moment,
): void {
  const { seed } = moment;
  let outward = settings.outward.min;
  let around = settings.around.min;
  if (settings.varies) {
    outward = draw(settings.outward, seed, Stream.radial, particle.id);
    around = draw(settings.around, seed, Stream.tangential, particle.id);
  }
  const dx = particle.x - particle.originX;
  const dy = particle.y - particle.originY;
  const perPixel = scaleOf(particle, moment) / Math.max(Math.sqrt(dx * dx + dy * dy), 1e-18);
  particle.vx += (dx * outward - dy * around) * perPixel;
  particle.vy += (dy * outward + dx * around) * perPixel;
}
