// Where a particle's quad lies in the layer. Spans are (min, size), and angles are in turns.
uniform vec2 uSize;
uniform vec2 uSizeFactor;
uniform vec2 uRotation;
uniform vec2 uSpin;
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

struct Quad {
  vec2 centre;
  // The texture's x and y edges.
  mat2 sides;
};

// Whole turns are dropped first, since sin and cos lose accuracy far from zero.
vec2 direction(float turns) {
  float angle = (fract(turns + 0.5) - 0.5) * TAU;
  return vec2(cos(angle), sin(angle));
}

mat2 rotation(vec2 heading) {
  return mat2(heading, -heading.y, heading.x);
}

Quad poseOf(Particle particle, float scale) {
  vec2 size = uSize * scale * draw(uSizeFactor, STREAM_BULK, particle.id);
  vec2 centre = particle.centre;
  float turns = draw(uRotation, STREAM_ROTATION, particle.id);
#ifdef END_ROTATION
  turns = mix(turns, draw(uEndRotation, STREAM_ENDROTATION, particle.id), particle.progress);
#endif
  turns += draw(uSpin, STREAM_SPIN, particle.id) * particle.age;
#ifdef ALIGN_LAUNCH
  turns += particle.heading;
#endif
#ifdef FLUTTER
  float phase = random(STREAM_PHASE, particle.id);
  float tumble = draw(uTumble, STREAM_TUMBLE, particle.id);
  size.y *= tumble > 0.0 ? direction(phase + tumble * particle.age).x : 1.0;
  // Measured from the swing at birth, so that a particle starts where it was born.
  float swing = direction(phase + draw(uSwayRate, STREAM_SWAY, particle.id) * particle.age).y - direction(phase).y;
  centre.x += swing * uSwayDistance;
#endif
  mat2 sides = rotation(direction(turns)) * mat2(size.x, 0.0, 0.0, size.y);
#ifdef ALIGN_VELOCITY
  float speed = length(particle.travel);
  vec2 heading = speed > 0.0 ? particle.travel / speed : vec2(1.0, 0.0);
  // The tail grows from the birthplace, and never reaches back past it.
  float tail = size.x > 0.0 ? speed * min(uStretch, particle.age) : 0.0;
  // The quad is lengthened along the heading, whichever way the texture is turned within it.
  float lengthening = 1.0 + tail / max(abs(sides[0].x) + abs(sides[1].x), 1e-6);
  sides = rotation(heading) * mat2(lengthening, 0.0, 0.0, 1.0) * sides;
  centre -= heading * tail * 0.5;
#endif
  return Quad(centre, sides);
}
