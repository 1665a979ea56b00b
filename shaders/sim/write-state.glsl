layout(location = 0) out vec4 outMotion;
layout(location = 1) out vec4 outIdentity;
#ifdef ORIGIN
layout(location = 2) out vec4 outOrigin;
#endif

void writeState(State state) {
  // The word travels as a float. A step of exactly 0 in y would make it a denormal, which a GPU may flush.
  uvec2 halves = floatBitsToUint(vec2(state.travel.x, abs(state.travel.y) < 1e-30 ? 1e-30 : state.travel.y)) + 0x8000u;
  float code = uintBitsToFloat(halves.x >> 16 | halves.y & 0xffff0000u);
  outMotion = vec4(state.place, state.velocity);
  outIdentity = vec4(state.age, float(int(state.id & 0xffffffu)), float(int(state.id >> 24)) + min(state.heading, 0.9999), code);
#ifdef ORIGIN
  outOrigin = vec4(state.origin, 0.0, 0.0);
#endif
}
