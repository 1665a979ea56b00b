// A step as two bfloat16: see src/sim/step-code.ts.
vec2 unpackStep(uint code) {
  return uintBitsToFloat(uvec2(code << 16, code & 0xffff0000u));
}
