/** What the shaders for strips and for tails share. */

import { View } from '../../surface.ts';
import type { Atlas } from '../../textures/atlas.ts';
import { atlasCode } from '../webgl/atlas-texture.ts';
import { BURN_OF } from '../webgl/erosion.ts';

/**
 * `vStrip` has `u`, the distance from the middle of the strip, half of the width, and how far the point is into a round
 * cap. The fragment divides the distance by the width, so a picture stays straight where the strip tapers.
 */
const varyings = (way: 'in' | 'out', erodes: boolean): string => `
${way} vec4 vStrip;
${way} vec4 vColor;
flat ${way} vec3 vPicture;
${erodes ? `${way} vec2 vBurn; flat ${way} vec4 vEdge;` : ''}`;

/** For a vertex shader. `finish` takes a premultiplied colour, and `burn` an edge's that is not. */
export const ribbonOutputs = (atlas: Atlas, erodes: boolean): string => `
${atlasCode(atlas)}
uniform vec4 uView[4];
${varyings('out', erodes)}
void finish(vec2 place, vec4 strip, vec4 color, float picture) {
  vStrip = strip;
  vColor = color * uView[${View.tint}];
  vPicture = inAtlas(vec2(1.0), picture);
  gl_Position = vec4(mat2(uView[${View.matrix}]) * place + uView[${View.shift}].xy, 0.0, 1.0);
}
void burn(vec2 erosionAndPattern, vec4 edge) {
  ${erodes ? `vBurn = erosionAndPattern; vEdge = vec4(edge.rgb * edge.a, edge.a) * uView[${View.tint}];` : ''}
}`;

const BURN = `
  vec2 shares = burnOf(at, vBurn);
  fragmentColor = fragmentColor * shares.x + vEdge * texel.a * shares.y;`;

/** The slopes are taken before the jumps, between two tiles and down the middle of a cap, which would pick a tiny mipmap. */
export const ribbonFragmentShader = (erodes: boolean): string => `
uniform lowp sampler2DArray uAtlas;
uniform float uTiles;
out vec4 fragmentColor;
${varyings('in', erodes)}
${erodes ? BURN_OF : ''}
void main() {
  vec2 at = vec2(vStrip.x, 0.5 + 0.5 * vStrip.y / vStrip.z);
  float outward = length(vStrip.yw) / vStrip.z;
  vec2 inPicture = vec2(at.x - floor(at.x) * uTiles, 0.5 + (vStrip.y < 0.0 ? -0.5 : 0.5) * outward);
  vec4 texel = textureGrad(uAtlas, vec3(inPicture, 1.0) * vPicture, dFdx(at) * vPicture.xy, dFdy(at) * vPicture.xy);
  if (vStrip.w > 0.0 && outward > 1.0) texel = vec4(0.0);
  fragmentColor = texel * vColor;
  ${erodes ? BURN : ''}
}`;
