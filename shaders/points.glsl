// Draws a small particle as one point that covers its quad, which points.frag then cuts out:
// a quarter of the vertices and half the primitives, for the same pixels.

// The target's viewport in device pixels: its centre, and half its size.
uniform vec4 uViewport;

out vec2 vCentre;
// From device pixels to the quad's own units.
out vec4 vToQuad;
#ifdef FRAMES
out vec4 vFrame;
#endif

vec2 project(Quad quad, vec4 frame, vec2 corner) {
  mat2 sides = mat2(quad.sides[0] * uViewport.zw, quad.sides[1] * uViewport.zw);
  vec2 extent = abs(sides[0]) + abs(sides[1]);
  // A point is at least a pixel wide. The hair covers the rasteriser's rounding of its centre.
  gl_PointSize = max(max(extent.x, extent.y) + 0.125, 1.0);
  vCentre = uViewport.xy + quad.centre * uViewport.zw;
  float area = determinant(sides);
  vToQuad = vec4(sides[1].y, -sides[0].y, -sides[1].x, sides[0].x) / area;
#ifdef FRAMES
  vFrame = frame;
#endif

  // Some drivers drop a point whose centre is outside the view. Held at the edge, it still covers what is inside.
  bool inSight = abs(area) > 1e-6 && all(lessThan(abs(quad.centre), 1.0 + 0.5 * extent / uViewport.zw));
  return inSight ? clamp(quad.centre, -0.99999, 0.99999) : vec2(2.0);
}
