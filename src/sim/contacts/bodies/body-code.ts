/** All that the rest of the engine calls for a layer whose bodies collide. See `optional-code.ts`. */
import type { LayerState, OptionalCode } from '../../layer.ts';
import { collide } from './collide.ts';
import { unlistInOpenAir } from './open-air.ts';
import type { Passes } from './passes.ts';

export function bodyCode(passesFor: (layer: LayerState) => Passes): NonNullable<OptionalCode['bodies']> {
  return { collide: (layer) => collide(layer, passesFor(layer)), unlistInOpenAir };
}
