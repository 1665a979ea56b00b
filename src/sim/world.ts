import type { Effect, Shape } from '../effect/schema/document.ts';

/** The opaque pixels of an image or a text. */
export interface Mask {
  width: number;
  height: number;
  /** Indices, row by row. */
  pixels: Uint32Array;
}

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
  /** False runs the TypeScript twin at any count, for comparisons. */
  allowsSimd = true;
  /** Reading a layer that is on the GPU copies its particles and leaves it there, rather than recall it. */
  readsByCopy = false;
  /** Someone outside listens for impacts. */
  wantsImpacts = false;
  /** Supplied by a view, which has a canvas. */
  findMask: ((shape: MaskShape, effect: Effect) => Mask | undefined) | undefined = undefined;
}
