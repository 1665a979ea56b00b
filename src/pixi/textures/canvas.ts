import { DOMAdapter } from 'pixi.js';

export type Painter = CanvasRenderingContext2D;

/** A part of an image or a canvas. */
export interface Picture {
  image: CanvasImageSource;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A canvas that is drawn on the CPU: it is small, painted once, and often read back. */
export function createPainter(width: number, height: number): Painter {
  const painter = DOMAdapter.get().createCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!painter) throw new Error(`The browser could not make a ${width} × ${height} canvas.`);
  return painter as Painter;
}
