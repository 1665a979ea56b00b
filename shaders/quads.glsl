// Draws a particle as two triangles.
out vec2 vCoordinate;

// The quad is in clip space, and the frame is (x, y, width, height) in the atlas. Returns the vertex's place.
vec2 project(Quad quad, vec4 frame, vec2 corner) {
  vCoordinate = frame.xy + frame.zw * corner;
  return quad.centre + quad.sides * (corner - 0.5);
}
