/** The four sliders of the `controls` panel, applied to every layer of an effect. */
import { LIMITS } from '../effect/limits.ts';
import type { Effect, Layer } from '../effect/schema/document.ts';

export interface Tuning {
  /** Factors. */
  count: number;
  lifetime: number;
  /** Added, since a factor would do nothing where the effect has none: px/s² downwards, and drag. */
  gravity: number;
  friction: number;
}

export const NEUTRAL: Tuning = { count: 1, gravity: 0, friction: 0, lifetime: 1 };

/** A layer that only holds this few in place is scenery, such as a glow, and no slider should carry it off. */
const STATIC_COUNT_BELOW = 10;

export function tune(effect: Effect, tuning: Tuning): Effect {
  return { ...effect, layers: effect.layers.map((layer) => tuneLayer(layer, tuning)) };
}

function tuneLayer(layer: Layer, { count, lifetime, gravity, friction }: Tuning): Layer {
  const { emit, life, capacity } = layer;
  const isAtRest = ![...layer.speed, ...layer.velocityX, ...layer.velocityY, ...layer.gravity].some(Boolean);
  if (isAtRest && emit.count > 0 && emit.count < STATIC_COUNT_BELOW && emit.rate === 0) return layer;
  const growth = Math.max(1, count) * Math.max(1, lifetime);
  const more = (number: number, factor = count): number => Math.min(LIMITS.capacity, Math.ceil(number * factor));
  return {
    ...layer,
    capacity: capacity === 'auto' ? capacity : more(capacity, growth),
    // The children of sub-emitters and trails follow their parents' number.
    emit: {
      ...emit,
      // The work before the first frame has a limit, and stays as it was.
      prewarm: emit.prewarm / growth,
      rate: emit.rate * count,
      perDistance: emit.perDistance * count,
      burst: more(emit.burst),
      count: more(emit.count),
      bursts: emit.bursts.map((burst) => ({ ...burst, count: more(burst.count) })),
    },
    life: life === 'forever' ? life : [life[0] * lifetime, life[1] * lifetime],
    gravity: [layer.gravity[0], layer.gravity[1] + gravity],
    drag: Math.max(0, layer.drag + friction),
  };
}
