import type { Pair } from '../../math/scalar.ts';

export type Painter = CanvasRenderingContext2D;
export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** A part of an image or a canvas. */
export interface Picture {
  image: CanvasImageSource;
  x: number;
  y: number;
  width: number;
  height: number;
  /** As large as a Sprite would draw it, where that is not `width` and `height`. */
  size?: Pair;
  anchor?: Pair;
  isText?: boolean;
  /** Pixel art, which is enlarged without smoothing. */
  isCrisp?: boolean;
  /** Where set, the image is blank until this has been called. */
  readFrom?(renderer: object): void;
}

/** Defaults that a host such as Pixi may replace with its own. */
export const platform = {
  createCanvas: (width: number, height: number): Canvas =>
    globalThis.document
      ? Object.assign(document.createElement('canvas'), { width, height })
      : new OffscreenCanvas(width, height),
  /** Whether images are drawn without smoothing, unless a look says otherwise. */
  isCrispByDefault: (): boolean => false,
};

/** A canvas that is drawn on the CPU: it is small, painted once, and often read back. */
export function createPainter(width: number, height: number): Painter {
  const painter = platform.createCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!painter) throw new Error(`The browser could not make a ${width} × ${height} canvas.`);
  return painter as Painter;
}

/** Paints a canvas at (x, y), and repeats its outermost pixels over margins of [left, top, right, bottom]. */
export function paintWithMargins(painter: Painter, canvas: Canvas, x: number, y: number, margins: number[]): void {
  const spans = (at: number, side: number, before: number, after: number): number[][] =>
    [
      [0, 1, at - before, before],
      [0, side, at, side],
      [side - 1, 1, at + side, after],
    ].filter((span) => span[3] > 0);
  painter.imageSmoothingEnabled = false;
  for (const [fromX, width, toX, toWidth] of spans(x, canvas.width, margins[0], margins[2]))
    for (const [fromY, height, toY, toHeight] of spans(y, canvas.height, margins[1], margins[3]))
      painter.drawImage(canvas, fromX, fromY, width, height, toX, toY, toWidth, toHeight);
}

/** A plain square needs no detail, and one texel is the quickest to sample. */
export function paintSquare(): Picture {
  const painter = createPainter(1, 1);
  painter.fillStyle = '#fff';
  painter.fillRect(0, 0, 1, 1);
  return { image: painter.canvas, x: 0, y: 0, width: 1, height: 1 };
}
