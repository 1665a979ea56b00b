import { bakeCurve, isConstant } from '../../math/curve.ts';
import { RADIANS_PER_DEGREE, snap } from '../../math/scalar.ts';
import type { Layer } from '../schema/document.ts';
import { type Span, toSpan, toWholeSpan } from './span.ts';

/** A weave's table is finer than a life's, because one length may hold many waves. */
export const WEAVE_TABLE_SIZE = 1024;

export interface FieldPlan {
  x: number;
  y: number;
  /** Accelerations at the centre: away from it, and clockwise around it. */
  outward: number;
  around: number;
  /** 1 / radius; 0 for a field that does not fall off. */
  falloff: number;
  followPointer: boolean;
}

/** What a layer does not use is undefined, and costs nothing. */
export interface MotionPlan {
  /** The share of the velocity that one tick keeps. */
  damping: number;
  /** The velocity that gravity adds in one tick. */
  gravityX: number;
  gravityY: number;
  windX: number;
  windY: number;
  gust: { strength: number; turnsPerTick: number };
  jitter: Span | undefined;
  speedLimit: number | undefined;
  /** Speed over life, and its integral from birth. */
  pace: { table: Float32Array; travelled: Float32Array } | undefined;
  radial: { outward: Span; around: Span } | undefined;
  orbit: { speed: Span; endRadius: Span | undefined } | undefined;
  turbulence: { strength: number; size: number; turnsPerTick: number } | undefined;
  weave: { table: Float32Array; length: number } | undefined;
  fields: FieldPlan[];
}

export function planMotion(layer: Layer, tickRate: number): MotionPlan {
  const perTick = 1 / tickRate;
  const perTickSquared = perTick * perTick;
  const decay = layer.drag * perTick;
  // Solving v' = g - d·v over one tick gives v·e^(-d) + g·(1 - e^(-d))/d, so the terminal speed is g/d at any rate.
  const gravityGain = perTickSquared * (decay > 0 ? -Math.expm1(-decay) / decay : 1);
  const { orbit, turbulence, weave } = layer;
  return {
    damping: Math.exp(-decay),
    gravityX: snap(layer.gravity[0] * gravityGain),
    gravityY: snap(layer.gravity[1] * gravityGain),
    windX: layer.wind[0] / tickRate,
    windY: layer.wind[1] / tickRate,
    gust: { strength: layer.gust.strength * perTick, turnsPerTick: layer.gust.frequency * perTick },
    jitter: layer.jitter.some(Boolean) ? (layer.wholePixels ? toWholeSpan : toSpan)(layer.jitter, perTick) : undefined,
    speedLimit: layer.speedLimit === 'none' ? undefined : layer.speedLimit * perTick,
    pace: layer.speedOverLife.every((stop) => stop[1] === 1) ? undefined : planPace(bakeCurve(layer.speedOverLife)),
    radial: [...layer.radial, ...layer.tangential].some(Boolean)
      ? { outward: toSpan(layer.radial, perTickSquared), around: toSpan(layer.tangential, perTickSquared) }
      : undefined,
    orbit:
      orbit.speed.some(Boolean) || orbit.endRadius !== 'keep'
        ? {
            speed: toSpan(orbit.speed, RADIANS_PER_DEGREE * perTick),
            endRadius: orbit.endRadius === 'keep' ? undefined : toSpan(orbit.endRadius),
          }
        : undefined,
    turbulence:
      turbulence.strength > 0
        ? {
            strength: turbulence.strength * perTick,
            size: turbulence.size,
            turnsPerTick: turbulence.frequency * perTick,
          }
        : undefined,
    weave: isConstant(weave.offset)
      ? undefined
      : { table: bakeCurve(weave.offset, WEAVE_TABLE_SIZE), length: weave.length },
    fields: layer.forces.map(({ type, position, strength, radius, followPointer }) => ({
      x: position[0],
      y: position[1],
      outward: strength * perTickSquared * { attractor: -1, repulsor: 1, vortex: 0 }[type],
      around: type === 'vortex' ? strength * perTickSquared : 0,
      falloff: radius > 0 ? 1 / Math.max(radius, 1e-6) : 0,
      followPointer,
    })),
  };
}

function planPace(table: Float32Array): MotionPlan['pace'] {
  const travelled = new Float32Array(table.length);
  for (let i = 1; i < table.length; i++) {
    travelled[i] = travelled[i - 1] + (table[i - 1] + table[i]) / 2 / (table.length - 1);
  }
  return { table, travelled };
}
