import { LIMITS } from '../effect/limits.ts';
import type { Stop } from '../math/curve.ts';
import { lerp } from '../math/scalar.ts';

/**
 * As few straight stops as keep a function of 0 to 1 within `tolerance` in each of its channels: the worst
 * sample becomes a stop until none is too far off. `error` is what remains where the stops ran out.
 */
export function fitCurve(
  valueAt: (time: number) => number[],
  tolerance: number,
  steps: number,
): { stops: Stop<number[]>[]; error: number } {
  const samples = Array.from({ length: steps + 1 }, (_, index) => valueAt(index / steps));

  function measure(from: number, to: number): { from: number; to: number; worst: number; error: number } {
    const span = { from, to, worst: from, error: 0 };
    for (let index = from + 1; index < to; index++) {
      for (const [channel, value] of samples[index].entries()) {
        const error = Math.abs(
          value - lerp(samples[from][channel], samples[to][channel], (index - from) / (to - from)),
        );
        if (error > span.error) Object.assign(span, { worst: index, error });
      }
    }
    return span;
  }

  const spans = [measure(0, steps)];
  for (;;) {
    const span = spans.reduce((a, b) => (b.error > a.error ? b : a));
    if (span.error <= tolerance || spans.length + 1 >= LIMITS.stops) {
      const indices = [0, ...spans.map(({ to }) => to)];
      return { stops: indices.map((index) => [index / steps, samples[index]]), error: span.error };
    }
    spans.splice(spans.indexOf(span), 1, measure(span.from, span.worst), measure(span.worst, span.to));
  }
}

/** One stop for a value that never changes. */
export function collapseConstant<Value>(stops: Stop<Value>[]): Stop<Value>[] {
  return stops.every(([, value]) => value === stops[0][1]) ? [[0, stops[0][1]]] : stops;
}
