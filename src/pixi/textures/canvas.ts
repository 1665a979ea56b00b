import { DOMAdapter, type Renderer } from 'pixi.js';

export type Painter = CanvasRenderingContext2D;

/** A part of an image or a canvas. */
export interface Picture {
  image: CanvasImageSource;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Pixel art, which is enlarged without smoothing. */
  isCrisp?: boolean;
  /** Where set, the image is blank until this has been called. */
  readFrom?: (renderer: Renderer) => void;
}

/** A canvas that is drawn on the CPU: it is small, painted once, and often read back. */
export function createPainter(width: number, height: number): Painter {
  const painter = DOMAdapter.get().createCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!painter) throw new Error(`The browser could not make a ${width} × ${height} canvas.`);
  return painter as Painter;
}

/** A plain square needs no detail, and one texel is the quickest to sample. */
export function paintSquare(): Picture {
  const painter = createPainter(1, 1);
  painter.fillStyle = '#fff';
  painter.fillRect(0, 0, 1, 1);
  return { image: painter.canvas, x: 0, y: 0, width: 1, height: 1 };
}
