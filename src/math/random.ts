/**
 * Counter-based random numbers: each is a hash of (seed, particle, stream), so nothing is stored
 * and any of them can be drawn again later, in any order, on the CPU or in a shader.
 */
import { float, type Int } from './kernel-language.ts';

/** One independent random number per particle for each purpose. The values are part of every seeded result. */
export const Stream = {
  life: 1,
  /** Shared by size, body radius and mass, so that what looks bigger is bigger. */
  bulk: 2,
  rotation: 3,
  spin: 4,
  variant: 5,
  palette: 6,
  phase: 7,
  endRotation: 8,
  startScale: 9,
  endScale: 10,
  startColor: 11,
  endColor: 12,
  placeA: 13,
  placeB: 14,
  placeC: 15,
  speed: 16,
  angle: 17,
  velocityX: 18,
  velocityY: 19,
  age: 20,
  jitter: 21,
  scatterX: 22,
  scatterY: 23,
  chance: 24,
  radial: 25,
  tangential: 26,
  orbitSpeed: 27,
  orbitRadius: 28,
  turbulence: 29,
  contact: 30,
  tumble: 31,
  sway: 32,
  rebirth: 33,
  flip: 50,
  pattern: 51,
  /** Each of these takes the next number too. */
  sizePulse: 70,
  alphaPulse: 72,
} as const;

/** 2^32 / golden ratio: its multiples lie as far apart as possible, so streams do not overlap. */
export const GOLDEN_STRIDE = 0x9e3779b9;

/** Mixes 32 bits. The shifts and multipliers are those of Chris Wellons's "lowbias32". */
export function hash(value: Int): Int {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

export function streamSeed(seed: Int, stream: Int): Int {
  return (seed + Math.imul(stream, GOLDEN_STRIDE)) | 0;
}

/** A seed for the `index`th thing inside another: a layer of an effect, or a tick of a layer. */
export function childSeed(seed: Int, index: Int): Int {
  return hash((hash(seed) + index + 1) | 0);
}

/** Uniform in [0, 1), with the 24 bits that a Float32 holds exactly. */
export function random(seedOfStream: Int, id: Int): number {
  return unitOf(hash((seedOfStream + id) | 0));
}

/** The upper 24 of some random bits, as a number in [0, 1). */
export function unitOf(bits: Int): number {
  return float(bits >>> 8) / 0x1000000;
}
