// Hands the GPU's own state to the particle shader, in place of columns.glsl.
// The ring's oldest slot, and its length.
uniform ivec2 uRing;

Particle readParticle(int index) {
  int slot = uRing.x + index;
  State state = readState(texelOf(slot < uRing.y ? slot : slot - uRing.y));
  return atDrawnMoment(state.id, state.place, state.travel, state.age, state.heading);
}
