/** What both of Pixi's config formats say about a particle, in one form. */
import type { Look } from '../../effect/schema/document.ts';
import type { Curve } from '../../math/curve.ts';
import type { Pair } from '../../math/scalar.ts';
import type { Art } from './art.ts';

export type Spawn =
  | { type: 'point' }
  | { type: 'rect'; corner: Pair; size: Pair }
  | { type: 'torus'; centre: Pair; radius: Pair; turnsOutward: boolean }
  | { type: 'chain'; paths: Pair[][] }
  | { type: 'burst'; start: number; spacing: number; distance: number };

export type Movement =
  | { type: 'accelerate'; speed: Pair; acceleration: Pair; maxSpeed: number }
  /** `factor` scales the whole speed curve. A `path` is a formula, as text or code. */
  | { type: 'curve'; speed: Curve; factor: Pair; path?: unknown };

export interface Traits {
  spawn: Spawn;
  movement: Movement;
  /** The launch direction, which is also the sprite's angle. */
  heading: Pair;
  /** The sprite follows its velocity, or starts at this angle whatever its heading. */
  facing: 'launch' | 'velocity' | number;
  spin: Pair;
  spinAcceleration: number;
  look: Partial<Look>;
  art: Art;
}

export const STILL = { type: 'accelerate', speed: [0, 0], acceleration: [0, 0], maxSpeed: 0 } satisfies Movement;
