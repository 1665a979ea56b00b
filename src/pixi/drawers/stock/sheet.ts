/** Pictures as Pixi's own textures. */
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Atlas } from '../../../draw/textures/atlas.ts';
import { type Canvas, createPainter, paintWithMargins } from '../../../draw/textures/canvas.ts';
import { LIMITS } from '../../../effect/limits.ts';

/** A pixel on each side repeats the picture's edge, which is as far as smoothing reaches without mipmaps. */
const GUTTERS = [1, 1, 1, 1];

export class Sheet {
  /** Each picture at its full size. */
  readonly textures: Texture[];
  /** Each picture, and then any smaller copies of it, each half the last. */
  private readonly levels: Texture[][];

  constructor(levels: Texture[][]) {
    this.levels = levels;
    this.textures = levels.map(([full]) => full);
  }

  /** The copy of a picture that is nearest to a size on the screen. */
  textureFor(picture: number, width: number, height: number): Texture {
    const levels = this.levels[picture];
    if (levels.length === 1) return levels[0];
    const { frame } = levels[0];
    const shrink = Math.max(frame.width / Math.abs(width), frame.height / Math.abs(height));
    const level = 31 - Math.clz32(Math.min(shrink * Math.SQRT2, 1 << (levels.length - 1)));
    return levels[Math.max(0, level)];
  }

  destroy(): void {
    const sources = new Set(this.textures.map(({ source }) => source));
    for (const texture of this.levels.flat()) texture.destroy();
    for (const source of sources) {
      // Pixi's shared particle shader holds the last source until its next draw, and would warn of its end.
      source.removeAllListeners('change').style.removeAllListeners('change');
      source.destroy();
    }
  }
}

function sourceOf(resource: Canvas, isCrisp: boolean, autoGenerateMipmaps: boolean): CanvasSource {
  return new CanvasSource({ resource, resolution: 1, autoGenerateMipmaps, scaleMode: isCrisp ? 'nearest' : 'linear' });
}

/** A source for each picture. Pixi's canvas renderer tints only a picture that starts at its source's corner. */
export function looseSheet(cells: Canvas[], isCrisp: boolean): Sheet {
  return new Sheet(cells.map((cell) => [new Texture({ source: sourceOf(cell, isCrisp, !isCrisp) })]));
}

function resized(canvas: Canvas, scale: number, isCrisp: boolean): Canvas {
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const painter = createPainter(width, height);
  painter.imageSmoothingEnabled = !isCrisp;
  painter.drawImage(canvas, 0, 0, width, height);
  return painter.canvas;
}

function withSmallerCopies(canvas: Canvas): Canvas[] {
  return canvas.width * canvas.height > 1 ? [canvas, ...withSmallerCopies(resized(canvas, 0.5, false))] : [canvas];
}

/** Lays canvases out in rows, tallest first, with room for their gutters. */
function layOut(canvases: Canvas[]): { places: Map<Canvas, Rectangle>; width: number; height: number } {
  const area = canvases.reduce((sum, { width, height }) => sum + (width + 2) * (height + 2), 0);
  const widest = canvases.reduce((most, { width }) => Math.max(most, width + 2), 0);
  const width = Math.ceil(Math.sqrt(area) / widest) * widest;
  const places = new Map<Canvas, Rectangle>();
  let [x, y, height] = [0, 0, 0];
  for (const canvas of [...canvases].sort((a, b) => b.height - a.height)) {
    if (x + canvas.width + 2 > width) [x, y] = [0, height];
    places.set(canvas, new Rectangle(x + 1, y + 1, canvas.width, canvas.height));
    x += canvas.width + 2;
    height = Math.max(height, y + canvas.height + 2);
  }
  return { places, width, height };
}

/**
 * All pictures in one source, as a `ParticleContainer` needs. Its mipmaps would mix neighbours across any gutter, and
 * WebGL1 cannot be kept from the smallest. So it has none, and holds smaller copies of each picture instead.
 */
export function packedSheet(cells: Canvas[], isCrisp: boolean): Sheet {
  if (cells.length === 1) return looseSheet(cells, isCrisp);
  const levels = cells.map((cell) => (isCrisp ? [cell] : withSmallerCopies(cell)));
  const { places, width, height } = layOut(levels.flat());
  const excess = Math.max(width, height) / LIMITS.imageSide;
  if (excess > 1) {
    const smaller = cells.map((cell) => resized(cell, 0.95 / excess, isCrisp));
    return packedSheet(smaller, isCrisp);
  }
  const painter = createPainter(width, height);
  for (const [canvas, { x, y }] of places) paintWithMargins(painter, canvas, x, y, GUTTERS);
  const source = sourceOf(painter.canvas, isCrisp, false);
  return new Sheet(levels.map((copies) => copies.map((copy) => new Texture({ source, frame: places.get(copy) }))));
}

/** An atlas's pictures in one source. The atlas owns it. */
export function sheetOf(atlas: Atlas): Sheet {
  return atlas.hold(Sheet, () => packedSheet(atlas.cells, atlas.isCrisp));
}
