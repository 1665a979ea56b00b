// Where a corner of a particle's quad lies in the layer. Spans are (min, size), and angles are in turns.
uniform vec2 uSize;
uniform vec2 uSizeFactor;
uniform vec2 uRotation;
uniform vec2 uSpin;

const float TAU = 6.2831853;

// Whole turns are dropped first, since sin and cos lose accuracy far from zero.
vec2 direction(float turns) {
  float angle = (fract(turns + 0.5) - 0.5) * TAU;
  return vec2(cos(angle), sin(angle));
}

vec2 turn(vec2 point, vec2 by) {
  return vec2(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

#ifdef END_ROTATION
uniform vec2 uEndRotation;
#endif
#ifdef ALIGN_VELOCITY
// Ticks.
uniform float uStretch;
#endif
#ifdef FLUTTER
// Turns a tick.
uniform vec2 uTumble;
uniform vec2 uSwayRate;
uniform float uSwayDistance;
#endif

// `corner` runs from -0.5 to 0.5.
vec2 placeCorner(Particle particle, vec2 corner, float scale) {
  vec2 size = uSize * scale * draw(uSizeFactor, STREAM_BULK, particle.id);
  vec2 offset = corner * size;
  vec2 centre = particle.centre;
  float turns = draw(uRotation, STREAM_ROTATION, particle.id);
#ifdef END_ROTATION
  turns = mix(turns, draw(uEndRotation, STREAM_ENDROTATION, particle.id), particle.progress);
#endif
  turns += draw(uSpin, STREAM_SPIN, particle.id) * particle.age;
#ifdef ALIGN_LAUNCH
  turns += texelFetch(uHeading, particle.texel, 0).r / TAU;
#endif
#ifdef FLUTTER
  float phase = random(STREAM_PHASE, particle.id);
  float tumble = draw(uTumble, STREAM_TUMBLE, particle.id);
  offset.y *= tumble > 0.0 ? direction(phase + tumble * particle.age).x : 1.0;
  // Measured from the swing at birth, so that a particle starts where it was born.
  float swing = direction(phase + draw(uSwayRate, STREAM_SWAY, particle.id) * particle.age).y - direction(phase).y;
  centre.x += swing * uSwayDistance;
#endif
  offset = turn(offset, direction(turns));
#ifdef ALIGN_VELOCITY
  float speed = length(particle.travel);
  // The tail grows from the birthplace, and never reaches back past it.
  float tail = speed * min(uStretch, particle.age) * min(scale * 1e3, 1.0);
  offset.x += (offset.x / max(size.x, 1e-6) - 0.5) * tail;
  offset = turn(offset, speed > 0.0 ? particle.travel / speed : vec2(1.0, 0.0));
#endif
  return centre + offset;
}
