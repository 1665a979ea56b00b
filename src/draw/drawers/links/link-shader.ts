import { ROW_NUMBERS } from '../../../sim/links/records.ts';
import { View } from '../../surface.ts';

export const LINK_SAMPLERS = { uLinks: 1, uEnds: 2 };
const ROW_TEXELS = ROW_NUMBERS / 4;

/**
 * A link is one texel and an end is two, as `LinkLines.read` takes them. A line is a quad that reaches half a pixel past
 * each of its sides. It is laid out in the target's pixels, so its edge is as sharp at any zoom. `uLayout` has the number
 * of lines, those in each instance, and the target's size.
 */
export const LINK_VERTEX_SHADER = `
uniform sampler2DArray uLinks;
uniform sampler2DArray uEnds;
uniform vec4 uView[4];
uniform ivec4 uLayout;
out vec4 vColor;
out vec2 vFromMiddle;
flat out vec2 vSize;
vec4 fetch(sampler2DArray records, int texel) {
  return texelFetch(records, ivec3(texel & ${ROW_TEXELS - 1}, texel >> ${Math.log2(ROW_TEXELS)}, 0), 0);
}
void main() {
  int order = gl_InstanceID * uLayout.y + (gl_VertexID >> 2);
  int line = min(order, uLayout.x - 1);
  vec4 link = fetch(uLinks, line);
  vec4 from = fetch(uEnds, int(link.x) * 2);
  vec4 to = fetch(uEnds, int(link.y) * 2);
  vec2 alphaAndWidth = min(from.zw, to.zw);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) - 0.5;
  vec3 color = fetch(uEnds, int(corner.x < 0.0 ? link.x : link.y) * 2 + 1).rgb;
  vColor = vec4(color, 1.0) * (link.z * alphaAndWidth.x) * uView[${View.tint}];

  vec2 pixelsInUnit = vec2(uLayout.zw) / 2.0;
  mat2 toClip = mat2(uView[${View.matrix}]);
  vec2 along = toClip * (to.xy - from.xy) * pixelsInUnit;
  float span = max(length(along), 1e-6);
  along /= span;
  // The transform multiplies the line's area by its determinant.
  float area = distance(from.xy, to.xy) * alphaAndWidth.y * abs(determinant(toClip)) * pixelsInUnit.x * pixelsInUnit.y;
  vSize = vec2(span, area / span);
  vFromMiddle = corner * (vSize + 1.0);
  vec2 middle = toClip * ((from.xy + to.xy) / 2.0) + uView[${View.shift}].xy;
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
