// Draws a particle of about two pixels as a plain square point of the same area, in its picture's mean colour.
// At that size neither its turn nor its picture can be seen, and no fragment has to sample a texture.

// The target's viewport in device pixels: its centre, and half its size.
uniform vec4 uViewport;
uniform sampler2D uTexture;

vec2 project(Quad quad, vec4 frame, vec2 corner) {
  float area = abs(determinant(quad.sides)) * uViewport.z * uViewport.w;
  gl_PointSize = max(sqrt(area), 1.0);
  // The mipmap in which the whole picture is one texel.
  vec2 texels = frame.zw * vec2(textureSize(uTexture, 0));
  // What is smaller than a pixel fades instead, so it does not flicker.
  vColor *= textureLod(uTexture, frame.xy + frame.zw * 0.5, log2(max(texels.x, texels.y))) * min(area, 1.0);
  return quad.centre;
}
