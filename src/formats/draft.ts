/** What the converters share. */
import { type Layer, layerParam } from '../effect/schema/document.ts';
import type { Pair } from '../math/scalar.ts';
import type { Sizing } from './images/stand-ins.ts';
import type { Treatment } from './images/treatments.ts';
import type { Warn } from './report.ts';

/** An image that a converted layer draws with. */
export interface TextureRequest {
  name: string;
  sizing: Sizing;
  /** For a stand-in. */
  size: Pair;
  /** The file's own copy: Base64 text or bytes, perhaps compressed. */
  embedded?: unknown;
  treatment?: Treatment;
}

/** A converted layer. Its `look.size` is for an image of 1 × 1 pixels, until `placeImages` puts the real ones in. */
export interface Draft {
  layer: Layer;
  textures: TextureRequest[];
}

/** A cap above this is taken to mean "no cap" where the emission cannot reach it, since `capacity` allocates. */
const LARGEST_IDLE_CAP = 100_000;

export function blankLayer(): Layer {
  return structuredClone(layerParam.default);
}

export function capacityFor(cap: number, mostAlive: number): Layer['capacity'] {
  return cap > LARGEST_IDLE_CAP && mostAlive < cap ? 'auto' : cap;
}

/** Particles that draw a life of 0 or less die at birth: the range that is left, and the share that gets it. */
export function positiveLife([min, max]: Pair, warn: Warn): { life: Pair; share: number } {
  if (max <= 0) {
    warn('The lifetime is 0, so no particle is ever seen, as in the original. Raise life to see the effect.');
    return { life: [0, 0], share: 1 };
  }
  return min >= 0 ? { life: [min, max], share: 1 } : { life: [0, max], share: max / (max - min) };
}

export function shift([min, max]: Pair, by: number): Pair {
  return [min + by, max + by];
}

/** A range of directions, moved by whole turns so that it reads well. */
export function tidyAngles([min, max]: Pair): Pair {
  if (max - min > 0 && (max - min) % 360 === 0) return [0, 360];
  return shift([min, max], -360 * Math.floor((min + max) / 720));
}
