// Reads one particle from the store's columns, at the moment that is being drawn.
uniform highp sampler2D uX;
uniform highp sampler2D uY;
uniform highp sampler2D uAge;
// Integer columns arrive as four bytes: an integer texture left bound would break the host's own draws.
uniform highp sampler2D uId;
uniform highp sampler2D uStep;
uniform highp sampler2D uHeading;
// log2 of the columns' row length.
uniform int uRowBits;
// How many ticks behind the store the drawn moment is, from 0 to 1.
uniform float uLag;
// Ticks that the age column is behind.
uniform float uUnaged;
// Gravity and wind; then drag for each tick, and 1 if the step column is behind as the ages are.
uniform vec4 uBallistics;
uniform vec2 uDamping;
// Ticks, as (min, size). The lifetime is drawn again here, which saves uploading its column.
uniform vec2 uLife;

struct Particle {
  ivec2 texel;
  uint id;
  vec2 centre;
  // The way it went in the last tick.
  vec2 travel;
  // Born before the drawn moment, and not a dead one that waits to be swept out.
  bool alive;
  // Ticks.
  float age;
  // From 0 at birth to 1 at death.
  float progress;
};

uint readWord(highp sampler2D column, ivec2 texel) {
  ivec4 bytes = ivec4(texelFetch(column, texel, 0) * 255.0 + 0.5);
  return uint(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}

// v' = d·v + g, taken n times, is d^n·v + g·(1 - d^n) / (1 - d). Near d = 1 that quotient is n·d^((n - 1) / 2).
vec2 travelAfter(vec2 travel, float ticks) {
  float drag = uDamping.x;
  float kept = exp(-drag * ticks);
  float gained = drag < 0.005 ? ticks * exp(-0.5 * drag * (ticks - 1.0)) : (1.0 - kept) / (1.0 - exp(-drag));
  return ticks > 0.0 ? (travel - uBallistics.zw) * kept + uBallistics.xy * gained + uBallistics.zw : travel;
}

Particle readParticle(int index) {
  Particle particle;
  particle.texel = ivec2(index & ((1 << uRowBits) - 1), index >> uRowBits);
  particle.id = readWord(uId, particle.texel);
  float age = texelFetch(uAge, particle.texel, 0).r + uUnaged;
  // Two bfloat16: see src/sim/step-code.ts.
  uint code = readWord(uStep, particle.texel);
  vec2 stored = uintBitsToFloat(uvec2(code << 16, code & 0xffff0000u));
  // It was stored by the last full pass, or at birth if that came later.
  particle.travel = travelAfter(stored, min(uUnaged, floor(age)) * uDamping.y);
  particle.centre = vec2(texelFetch(uX, particle.texel, 0).r, texelFetch(uY, particle.texel, 0).r) - particle.travel * uLag;
  float life = draw(uLife, STREAM_LIFE, particle.id);
  particle.alive = age >= uLag && age < life;
  particle.age = age - uLag;
  particle.progress = clamp(particle.age / max(life, 1e-6), 0.0, 1.0);
  return particle;
}
