// Reads one particle from the store's columns.
uniform highp sampler2D uX;
uniform highp sampler2D uY;
uniform highp sampler2D uAge;
// Integer columns arrive as four bytes: an integer texture left bound would break the host's own draws.
uniform highp sampler2D uId;
uniform highp sampler2D uStep;
uniform highp sampler2D uHeading;
// Ticks that the age column is behind.
uniform float uUnaged;
// Gravity and wind; then drag for each tick, and 1 if the step column is behind as the ages are.
uniform vec4 uBallistics;
uniform vec2 uDamping;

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
  ivec2 texel = texelOf(index);
  vec2 place = vec2(texelFetch(uX, texel, 0).r, texelFetch(uY, texel, 0).r);
  float age = texelFetch(uAge, texel, 0).r + uUnaged;
  // The step was stored by the last full pass, or at birth if that came later.
  vec2 travel = travelAfter(unpackStep(readWord(uStep, texel)), min(uUnaged, floor(age)) * uDamping.y);
  float heading = 0.0;
#ifdef ALIGN_LAUNCH
  heading = texelFetch(uHeading, texel, 0).r / TAU;
#endif
  return atDrawnMoment(readWord(uId, texel), place, travel, age, heading);
}
