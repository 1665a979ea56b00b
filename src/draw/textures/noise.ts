/** Noise for built-in textures and for erosion. */
import type { Erosion } from '../../effect/plan/look.ts';
import { random } from '../../math/random.ts';
import { lerp } from '../../math/scalar.ts';

/** Texels on a side of a noise tile, and the holes that fit across it. */
export const TILE_SIDE = 256;
export const TILE_CELLS = 8;

export const smooth = (t: number): number => (t < 0 ? 0 : t > 1 ? 1 : t * t * (3 - 2 * t));

/** Four octaves of value noise, from 0 to 1. From 0 on, it repeats after `period`. */
export function clouds(variant: number, x: number, y: number, period = Infinity): number {
  let sum = 0;
  for (let scale = 1; scale <= 8; scale *= 2) {
    const column = Math.floor(x * scale);
    const row = Math.floor(y * scale);
    const seed = variant * 1e5 + scale * 1e4;
    const cells = period * scale;
    const [left, right] = [column % cells, (column + 1) % cells];
    const [top, bottom] = [(row % cells) * 99, ((row + 1) % cells) * 99];
    const across = smooth(x * scale - column);
    const above = lerp(random(seed, left + top), random(seed, right + top), across);
    const below = lerp(random(seed, left + bottom), random(seed, right + bottom), across);
    sum += lerp(above, below, smooth(y * scale - row)) / scale;
  }
  return sum / 1.875;
}

/** Holes whose rims are nearer than this, in cells, flow together. It rounds off what is left between them. */
const ROUNDING = 0.5;

function softMin(a: number, b: number): number {
  return Math.min(a, b) - Math.max(0, ROUNDING - Math.abs(a - b)) ** 2 / (4 * ROUNDING);
}

/** The distance to the nearest of some scattered points. Each has a head start of its own, so holes differ in size. */
function bubbles(x: number, y: number): number {
  let nearest = 2;
  for (let near = 0; near < 9; near++) {
    const column = Math.floor(x) + (near % 3) - 1;
    const row = Math.floor(y) + Math.floor(near / 3) - 1;
    const cell = (column & (TILE_CELLS - 1)) + (row & (TILE_CELLS - 1)) * TILE_CELLS;
    const dx = column + 0.15 + 0.7 * random(1e3, cell) - x;
    const dy = row + 0.15 + 0.7 * random(2e3, cell) - y;
    nearest = softMin(nearest, Math.sqrt(dx * dx + dy * dy) + 0.35 * random(3e3, cell));
  }
  return Math.max(0, nearest + ROUNDING / 4) / 2;
}

/** Gives each value from 0 to 1 its rank, so that burning up to a level takes just that share of the area. */
function equalise(values: Float32Array): Float32Array {
  const bins = 256;
  const below = new Float32Array(bins + 1);
  for (const value of values) below[Math.floor(value * bins) + 1] += 1 / values.length;
  for (let bin = 1; bin <= bins; bin++) below[bin] += below[bin - 1];
  return values.map((value) => {
    const bin = Math.floor(value * bins);
    return lerp(below[bin], below[bin + 1], value * bins - bin);
  });
}

const tiles: Partial<Record<Erosion['noise'], Float32Array>> = {};

/** A square of noise that repeats, row by row, evenly spread from 0 to 1. */
export function noiseTile(kind: Erosion['noise']): Float32Array {
  const cellsPerTexel = TILE_CELLS / TILE_SIDE;
  const valueAt = (_: number, at: number): number => {
    const x = (at % TILE_SIDE) * cellsPerTexel;
    const y = Math.floor(at / TILE_SIDE) * cellsPerTexel;
    return kind === 'bubbles' ? bubbles(x, y) : clouds(20, x, y, TILE_CELLS);
  };
  return (tiles[kind] ??= equalise(new Float32Array(TILE_SIDE ** 2).map(valueAt)));
}
