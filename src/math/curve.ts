import { lowBitsOf, type Table } from './kernel-language.ts';
import { lerp } from './scalar.ts';

const easings = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t,
  out: (t: number): number => t * (2 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
  step: (): number => 0,
};

export type Easing = keyof typeof easings;
export const EASINGS = Object.keys(easings) as Easing[];

/** A time from 0 to 1, the value there, and how it moves on to the next stop. */
export type Stop<Value> = [time: number, value: Value, easing?: Easing];
export type Curve = Stop<number>[];

/** Entries in a baked table. They include both ends. */
export const TABLE_SIZE = 256;

/** The value at `time`. Stops are in order; where two share a time, the curve jumps. */
export function sampleCurve(curve: Curve, time: number): number {
  let next = 0;
  while (next < curve.length && curve[next][0] <= time) next++;
  if (next === 0) return curve[0][1];
  if (next === curve.length) return curve[curve.length - 1][1];
  const start = curve[next - 1];
  const end = curve[next];
  return lerp(start[1], end[1], easings[start[2] ?? 'linear']((time - start[0]) / (end[0] - start[0])));
}

export function bakeCurve(curve: Curve, size: number = TABLE_SIZE): Float32Array {
  const table = new Float32Array(size);
  if (isConstant(curve)) return table.fill(curve[0][1]);
  for (let i = 0; i < size; i++) table[i] = sampleCurve(curve, i / (size - 1));
  return table;
}

/** Reads a baked table of `size` entries, a power of two, at a time from 0 to 1, between entries. */
export function readTable(table: Table, size: number, time: number): number {
  const place = Math.min(Math.max(time, 0), 1) * (size - 1);
  const below = Math.min(Math.floor(place), size - 2);
  const index = lowBitsOf(below) & (size - 1);
  return lerp(table[index], table[index + 1], place - below);
}

export function isConstant<Value>(stops: Stop<Value>[]): boolean {
  return stops.every((stop) => stop[1] === stops[0][1]);
}
