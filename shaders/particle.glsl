// One particle at the moment that is being drawn.
// log2 of the slots in a row of the state's textures.
uniform int uRowBits;
// How many ticks behind the state the drawn moment is, from 0 to 1.
uniform float uLag;
// Ticks, as (min, size). The lifetime is drawn again here, which saves storing and uploading it.
uniform vec2 uLife;

const float TAU = 6.2831853;

struct Particle {
  uint id;
  vec2 centre;
  // The way it went in the last tick.
  vec2 travel;
  // The way it was launched, in turns.
  float heading;
  // Born before the drawn moment, and not a dead one that still holds its slot.
  bool alive;
  // Ticks.
  float age;
  // From 0 at birth to 1 at death.
  float progress;
};

ivec2 texelOf(int slot) {
  return ivec2(slot & ((1 << uRowBits) - 1), slot >> uRowBits);
}

Particle atDrawnMoment(uint id, vec2 place, vec2 travel, float age, float heading) {
  float life = draw(uLife, STREAM_LIFE, id);
  float drawnAge = min(age, life) - uLag;
  return Particle(id, place - travel * uLag, travel, heading, age >= uLag && age < life, drawnAge, clamp(drawnAge / max(life, 1e-6), 0.0, 1.0));
}
