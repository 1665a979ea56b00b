import { type Pair, RADIANS_PER_DEGREE } from '../../math/scalar.ts';
import type { Layer, Shape } from '../schema/document.ts';
import { type Span, toSpan, toWholeSpan } from './span.ts';

/** The shapes, reduced to the four ways of sampling one. */
export type ShapePlan =
  | { type: 'box'; width: number; height: number }
  | { type: 'annulus'; radius: Span; arc: Span; byArea: boolean }
  /** `segments` holds x0, y0, x1, y1 for each; `ends` the length up to each one's end. */
  | { type: 'path'; segments: Float32Array; ends: Float64Array }
  | { type: 'fan'; rays: number; radius: number; first: number; gap: number };

export interface LaunchPlan {
  shape: ShapePlan;
  /** Ticks. `min` is Infinity for an endless life. */
  life: Span;
  speed: Span;
  angle: Span;
  aim: Layer['aim'];
  velocityX: Span;
  velocityY: Span;
  wholePixels: boolean;
}

export function planLaunch(layer: Layer, tickRate: number): LaunchPlan {
  const velocitySpan = layer.wholePixels ? toWholeSpan : toSpan;
  const isFan = layer.emit.shape.type === 'fan';
  return {
    shape: planShape(layer.emit.shape, layer.angle),
    life: layer.life === 'forever' ? { min: Infinity, size: 0 } : toSpan(layer.life, tickRate),
    speed: toSpan(layer.speed, 1 / tickRate),
    // A fan has spent `angle` on its rays, and launches straight along them.
    angle: toSpan(isFan ? [0, 0] : layer.angle, RADIANS_PER_DEGREE),
    aim: isFan ? 'outward' : layer.aim,
    velocityX: velocitySpan(layer.velocityX, 1 / tickRate),
    velocityY: velocitySpan(layer.velocityY, 1 / tickRate),
    wholePixels: layer.wholePixels,
  };
}

function planShape(shape: Shape, [fromAngle, toAngle]: Pair): ShapePlan {
  switch (shape.type) {
    case 'point':
      return { type: 'box', width: 0, height: 0 };
    // An image or a text is its box until a view supplies the pixels.
    case 'rect':
    case 'image':
    case 'text':
      return { type: 'box', width: shape.size[0], height: shape.size[1] };
    case 'circle':
    case 'ring':
      return {
        type: 'annulus',
        radius: toSpan(shape.type === 'ring' ? shape.radius : [0, shape.radius]),
        arc: toSpan(shape.arc, RADIANS_PER_DEGREE),
        byArea: shape.spread === 'area',
      };
    case 'line': {
      const x = (Math.cos(shape.angle * RADIANS_PER_DEGREE) * shape.length) / 2;
      const y = (Math.sin(shape.angle * RADIANS_PER_DEGREE) * shape.length) / 2;
      return planPaths([
        [
          [-x, -y],
          [x, y],
        ],
      ]);
    }
    case 'polyline':
      return planPaths(shape.paths);
    case 'fan': {
      const sweep = toAngle - fromAngle;
      // Over a full turn, a ray on the far end would double the first.
      const gaps = Math.abs(sweep) === 360 ? shape.rays : Math.max(1, shape.rays - 1);
      const { rays, radius } = shape;
      return {
        type: 'fan',
        rays,
        radius,
        first: fromAngle * RADIANS_PER_DEGREE,
        gap: (sweep / gaps) * RADIANS_PER_DEGREE,
      };
    }
  }
}

function planPaths(paths: Pair[][]): ShapePlan {
  const segments = paths.flatMap((path) => path.slice(1).map((end, index) => [...path[index], ...end]));
  let length = 0;
  const ends = Float64Array.from(segments, ([x0, y0, x1, y1]) => {
    length += Math.hypot(x1 - x0, y1 - y0);
    return length;
  });
  return { type: 'path', segments: Float32Array.from(segments.flat()), ends };
}
