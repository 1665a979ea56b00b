/** What an effect does with the pointer. */
import type { Layer } from './schema/document.ts';

const isOn = (reaction: 'none' | { on: string }, gesture: string): boolean =>
  reaction !== 'none' && reaction.on === gesture;

/** The pointer changes how its particles move. */
export function isMovedByPointer({ forces, repel }: Layer): boolean {
  return forces.some((force) => force.followPointer) || isOn(repel, 'hover');
}

/** The pointer changes what it draws, and nothing of its state. */
export function showsPointer({ look: { links, swell } }: Layer): boolean {
  return (links !== 'none' && links.pointer.distance > 0) || isOn(swell, 'hover');
}

export function usesPointer(layer: Layer): boolean {
  return isMovedByPointer(layer) || showsPointer(layer);
}

export function answersClicks({ emit, repel, look }: Layer): boolean {
  return emit.perClick > 0 || isOn(repel, 'click') || isOn(look.swell, 'click');
}
