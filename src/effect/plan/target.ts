import { HUGE } from '../../math/kernel-language.ts';
import { TAU } from '../../math/scalar.ts';
import type { Layer } from '../schema/document.ts';
import { planShape, type ShapePlan } from './launch.ts';

export interface TargetPlan {
  x: number;
  y: number;
  /** Undefined where all go to one point. */
  shape: ShapePlan | undefined;
  /** Shares of the life: see the parameters. `pace` is 1 over the share that the way takes. */
  until: number;
  pace: number;
  release: number;
  /** The ticks that stand for an endless life. */
  endlessLife: number;
  /** With a share s of the time left, the share of the way left is s × (linear + s × (square + s × cube)). */
  linear: number;
  square: number;
  cube: number;
  /** The spring's pull for each pixel, and the share of the velocity that a tick keeps. */
  stiffness: number;
  kept: number;
}

/** 1 - ease(1 - s), multiplied out. */
const WAY_LEFT = { linear: [1, 0, 0], in: [2, -1, 0], out: [0, 1, 0], inOut: [0, 3, -2] };

export function planTarget({ target, speedOverLife }: Layer, tickRate: number): TargetPlan | undefined {
  if (target === 'none') return undefined;
  const [linear, square, cube] = WAY_LEFT[target.easing];
  // An implicit step, v' = (v - ω²d) / (1 + 2ζω + kω²), which is stable at any stiffness while a tick moves by kv.
  const fastest = Math.max(1, ...speedOverLife.map(([, factor]) => factor));
  const radiansPerTick = (target.spring * TAU) / tickRate;
  return {
    x: target.position[0],
    y: target.position[1],
    shape: target.shape.type === 'point' ? undefined : planShape(target.shape, [0, 360], true),
    until: target.until,
    pace: 1 / Math.max(target.until - target.from, 1e-6),
    release: target.release < 1 ? target.release : HUGE,
    endlessLife: target.time * tickRate,
    linear,
    square,
    cube,
    stiffness: radiansPerTick ** 2,
    kept: 1 / (1 + 2 * target.damping * radiansPerTick + fastest * radiansPerTick ** 2),
  };
}
