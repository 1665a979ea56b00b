import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';

/** A layer of a document, with its `emit.position` measured from the origin. */
interface LocalLayer {
  emit?: { position?: number[]; [key: string]: unknown };
  [key: string]: unknown;
}

/**
 * An effect whose origin is the middle of its world. The layers come from a function so that a call marked as pure has
 * nothing in its arguments that a bundler must keep.
 */
export function gamePreset(name: string, size: number[], listLayers: () => LocalLayer[]): Effect {
  const origin = size.map((side) => side / 2);
  const layers = listLayers().map(({ emit, ...layer }) => ({
    ...layer,
    emit: emit && { ...emit, position: origin.map((middle, axis) => middle + (emit.position?.[axis] ?? 0)) },
  }));
  return parseEffect({ version: 1, name, size, origin, layers });
}
