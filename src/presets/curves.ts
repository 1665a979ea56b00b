/** Short ways to write the curves that most effects need. */
import type { Curve, Easing, Stop } from '../math/curve.ts';

/** Rises from nothing to `peak` by the time `risen`, holds until `held`, and falls to nothing. */
export function swell(peak: number, risen: number, held: number = risen): Curve {
  return [[0, 0, 'out'], ...(risen < held ? [[risen, peak] as Stop<number>] : []), [held, peak, 'inOut'], [1, 0]];
}

export function ease(from: number, to: number, easing: Easing = 'linear'): Curve {
  return [
    [0, from, easing],
    [1, to],
  ];
}

/** Numbers or colours at even steps over a life. */
export function through<Value>(...values: Value[]): Stop<Value>[] {
  return values.map((value, index) => [Number((index / (values.length - 1)).toFixed(3)), value]);
}
