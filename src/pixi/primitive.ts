import type { Matrix, WebGLRenderer } from 'pixi.js';
import type { Look } from '../effect/schema/document.ts';
import type { Primitive } from './row-geometry.ts';

/** Device pixels. Past this, the corners that a point wastes around a turned quad cost more than its vertices save. */
const LARGEST_POINT = 10;
/** Device pixels: the diagonal of a square of just over two. */
const LARGEST_SPECK = 3;
/** Below this many particles there is nothing to save, and one program fewer to compile. */
const POINTS_FROM = 1000;

/** The most that scale, variation and the size factor can enlarge a particle by. */
export function largestScale({ scale, vary, sizeFactor }: Look): number {
  return (
    (Math.max(...scale.map((stop) => stop[1])) + Math.max(vary.startScale, vary.endScale)) * Math.max(...sizeFactor)
  );
}

/** The longest diagonal that a particle can have, in the layer's pixels. */
export function largestDiagonal(look: Look): number {
  return look.stretch > 0 ? Infinity : Math.hypot(...look.size) * largestScale(look);
}

/** Points for many small particles, specks for tiny square ones, and quads otherwise. `toClip` leads from the layer to clip space. */
export function choosePrimitive(
  renderer: WebGLRenderer,
  toClip: Matrix,
  look: Look,
  diagonal: number,
  count: number,
): Primitive {
  const { viewport, renderTarget } = renderer.renderTarget;
  // Multisampling smooths a triangle's edges, but not those that a fragment shader cuts.
  if (count < POINTS_FROM || renderTarget.colorTexture.antialias) return 'quads';
  const { a, b, c, d } = toClip;
  const zoomX = (Math.sqrt(a * a + c * c) * viewport.width) / 2;
  const zoomY = (Math.sqrt(b * b + d * d) * viewport.height) / 2;
  const pixels = diagonal * Math.max(zoomX, zoomY);
  if (pixels <= LARGEST_SPECK && look.size[0] === look.size[1]) return 'specks';
  return pixels <= LARGEST_POINT ? 'points' : 'quads';
}
