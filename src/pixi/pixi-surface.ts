/**
 * Raw GL calls between Pixi's own. What they disturb is put back from Pixi's records of it, since asking GL is a round
 * trip to another process in Safari. Pixi's `resetState` would not do: a host may update an effect in mid-frame.
 */
import { type Rectangle, State, type WebGLRenderer } from 'pixi.js';
import type { Surface } from '../draw/surface.ts';

/** These are private to Pixi. Where a version lacks one, GL is asked instead. */
interface TextureRecords {
  _activeTextureLocation?: number;
  _premultiplyAlpha?: boolean;
}

interface TargetRecords {
  _boundFramebuffer?: WebGLFramebuffer | null;
  _viewPortCache?: Rectangle;
}

const NO_BLENDING = Object.assign(State.for2d(), { blend: false });
const surfaces = new WeakMap<WebGLRenderer, Surface>();

export function surfaceOf(renderer: WebGLRenderer): Surface {
  const surface = surfaces.get(renderer) ?? {
    get gl(): Surface['gl'] {
      return renderer.gl ?? null;
    },
    borrow: (work): void => borrowGl(renderer, work),
    borrowTarget: (work): void => borrowTarget(renderer, work),
  };
  surfaces.set(renderer, surface);
  return surface;
}

function borrowGl(renderer: WebGLRenderer, work: () => void): void {
  const { gl } = renderer;
  const records = renderer.texture as unknown as TextureRecords;
  const unit = records._activeTextureLocation ?? gl.getParameter(gl.ACTIVE_TEXTURE) - gl.TEXTURE0;
  const premultiplies = records._premultiplyAlpha ?? gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
  if (premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  try {
    work();
  } finally {
    renderer.shader.resetState();
    // This also unbinds the vertex array, to which Pixi would bind the next index buffer that it uploads.
    renderer.geometry.resetState();
    if (unit >= 0) gl.activeTexture(gl.TEXTURE0 + unit);
    if (premultiplies) gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }
}

function borrowTarget(renderer: WebGLRenderer, work: () => void): void {
  const { gl } = renderer;
  renderer.state.forceState(NO_BLENDING);
  gl.disable(gl.SCISSOR_TEST);
  const records = renderer.renderTarget.adaptor as unknown as TargetRecords;
  const framebuffer =
    '_boundFramebuffer' in records ? records._boundFramebuffer : gl.getParameter(gl.FRAMEBUFFER_BINDING);
  const known = records._viewPortCache;
  const [x, y, width, height] = known
    ? [known.x, known.y, known.width, known.height]
    : (gl.getParameter(gl.VIEWPORT) ?? []);
  try {
    // Between frames, another library on the same context may have left anything here.
    borrowGl(renderer, () => {
      gl.bindVertexArray(null);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      work();
    });
  } finally {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer ?? null);
    gl.viewport(x, y, width, height);
  }
}
