/**
 * Curl noise: the gradient of a Perlin potential, turned by 90°. Such a field has no divergence, so it swirls particles
 * without bunching them. It evolves by spinning the lattice's gradients.
 */
import { float, int, lowBitsOf, type Table, writePair } from '../../math/kernel-language.ts';
import { random, Stream, streamSeed, unitOf } from '../../math/random.ts';
import { lerp } from '../../math/scalar.ts';
import { cosOfTurns, sinOfTurns } from '../../math/trig.ts';
import { type Moment, type Particle } from '../columns.ts';
import { group, number } from '../param.ts';
import { FREQUENCY, LENGTH, SPEED } from '../schema/quantities.ts';
import type { Force } from './force.ts';

/** Lattice cells on a side. The noise repeats after this many. */
const SIDE_BITS = 5;
const SIDE = 1 << SIDE_BITS;
/**
 * The table holds each node's x and y. It repeats its first columns and row, so a cell's corners need no wrapping,
 * and a row is a multiple of four entries, which SIMD loads together.
 */
const ROW = (SIDE + 2) * 2;
/** Brings the field's root-mean-square speed to about 1. */
const GAIN = 1.13;

const params = {
  turbulence: group('Curl noise: eddies that stir particles without bunching them.', {
    strength: number(0, { ...SPEED, slider: [0, 500] }, "The eddies' typical speed."),
    size: number(120, { ...LENGTH, limits: [1, 1e6], slider: [10, 1000], log: true }, 'The width of an eddy.'),
    frequency: number(0.2, { ...FREQUENCY, slider: [0, 2] }, 'How quickly the eddies change.'),
  }),
};

export interface Settings {
  strength: number;
  cellsPerPixel: number;
  /** How fast a typical gradient spins. */
  turnsPerTick: number;
  table: Table;
}

export const turbulence: Force<typeof params, Omit<Settings, 'table'>> = {
  params,
  phase: 'carry',
  plan: ({ turbulence: { strength, size, frequency } }, { perTick }) =>
    strength > 0 ? [{ strength: strength * perTick, cellsPerPixel: 1 / size, turnsPerTick: frequency * perTick }] : [],
  work: (layer) => (layer.turbulence.strength > 0 ? 15 : 0),
  tableSize: ROW * (SIDE + 1),
};

/** @kernel cpu @lanes 8 Writes one node's gradient as it is in this tick, times the strength. */
export function spinLattice({ index }: Particle<'index'>, settings: Settings, moment: Moment): void {
  const row = Math.floor((float(index) + 0.5) * (2 / ROW));
  const column = float(index) - row * (ROW / 2);
  const node = ((lowBitsOf(row) & (SIDE - 1)) << SIDE_BITS) + (lowBitsOf(column) & (SIDE - 1));
  const seed = streamSeed(moment.seed, Stream.turbulence);
  const pace = (0.5 + random(seed, node << 1)) * settings.turnsPerTick;
  // In integers a whole turn wraps to nothing, so the spin is as smooth after a month as at the start.
  const spun = unitOf(Math.imul(int((pace - Math.floor(pace)) * 2 ** 30), moment.tick) << 2);
  const angle = random(seed, (node << 1) + 1) + ((node & 1) === 1 ? spun : -spun);
  const length = GAIN * settings.strength;
  writePair(settings.table, cosOfTurns(angle) * length, sinOfTurns(angle) * length);
}

/** The quintic that blends a cell's corners, and its slope. */
function blendOf(t: number): { share: number; slope: number } {
  const hump = t * (1 - t);
  return { share: t * t * t * (t * (t * 6 - 15) + 10), slope: 30 * hump * hump };
}

/**
 * The two corners of a cell's top or bottom edge, as seen from (u, v): their gradients and the heights of their planes,
 * blended by `share`, and the rise from the left one's plane to the right one's.
 */
function edgeOf(
  leftX: number,
  leftY: number,
  rightX: number,
  rightY: number,
  u: number,
  v: number,
  share: number,
): Record<'x' | 'y' | 'height' | 'rise', number> {
  const rise = (rightX - leftX) * u - rightX + (rightY - leftY) * v;
  return {
    x: lerp(leftX, rightX, share),
    y: lerp(leftY, rightY, share),
    height: leftX * u + leftY * v + share * rise,
    rise,
  };
}

/** @kernel @lanes 8 It is a wind, not an acceleration: inertia would fling particles out of the eddies. */
export function rideEddies(
  particle: Particle<'x' | 'y' | 'scale' | 'startX' | 'startY', 'carryX' | 'carryY'>,
  { table, cellsPerPixel }: Settings,
  moment: Moment,
): void {
  let { x, y } = particle;
  let scale = 1;
  if (moment.hasPlays) {
    scale = particle.scale;
    x = (x - particle.startX) / scale;
    y = (y - particle.startY) / scale;
  }
  const column = Math.floor(x * cellsPerPixel);
  const row = Math.floor(y * cellsPerPixel);
  const u = x * cellsPerPixel - column;
  const v = y * cellsPerPixel - row;
  const cell = Math.imul(lowBitsOf(row) & (SIDE - 1), ROW) + ((lowBitsOf(column) & (SIDE - 1)) << 1);
  const across = blendOf(u);
  const down = blendOf(v);
  const top = edgeOf(table[cell], table[cell + 1], table[cell + 2], table[cell + 3], u, v, across.share);
  const bottom = edgeOf(
    table[cell + ROW],
    table[cell + (ROW + 1)],
    table[cell + (ROW + 2)],
    table[cell + (ROW + 3)],
    u,
    v - 1,
    across.share,
  );

  // Product rule: the blended gradients, plus each rise times the slope of its blend.
  const slopeX = lerp(top.x + across.slope * top.rise, bottom.x + across.slope * bottom.rise, down.share);
  const slopeY = lerp(top.y, bottom.y, down.share) + down.slope * (bottom.height - top.height);
  particle.carryX += slopeY * scale;
  particle.carryY -= slopeX * scale;
}
