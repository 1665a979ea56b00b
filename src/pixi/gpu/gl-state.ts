/** The texture units that the passes use. */
export const UNITS = 4;

/**
 * Runs raw GL calls and puts back what they disturb. Pixi's own `resetState` would not do: a host may
 * update an effect in the middle of a frame. Browsers answer all of these queries without waiting for the GPU.
 */
export function borrowGl(gl: WebGL2RenderingContext, work: () => void): void {
  const drawBuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
  const readBuffer = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING);
  const viewport: Int32Array | null = gl.getParameter(gl.VIEWPORT);
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE);
  const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
  // A lost context answers null to everything.
  if (!viewport) return;
  const enabled = [gl.BLEND, gl.SCISSOR_TEST, gl.CULL_FACE].filter((feature) => gl.isEnabled(feature));
  const textures: (WebGLTexture | null)[] = [];
  for (let unit = 0; unit < UNITS; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    textures.push(gl.getParameter(gl.TEXTURE_BINDING_2D));
  }

  for (const feature of enabled) gl.disable(feature);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindVertexArray(null);
  try {
    work();
  } finally {
    for (let unit = 0; unit < UNITS; unit++) bindTexture(gl, unit, textures[unit]);
    for (const feature of enabled) gl.enable(feature);
    gl.activeTexture(activeUnit);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, drawBuffer);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, readBuffer);
    gl.useProgram(program);
    gl.bindVertexArray(vertexArray);
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  }
}

export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture | null): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}
