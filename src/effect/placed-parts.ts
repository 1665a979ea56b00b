import type { Pair } from '../math/scalar.ts';
import type { Layer } from './schema/document.ts';

/** The parts of a layer that have a place in the world. */
export function placedParts({ emit, target, forces, obstacles }: Layer): { position: Pair }[] {
  return [emit, ...(target === 'none' ? [] : [target]), ...forces, ...obstacles];
}
