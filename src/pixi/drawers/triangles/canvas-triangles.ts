/**
 * Draws `Triangles` for Pixi's canvas renderer. A 2D canvas cannot blend colours across a triangle, and leaves a seam
 * between two, so they are filled here, pixel by pixel, and handed over as one picture.
 */
import { type CanvasRenderer, type Container, Matrix } from 'pixi.js';
import { type Triangles, VERTEX_WORDS, Vertex } from '../../../draw/drawers/ribbons/triangles.ts';
import type { Atlas } from '../../../draw/textures/atlas.ts';
import { createPainter, type Painter } from '../../../draw/textures/canvas.ts';
import { Raster, type Texels, texelsOf } from './raster.ts';

/** Scratch that every layer uses in turn. */
const raster = new Raster();
let painter: Painter | undefined;

export class CanvasTriangles {
  private readonly renderer: CanvasRenderer;
  private readonly container: Container;
  private pictures: { atlas: Atlas; texels: Texels[] } | undefined;

  constructor(renderer: CanvasRenderer, container: Container) {
    this.renderer = renderer;
    this.container = container;
  }

  /** It changes the vertices' places to the target's pixels. */
  draw(triangles: Triangles, atlas: Atlas): void {
    if (triangles.indexCount === 0) return;
    const { canvasContext, globalUniforms } = this.renderer;
    const { groupTransform, groupBlendMode, groupColorAlpha } = this.container;
    const target = canvasContext.activeContext as unknown as Painter;
    if (this.pictures?.atlas !== atlas)
      this.pictures = { atlas, texels: atlas.cells.map((cell) => texelsOf(cell, atlas.isCrisp)) };
    // Pixi keeps a record of the mode, which a restore would make wrong.
    canvasContext.setBlendMode(groupBlendMode);
    target.save();
    canvasContext.setContextTransform(groupTransform, false);
    const { a, b, c, d, e, f } = target.getTransform();
    const [left, top, right, bottom] = toPixels(triangles, new Matrix(a, b, c, d, e, f), target.canvas);
    if (right > left && bottom > top) {
      raster.begin(left, top, right - left, bottom - top);
      raster.fill(triangles, this.pictures.texels, groupBlendMode === 'add');
      const image = raster.finish([groupColorAlpha, globalUniforms.globalUniformData.worldColor]);
      if (!painter || painter.canvas.width < image.width || painter.canvas.height < image.height)
        painter = createPainter(target.canvas.width, target.canvas.height);
      painter.putImageData(image, 0, 0);
      target.resetTransform();
      target.globalAlpha = 1;
      target.drawImage(painter.canvas, 0, 0, image.width, image.height, left, top, image.width, image.height);
    }
    target.restore();
  }

  releaseAtlas(): void {
    this.pictures = undefined;
  }

  destroy(): void {
    this.releaseAtlas();
  }
}

/** Returns the part of the target that they cover: left, top, right and bottom. */
function toPixels(
  { floats, vertexCount }: Triangles,
  { a, b, c, d, tx, ty }: Matrix,
  { width, height }: { width: number; height: number },
): number[] {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < vertexCount * VERTEX_WORDS; at += VERTEX_WORDS) {
    const x = a * floats[at + Vertex.x] + c * floats[at + Vertex.y] + tx;
    const y = b * floats[at + Vertex.x] + d * floats[at + Vertex.y] + ty;
    floats[at + Vertex.x] = x;
    floats[at + Vertex.y] = y;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [
    Math.max(0, Math.floor(left)),
    Math.max(0, Math.floor(top)),
    Math.min(width, Math.ceil(right)),
    Math.min(height, Math.ceil(bottom)),
  ];
}
