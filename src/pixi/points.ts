/** Many small particles are quicker to draw as points than as quads. */
import type { Matrix, WebGLRenderer } from 'pixi.js';
import pointsFragment from '../../shaders/points.frag?raw';
import points from '../../shaders/points.glsl?raw';
import specksFragment from '../../shaders/specks.frag?raw';
import specks from '../../shaders/specks.glsl?raw';
import type { Look } from '../effect/schema/document.ts';
import type { Primitive } from './row-geometry.ts';

/** Device pixels. Past this, the corners that a point wastes around a turned quad cost more than its vertices save. */
const LARGEST_POINT = 10;
/** Device pixels: the diagonal of a square of just over two. */
const LARGEST_SPECK = 3;

/** The end of the vertex shader, and the fragment shader. */
export const SHADERS: Partial<Record<Primitive, string[]>> = {
  points: [points, pointsFragment],
  specks: [specks, specksFragment],
};

/** Points for small particles, specks for tiny square ones, and quads otherwise. `toClip` leads from the layer to clip space. */
export function choosePrimitive(renderer: WebGLRenderer, toClip: Matrix, look: Look, diagonal: number): Primitive {
  const { viewport, renderTarget } = renderer.renderTarget;
  // Multisampling smooths a triangle's edges, but not those that a fragment shader cuts.
  if (renderTarget.colorTexture.antialias) return 'quads';
  const { a, b, c, d } = toClip;
  const zoomX = (Math.sqrt(a * a + c * c) * viewport.width) / 2;
  const zoomY = (Math.sqrt(b * b + d * d) * viewport.height) / 2;
  const pixels = diagonal * Math.max(zoomX, zoomY);
  if (pixels <= LARGEST_SPECK && look.size[0] === look.size[1]) return 'specks';
  return pixels <= LARGEST_POINT ? 'points' : 'quads';
}
