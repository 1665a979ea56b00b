import { sampleCurve } from '../../math/curve.ts';
import { HUGE, type Int, type Table } from '../../math/kernel-language.ts';
import { type Pair, RADIANS_PER_DEGREE } from '../../math/scalar.ts';
import { type GravitySettings, planGravity } from '../forces/gravity.ts';
import type { Layer, Shape } from '../schema/document.ts';
import { type Span, toSpan, toWholeSpan } from './span.ts';

export interface BoxPlan {
  type: 'box';
  width: number;
  height: number;
  /** For the pixels of an image or a text. */
  isEven: boolean;
}

export interface AnnulusPlan {
  type: 'annulus';
  radius: Span;
  arc: Span;
  byArea: boolean;
}

/** How a shape's places are taken in turn. */
export interface Order {
  /** The particles after which it starts again. */
  period: Int;
  /** They are counted through the whole layer, not within each burst. */
  bySerial: boolean;
}

export interface PathPlan {
  order: Order;
  type: 'path';
  /** x0, y0, x1, y1 for each segment. */
  segments: Table;
  /** The length up to each segment's start, and then the whole length. */
  starts: Table;
  count: number;
  length: number;
  /** In order, and then this far apart. */
  isOrdered: boolean;
  gap: number;
  /** The places in that order which do not join on to the one before. */
  breaks: ReadonlySet<number>;
}

export interface FanPlan {
  order: Order;
  type: 'fan';
  radius: number;
  first: number;
  gap: number;
}

/** The shapes, reduced to the four ways of sampling one. */
export type ShapePlan = BoxPlan | AnnulusPlan | PathPlan | FanPlan;

export interface LaunchPlan {
  shape: ShapePlan;
  isMortal: boolean;
  /** Ticks. `min` is `HUGE` for an endless life. */
  life: Span;
  speed: Span;
  angle: Span;
  aimsOutward: boolean;
  aimsInQuadrants: boolean;
  addsVelocity: boolean;
  velocityX: Span;
  velocityY: Span;
  wholePixels: boolean;
  /** What acts in the part of a tick that a newborn flies: gravity, and speed over life at birth. */
  gravity: GravitySettings;
  speedFactor: number;
}

export function planLaunch(layer: Layer, tickRate: number): LaunchPlan {
  const velocitySpan = layer.wholePixels ? toWholeSpan : toSpan;
  const isFan = layer.emit.shape.type === 'fan';
  return {
    shape: planShape(layer.emit.shape, layer.angle),
    isMortal: layer.life !== 'forever',
    life: layer.life === 'forever' ? { min: HUGE, size: 0 } : toSpan(layer.life, tickRate),
    speed: toSpan(layer.speed, 1 / tickRate),
    // A fan uses `angle` to lay out its rays, and launches straight along them.
    angle: toSpan(isFan ? [0, 0] : layer.angle, 1 / 360),
    aimsOutward: isFan || layer.aim === 'outward',
    aimsInQuadrants: !isFan && layer.aim === 'quadrants',
    addsVelocity: [...layer.velocityX, ...layer.velocityY].some(Boolean),
    velocityX: velocitySpan(layer.velocityX, 1 / tickRate),
    velocityY: velocitySpan(layer.velocityY, 1 / tickRate),
    wholePixels: layer.wholePixels,
    gravity: planGravity(layer, 1 / tickRate),
    speedFactor: sampleCurve(layer.speedOverLife, 0),
  };
}

export function planShape(shape: Shape, [fromAngle, toAngle]: Pair, bySerial = false): ShapePlan {
  switch (shape.type) {
    case 'point':
      return { type: 'box', width: 0, height: 0, isEven: false };
    // An image or a text is its box until a view supplies the pixels.
    case 'rect':
    case 'image':
    case 'text':
      return {
        type: 'box',
        width: shape.size[0],
        height: shape.size[1],
        isEven: shape.type !== 'rect' && shape.even === true,
      };
    case 'circle':
    case 'ring':
      return {
        type: 'annulus',
        radius: toSpan(shape.type === 'ring' ? shape.radius : [0, shape.radius]),
        arc: toSpan(shape.arc, 1 / 360),
        byArea: shape.spread === 'area',
      };
    case 'line': {
      const x = (Math.cos(shape.angle * RADIANS_PER_DEGREE) * shape.length) / 2;
      const y = (Math.sin(shape.angle * RADIANS_PER_DEGREE) * shape.length) / 2;
      return planPaths(
        [
          [
            [-x, -y],
            [x, y],
          ],
        ],
        shape.steps ?? 'random',
        bySerial,
      );
    }
    case 'polyline':
      return planPaths(shape.paths, shape.steps ?? 'random', bySerial);
    case 'fan': {
      const sweep = toAngle - fromAngle;
      // Over a full turn, a ray on the far end would double the first.
      const gaps = Math.abs(sweep) === 360 ? shape.rays : Math.max(1, shape.rays - 1);
      const { rays, radius } = shape;
      return {
        type: 'fan',
        order: { period: rays, bySerial },
        radius,
        first: fromAngle / 360,
        gap: sweep / gaps / 360,
      };
    }
  }
}

function planPaths(paths: Pair[][], steps: number | 'random', bySerial: boolean): ShapePlan {
  const segments = paths.flatMap((path) => path.slice(1).map((end, index) => [...path[index], ...end]));
  let length = 0;
  const ends = segments.map(([x0, y0, x1, y1]) => {
    length += Math.hypot(x1 - x0, y1 - y0);
    return length;
  });
  const starts = Float32Array.from([0, ...ends]);
  const period = steps === 'random' ? 1 : steps;
  // Around a closed outline, a particle on the far end would double the first.
  const isClosed = paths[0][0].join() === paths[paths.length - 1].at(-1)?.join();
  const gap = length / (isClosed ? period : Math.max(1, period - 1));
  const breaks = segments.flatMap(([x, y], index) => {
    const [, , lastX, lastY] = segments.at(index - 1) as number[];
    return x === lastX && y === lastY ? [] : Math.ceil(starts[index] / gap);
  });
  return {
    type: 'path',
    segments: Float32Array.from(segments.flat()),
    starts,
    count: segments.length,
    length,
    isOrdered: steps !== 'random',
    gap,
    breaks: new Set(breaks),
    order: { period, bySerial },
  };
}
