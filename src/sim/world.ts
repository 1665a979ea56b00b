import type { Effect, Shape } from '../effect/schema/document.ts';

/** The opaque pixels of an image or a text. */
export interface Mask {
  width: number;
  height: number;
  /** Indices, row by row. */
  pixels: Float32Array;
}

/** Stands for the pixels of an image that has not arrived. It has none, so nothing is born in the wrong place. */
export const LOADING_MASK: Mask = { width: 1, height: 1, pixels: new Float32Array(0) };

export type MaskShape = Extract<Shape, { type: 'image' | 'text' }>;

/** What all layers of a simulation share. */
export class World {
  width = 0;
  height = 0;
  /** The world's size over the document's. */
  stretchX = 1;
  stretchY = 1;
  /** Ticks since the start; negative during prewarm. */
  tick = 0;
  /** The emitter's offset at the end of this tick, and how far it moved in it. */
  offsetX = 0;
  offsetY = 0;
  movedX = 0;
  movedY = 0;
  hasPointer = false;
  pointerX = 0;
  pointerY = 0;
  /** False runs the kernels as JavaScript, for comparisons. */
  allowsSimd = true;
  /** Reading a layer that is on the GPU copies its particles and leaves it there, rather than recall it. */
  readsByCopy = false;
  /** Someone outside listens for impacts. */
  wantsImpacts = false;
  /** Work done since the start, in the units of `effect/workload.ts`. */
  work = 0;
  /** Supplied by a view, which has a canvas. */
  findMask: ((shape: MaskShape, effect: Effect) => Mask | undefined) | undefined = undefined;
}
