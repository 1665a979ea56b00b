import { emitsAtRest } from '../effect/emits.ts';
import type { Effect } from '../effect/schema/document.ts';

export const FITS = ['auto', 'contain', 'cover', 'fill', 'none', 'resize'] as const;
export type Fit = (typeof FITS)[number];

/** The world's size, and the way from its pixels to the element's. */
export interface WorldFit {
  width: number;
  height: number;
  scaleX: number;
  scaleY: number;
  x: number;
  y: number;
}

/** Weather and the like: every layer that emits at rest stretches with the world. */
export function fillsAnyShape({ layers }: Effect): boolean {
  // The fit must not change as an input is turned, so a layer counts if one could make it emit.
  const emitting = layers.filter(
    (layer) => emitsAtRest(layer) || layer.bindings.some(({ path }) => /^emit\.(rate|burst|count)$/.test(path)),
  );
  return emitting.length > 0 && emitting.every(({ emit }) => emit.stretch);
}

export function fitWorld(effect: Effect, fit: Fit, boxWidth: number, boxHeight: number): WorldFit {
  const [width, height] = effect.size;
  const [ratioX, ratioY] = [boxWidth / width, boxHeight / height];
  const keepsPixels = fit === 'resize' || (fit === 'auto' && effect.fillsBox);
  if (keepsPixels || (fit === 'auto' && fillsAnyShape(effect))) {
    // Under `auto` the world keeps its area, so that snow is as dense in a card as on a wall.
    const scale = keepsPixels ? 1 : Math.sqrt(ratioX * ratioY);
    return { width: boxWidth / scale, height: boxHeight / scale, scaleX: scale, scaleY: scale, x: 0, y: 0 };
  }
  const scale = fit === 'none' ? 1 : fit === 'cover' ? Math.max(ratioX, ratioY) : Math.min(ratioX, ratioY);
  const [scaleX, scaleY] = fit === 'fill' ? [ratioX, ratioY] : [scale, scale];
  return { width, height, scaleX, scaleY, x: (boxWidth - width * scaleX) / 2, y: (boxHeight - height * scaleY) / 2 };
}
