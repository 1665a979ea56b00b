import { Geometry } from 'pixi.js';

/**
 * The most quads in one instance. Software renderers pay for each instance, so one particle to an instance
 * is ten times slower there; a row this long makes that cost vanish and still fits 16-bit indices.
 */
export const QUADS_PER_ROW = 2048;

let shared: Geometry | undefined;

/** The one row of quads that every layer draws. */
export function rowGeometry(): Geometry {
  if (shared) return shared;
  const corners = new Float32Array(QUADS_PER_ROW * 12);
  const indices = new Uint16Array(QUADS_PER_ROW * 6);
  for (let quad = 0; quad < QUADS_PER_ROW; quad++) {
    corners.set([0, 0, quad, 1, 0, quad, 1, 1, quad, 0, 1, quad], quad * 12);
    indices.set(
      [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner),
      quad * 6,
    );
  }
  shared = new Geometry({ attributes: { aCorner: { buffer: corners, format: 'float32x3' } }, indexBuffer: indices });
  return shared;
}
