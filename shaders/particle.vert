// One instance is a row of quads. x and y are the corner, 0 or 1; z is the quad's number in its row.
in vec3 aCorner;

// From the layer to clip space.
uniform mat3 uTransform;
// The ancestors' tint and alpha, premultiplied.
uniform vec4 uTint;
// Live particles, quads in each instance, and 1 to draw the oldest last.
uniform ivec3 uRows;

out vec2 vCoordinate;
out vec4 vColor;

void main() {
  int slot = gl_InstanceID * uRows.y + int(aCorner.z);
  int last = uRows.x - 1;
  Particle particle = readParticle(clamp(uRows.z == 1 ? last - slot : slot, 0, last));

  vec2 place = placeCorner(particle, aCorner.xy - 0.5, scaleOf(particle));
  vCoordinate = textureCoordinate(particle, aCorner.xy);
  vColor = colorOf(particle) * uTint;
  // Spare quads of the last row, and particles not yet born, collapse to a point outside the view.
  bool shown = slot <= last && particle.age >= 0.0;
  gl_Position = vec4(shown ? (uTransform * vec3(place, 1.0)).xy : vec2(2.0), 0.0, 1.0);
}
