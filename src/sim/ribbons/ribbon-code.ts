/** All that the rest of the engine calls for a layer with ribbons. See `optional-code.ts`. */
import type { LayerState } from '../layer.ts';
import { updateTails } from './follow-tails.ts';
import { updateStrips } from './thread-strips.ts';

export { beginTails, endTail, updateTails } from './follow-tails.ts';
export { Strips } from './strips.ts';
export { Tails } from './tails.ts';
export { leadEmitter, leadTrail, ownLead, placedLead, thread, tieOn } from './thread-strips.ts';

/** Call it after each round of births. */
export function updateRibbons(layer: LayerState, isBetweenTicks: boolean): void {
  if (layer.tails) updateTails(layer, layer.tails, isBetweenTicks);
  if (layer.strips) updateStrips(layer, layer.strips, isBetweenTicks);
}
