uniform sampler2D uTexture;

in vec2 vCentre;
in vec4 vToQuad;
in vec4 vColor;
#ifdef FRAMES
in vec4 vFrame;
#else
const vec4 vFrame = vec4(0.0, 0.0, 1.0, 1.0);
#endif
out vec4 fragmentColor;

void main() {
  vec2 corner = mat2(vToQuad) * (gl_FragCoord.xy - vCentre) + 0.5;
  // Sampled first: the choice of mipmap needs the neighbouring pixels to get this far too.
  fragmentColor = texture(uTexture, vFrame.xy + vFrame.zw * corner) * vColor;
  if (min(corner.x, corner.y) < 0.0 || max(corner.x, corner.y) >= 1.0) discard;
}
