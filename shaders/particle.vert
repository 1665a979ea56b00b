// One instance is a row of particles. x and y are the corner, 0 or 1; z is the particle's number in its row.
in vec3 aCorner;

// From the layer to clip space.
uniform mat3 uTransform;
// The ancestors' tint and alpha, premultiplied.
uniform vec4 uTint;
// Slots in use, particles in each instance, and 1 to draw the oldest last.
uniform ivec3 uRows;

void main() {
  int slot = gl_InstanceID * uRows.y + int(aCorner.z);
  int last = uRows.x - 1;
  Particle particle = readParticle(clamp(uRows.z == 1 ? last - slot : slot, 0, last));
  Quad quad = poseOf(particle, scaleOf(particle));
  vColor = colorOf(particle) * uTint;

  vec2 place = project(Quad((uTransform * vec3(quad.centre, 1.0)).xy, mat2(uTransform) * quad.sides), frameOf(particle), aCorner.xy);
  // Spare slots of the last row, and particles that are not alive, go outside the clip volume.
  gl_Position = slot <= last && particle.alive ? vec4(place, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
