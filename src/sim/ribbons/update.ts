import type { LayerState } from '../layer.ts';
import { updateTails } from './follow-tails.ts';
import { updateStrips } from './thread-strips.ts';

/** Call it after each round of births. */
export function updateRibbons(layer: LayerState, isBetweenTicks: boolean): void {
  if (layer.tails) updateTails(layer, layer.tails, isBetweenTicks);
  if (layer.strips) updateStrips(layer, layer.strips, isBetweenTicks);
}
