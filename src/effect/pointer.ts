/** What an effect does with the pointer. */
import type { Layer } from './schema/document.ts';

/** The pointer changes how its particles move. */
export function isMovedByPointer({ forces }: Layer): boolean {
  return forces.some((force) => force.followPointer);
}

/** The pointer changes what it draws, and nothing of its state. */
export function linksToPointer({ look: { links } }: Layer): boolean {
  return links !== 'none' && links.pointer.distance > 0;
}

export function usesPointer(layer: Layer): boolean {
  return isMovedByPointer(layer) || linksToPointer(layer);
}
