/**
 * Curl noise: the gradient of a Perlin potential, turned by 90°. Such a field has no divergence, so it swirls particles
 * without bunching them. It evolves by spinning the lattice's gradients.
 */
import { float, int, type Table } from '../../math/kernel-language.ts';
import { random, Stream, streamSeed, unitOf } from '../../math/random.ts';
import { lerp } from '../../math/scalar.ts';
import { cosOfTurns } from '../../math/trig.ts';
import type { Moment, Particle } from '../columns.ts';
import { group, number } from '../param.ts';
import { FREQUENCY, LENGTH, SPEED } from '../schema/quantities.ts';
import type { Force } from './force.ts';

/** Lattice cells on a side. The noise repeats after this many. */
const SIDE_BITS = 5;
const SIDE = 1 << SIDE_BITS;
/** The table holds each node's x and y. It repeats the first column and row, so a cell's corners need no wrapping. */
const ROW = (SIDE + 1) * 2;
/** Brings the field's root-mean-square speed to about 1. */
const GAIN = 1.13;

const params = {
  turbulence: group('Curl noise: eddies that stir particles without bunching them.', {
    strength: number(0, { ...SPEED, slider: [0, 500] }, "The eddies' typical speed."),
    size: number(120, { ...LENGTH, limits: [1, 1e6], slider: [10, 1000], log: true }, 'The width of an eddy.'),
    frequency: number(0.2, { ...FREQUENCY, slider: [0, 2] }, 'How quickly the eddies change.'),
  }),
};

interface Settings {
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

/** @kernel cpu Writes one entry of the lattice as it is in this tick, times the strength. */
export function spinLattice({ index }: Particle<'index'>, settings: Settings, moment: Moment): void {
  const row = Math.floor((float(index) + 0.5) * (1 / ROW));
  const column = int(float(index) - row * ROW) >>> 1;
  const node = ((int(row) & (SIDE - 1)) << SIDE_BITS) + (column & (SIDE - 1));
  const seed = streamSeed(moment.seed, Stream.turbulence);
  const pace = (0.5 + random(seed, node << 1)) * settings.turnsPerTick;
  // In integers a whole turn wraps to nothing, so the spin is as smooth after a month as at the start.
  const spun = unitOf(Math.imul(int((pace - Math.floor(pace)) * 2 ** 30), moment.tick) << 2);
  const angle = random(seed, (node << 1) + 1) + ((node & 1) === 1 ? spun : -spun);
  // The sine is the cosine of a quarter turn less.
  settings.table[index] = cosOfTurns(angle - float(index & 1) / 4) * (GAIN * settings.strength);
}

/** The quintic that blends a cell's corners, and its slope. */
function blendOf(t: number): { share: number; slope: number } {
  const hump = t * (1 - t);
  return { share: t * t * t * (t * (t * 6 - 15) + 10), slope: 30 * hump * hump };
}

/** @kernel It is a wind, not an acceleration: inertia would fling particles out of the eddies. */
export function rideEddies(
  particle: Particle<'x' | 'y', 'carryX' | 'carryY'>,
  { table, cellsPerPixel }: Settings,
): void {
  const column = Math.floor(particle.x * cellsPerPixel);
  const row = Math.floor(particle.y * cellsPerPixel);
  const u = particle.x * cellsPerPixel - column;
  const v = particle.y * cellsPerPixel - row;
  const top = Math.imul(int(row) & (SIDE - 1), ROW) + ((int(column) & (SIDE - 1)) << 1);
  const bottom = top + ROW;
  const across = blendOf(u);
  const down = blendOf(v);

  // Along the top and the bottom edge: the two corners' gradients blended, and the rise from one's plane to the other's.
  const topX = lerp(table[top], table[top + 2], across.share);
  const topY = lerp(table[top + 1], table[top + 3], across.share);
  const topRise = (table[top + 2] - table[top]) * u - table[top + 2] + (table[top + 3] - table[top + 1]) * v;
  const bottomX = lerp(table[bottom], table[bottom + 2], across.share);
  const bottomY = lerp(table[bottom + 1], table[bottom + 3], across.share);
  const bottomRise =
    (table[bottom + 2] - table[bottom]) * u - table[bottom + 2] + (table[bottom + 3] - table[bottom + 1]) * (v - 1);
  const leftRise = (table[bottom] - table[top]) * u + table[bottom + 1] * (v - 1) - table[top + 1] * v;

  // Product rule: the blended gradients, plus the rises times the blend's slope.
  const slopeX = lerp(topX, bottomX, down.share) + across.slope * lerp(topRise, bottomRise, down.share);
  const slopeY = lerp(topY, bottomY, down.share) + down.slope * (leftRise + across.share * (bottomRise - topRise));
  particle.carryX += slopeY;
  particle.carryY -= slopeX;
}
