import { LINES_IN_ROW } from '../../../sim/links/lines.ts';
import { PARTICLES_UNIT } from '../webgl/particle-source.ts';
import { View } from '../webgl/quad-shader.ts';

export const LINK_SAMPLERS = { uLines: PARTICLES_UNIT };

/**
 * A line is two texels, in the order of `Line`, and is drawn as a quad that reaches half a pixel past each of its sides.
 * It is laid out in the target's pixels, so its edge is as sharp at any zoom. `uLayout` has the number of lines, those
 * in each instance, and the target's size.
 */
export const LINK_VERTEX_SHADER = `
uniform sampler2DArray uLines;
uniform vec4 uView[4];
uniform ivec4 uLayout;
out vec4 vColor;
out vec2 vFromMiddle;
flat out vec2 vSize;
void main() {
  int order = gl_InstanceID * uLayout.y + (gl_VertexID >> 2);
  int line = min(order, uLayout.x - 1);
  ivec3 texel = ivec3((line & ${LINES_IN_ROW - 1}) * 2, line >> ${Math.log2(LINES_IN_ROW)}, 0);
  vec4 ends = texelFetch(uLines, texel, 0);
  vec4 style = texelFetch(uLines, texel + ivec3(1, 0, 0), 0);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) - 0.5;

  int color = int(corner.x < 0.0 ? style.x : style.y);
  vColor = vec4(vec3(color >> 16, (color >> 8) & 255, color & 255) / 255.0, 1.0) * style.z * uView[${View.tint}];

  vec2 pixelsInUnit = vec2(uLayout.zw) / 2.0;
  mat2 toClip = mat2(uView[${View.matrix}]);
  vec2 along = toClip * (ends.zw - ends.xy) * pixelsInUnit;
  float span = max(length(along), 1e-6);
  along /= span;
  // The transform multiplies the line's area by its determinant.
  float area = distance(ends.xy, ends.zw) * style.w * abs(determinant(toClip)) * pixelsInUnit.x * pixelsInUnit.y;
  vSize = vec2(span, area / span);
  vFromMiddle = corner * (vSize + 1.0);
  vec2 middle = toClip * ((ends.xy + ends.zw) / 2.0) + uView[${View.shift}].xy;
  vec2 place = middle + (along * vFromMiddle.x + vec2(-along.y, along.x) * vFromMiddle.y) / pixelsInUnit;
  gl_Position = order == line ? vec4(place, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

/** The share of the pixel that the line covers, along it and across it. A line under a pixel wide is fainter instead. */
export const LINK_FRAGMENT_SHADER = `
in vec4 vColor;
in vec2 vFromMiddle;
flat in vec2 vSize;
out vec4 fragmentColor;
void main() {
  vec2 covered = clamp((vSize + 1.0) / 2.0 - abs(vFromMiddle), vec2(0.0), min(vSize, 1.0));
  fragmentColor = vColor * (covered.x * covered.y);
}`;
