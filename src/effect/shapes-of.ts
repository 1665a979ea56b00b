import type { Layer, Shape } from './schema/document.ts';

export type MaskShape = Extract<Shape, { type: 'image' | 'text' }>;

/** It is made of pixels, which only a view can supply. */
export const isMaskShape = (shape: Shape): shape is MaskShape => shape.type === 'image' || shape.type === 'text';

/** A layer's shapes, each with the key of the group that holds it. */
export function shapesOf({ emit, target }: Layer): { owner: 'emit' | 'target'; shape: Shape }[] {
  const own = [{ owner: 'emit', shape: emit.shape } as const];
  return target === 'none' ? own : [...own, { owner: 'target', shape: target.shape }];
}
