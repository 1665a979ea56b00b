// What births and moves both need. Units are pixels, ticks and radians; a span is (min, size).
uniform vec2 uLife;
uniform float uDamping;
uniform vec2 uGravity;
// Wind, gusts, and the emitter's move where particles follow it.
uniform vec2 uDrift;
uniform bool uWholePixels;
// Curves and shapes, as one long list of floats: see src/pixi/gpu/plan-data.ts.
uniform highp sampler2D uData;

const float TAU = 6.2831853;

float data(int index) {
  return texelFetch(uData, ivec2(index % DATA_WIDTH, index / DATA_WIDTH), 0).r;
}

float readTable(int start, int size, float time) {
  float place = clamp(time, 0.0, 1.0) * float(size - 1);
  int index = min(int(place), size - 2);
  return mix(data(start + index), data(start + index + 1), place - float(index));
}

// The series of src/math/trig.ts. A GPU's own sine may be wrong in the fourth digit, which an orbit would pile up.
vec2 direction(float angle) {
  vec2 turns = angle / TAU + vec2(0.25, 0.0);
  turns -= floor(turns + 0.5);
  vec2 x = sign(turns) * min(abs(turns), 0.5 - abs(turns)) * TAU;
  vec2 square = x * x;
  return x * (1.0 + square * (-1.0 / 6.0 + square * (1.0 / 120.0 + square * (-1.0 / 5040.0 + square * (1.0 / 362880.0 - square * 2.466e-8)))));
}

// Clockwise on screen, where y points down.
vec2 quarterTurn(vec2 vector) {
  return vec2(-vector.y, vector.x);
}

float angleOf(vec2 vector, float atRest) {
  return vector == vec2(0.0) ? atRest : atan(vector.y, vector.x);
}

float lifeOf(uint id) {
  return draw(uLife, STREAM_LIFE, id);
}

// Ages are whole 256ths of a tick, as on the CPU.
float roundAge(float ticks) {
  return floor(ticks * 256.0) / 256.0;
}
