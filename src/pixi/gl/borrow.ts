/**
 * Raw GL calls between Pixi's own. What they disturb is put back from Pixi's records of it, since asking GL is a round
 * trip to another process in Safari. Pixi's `resetState` would not do: a host may update an effect in mid-frame.
 */
import type { Rectangle, WebGLRenderer } from 'pixi.js';

/** These are private to Pixi. Where a version lacks one, GL is asked instead. */
interface TextureRecords {
  _activeTextureLocation?: number;
  _premultiplyAlpha?: boolean;
}

interface TargetRecords {
  _boundFramebuffer?: WebGLFramebuffer | null;
  _viewPortCache?: Rectangle;
}

/** `work` may use any program, vertex array and array texture. */
export function borrowGl(renderer: WebGLRenderer, work: () => void): void {
  const { gl } = renderer;
  const records = renderer.texture as unknown as TextureRecords;
  const unit = records._activeTextureLocation ?? gl.getParameter(gl.ACTIVE_TEXTURE) - gl.TEXTURE0;
  const premultiplies = records._premultiplyAlpha ?? gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
  renderer.shader.resetState();
  renderer.geometry.resetState();
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  try {
    work();
  } finally {
    if (unit >= 0) gl.activeTexture(gl.TEXTURE0 + unit);
    if (premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }
}

/** As `borrowGl`, for work that also binds a framebuffer of its own and sets the viewport. */
export function borrowTarget(renderer: WebGLRenderer, work: () => void): void {
  const { gl } = renderer;
  const records = renderer.renderTarget.adaptor as unknown as TargetRecords;
  const framebuffer =
    '_boundFramebuffer' in records ? records._boundFramebuffer : gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const known = records._viewPortCache;
  const [x, y, width, height] = known
    ? [known.x, known.y, known.width, known.height]
    : (gl.getParameter(gl.VIEWPORT) ?? []);
  try {
    borrowGl(renderer, work);
  } finally {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer ?? null);
    gl.viewport(x, y, width, height);
  }
}
