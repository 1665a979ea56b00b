import type { GlContext } from '../../gl/context.ts';

/**
 * The most particles in one instance. Software renderers pay for each instance, so one particle to an instance
 * is ten times slower there; a row this long makes that cost vanish and still fits 16-bit indices.
 */
export const ROW_LENGTH = 2048;

/** Binds the one row of quads that every layer draws. It has only indices: a vertex's number says which corner it is. */
export function bindRows(context: GlContext): void {
  const { gl } = context;
  if (context.rows) return gl.bindVertexArray(context.rows);
  context.rows = gl.createVertexArray();
  gl.bindVertexArray(context.rows);
  const corners = [0, 1, 3, 0, 3, 2];
  const indices = Uint16Array.from({ length: ROW_LENGTH * 6 }, (_, at) => Math.floor(at / 6) * 4 + corners[at % 6]);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
}

/** Rows are of equal length, so at most one spare quad is drawn for each, and a small layer draws a short one. */
export function quadsPerRow(quads: number): number {
  return Math.ceil(quads / Math.ceil(quads / ROW_LENGTH));
}

/** One instanced call. A vertex's quad is `gl_InstanceID * quadsPerRow(quads) + (gl_VertexID >> 2)`: hide the spare ones. */
export function drawQuads(context: GlContext, quads: number): void {
  const { gl } = context;
  bindRows(context);
  gl.drawElementsInstanced(gl.TRIANGLES, quadsPerRow(quads) * 6, gl.UNSIGNED_SHORT, 0, Math.ceil(quads / ROW_LENGTH));
}
