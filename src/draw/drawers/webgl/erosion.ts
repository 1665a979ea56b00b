/** Erosion in a fragment shader. `stock/erosion.ts` bakes the same. */
import type { Erosion } from '../../../effect/plan/look.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import { noiseTile, TILE_CELLS, TILE_SIDE } from '../../textures/noise.ts';

/** The texture unit of `uNoise`. */
export const NOISE_UNIT = 3;

/**
 * `burnOf` gives the shares of a point that are the picture's own and the edge's. The picture's sides run from 0 to 1,
 * `burn` is the pose's `erosion` and `pattern`, and `proportions` keeps holes round in a picture that is not square.
 * The front starts far enough below 0 that a whole particle has no edge.
 */
export const BURN_OF = `
uniform sampler2DArray uNoise;
uniform vec4 uErosion;
vec2 burnOf(vec2 at, vec2 burn, vec2 proportions) {
  float noise = texture(uNoise, vec3(at * proportions * uErosion.x + fract(burn.y * vec2(1.0, 256.0)), 0.0)).x;
  vec2 away = at * 2.0 - 1.0;
  float level = mix(noise, max(1.0 - dot(away, away), 0.0), uErosion.y);
  float blur = max(uErosion.z, fwidth(level)) + 1e-4;
  float depth = level - mix(-uErosion.w - blur, 1.0, burn.x);
  vec2 kept = clamp(vec2(depth - uErosion.w, depth) / blur, 0.0, 1.0);
  return vec2(kept.x, kept.y - kept.x);
}
vec2 burnOf(vec2 at, vec2 burn) { return burnOf(at, burn, vec2(1.0)); }`;

const textures = new WeakMap<GlContext, Partial<Record<Erosion['noise'], ArrayTexture>>>();

function uploadNoise(gl: WebGL2RenderingContext, kind: Erosion['noise']): ArrayTexture {
  const texels = { internal: gl.R16F, format: gl.RED, type: gl.FLOAT, filter: gl.LINEAR };
  const texture = new ArrayTexture(gl, NOISE_UNIT, texels, TILE_SIDE, TILE_SIDE);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D_ARRAY, wrap, gl.REPEAT);
  texture.write(0, 0, TILE_SIDE, noiseTile(kind));
  return texture;
}

/** For a program that is in use and has `BURN_OF`. Call it inside `Surface.borrow`. */
export function bindErosion(context: GlContext, erosion: Erosion, program: Program): void {
  const { noise, grain, inward, softness, edgeWidth } = erosion;
  const known = textures.get(context) ?? {};
  textures.set(context, known);
  (known[noise] ??= uploadNoise(context.gl, noise)).bind();
  context.gl.uniform4f(program.locate('uErosion'), grain / TILE_CELLS, inward, softness, edgeWidth);
}
