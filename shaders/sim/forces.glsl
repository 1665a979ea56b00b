// src/sim/forces, in the same order. Returns the particle's move in this tick.
#ifdef RADIAL
// The outward span, then the clockwise one.
uniform vec4 uRadial;
#endif
#ifdef FIELDS
// For each: the centre and 1 / radius; then the outward and clockwise accelerations.
uniform vec4 uFields[32];
uniform int uFieldCount;
#endif
// Negative for none.
uniform float uSpeedLimit;
#ifdef WEAVE
uniform float uWeaveLength;
#endif
#ifdef ORBIT
// The speed span, then the end radius span, which is negative to keep the radius.
uniform vec4 uOrbit;
#endif
#ifdef JITTER
uniform vec2 uJitter;
uniform int uJitterSeed;
#endif

#ifdef TURBULENCE
// The strength and the width of an eddy. The lattice's gradients are in uData.
uniform vec2 uEddies;

vec2 gradientAt(ivec2 node) {
  int at = NOISE_AT + ((node.y & (NOISE_SIDE - 1)) * NOISE_SIDE + (node.x & (NOISE_SIDE - 1))) * 2;
  return vec2(data(at), data(at + 1));
}

// src/math/flow-noise.ts.
vec2 flowAt(vec2 point) {
  ivec2 node = ivec2(floor(point));
  vec2 t = fract(point);
  vec2 a = gradientAt(node);
  vec2 b = gradientAt(node + ivec2(1, 0));
  vec2 c = gradientAt(node + ivec2(0, 1));
  vec2 d = gradientAt(node + 1);
  vec4 planes = vec4(dot(a, t), dot(b, t - vec2(1.0, 0.0)), dot(c, t - vec2(0.0, 1.0)), dot(d, t - 1.0));
  vec2 blend = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
  float twist = planes.x - planes.y - planes.z + planes.w;
  vec2 slope = mix(mix(a, b, blend.x), mix(c, d, blend.x), blend.y) +
    30.0 * t * t * (1.0 - t) * (1.0 - t) * (planes.yz - planes.x + blend.yx * twist);
  return -quarterTurn(slope);
}
#endif

vec2 applyForces(inout State state, float life) {
  vec2 fromOrigin = state.place - state.origin;
#ifdef RADIAL
  vec2 outward = fromOrigin / max(length(fromOrigin), 1e-30);
  state.velocity += outward * draw(uRadial.xy, STREAM_RADIAL, state.id) + quarterTurn(outward) * draw(uRadial.zw, STREAM_TANGENTIAL, state.id);
#endif
#ifdef FIELDS
  for (int index = 0; index < uFieldCount; index++) {
    vec4 field = uFields[index * 2];
    vec2 push = uFields[index * 2 + 1].xy;
    vec2 away = state.place - field.xy;
    float apart = length(away);
    state.velocity += (away * push.x + quarterTurn(away) * push.y) * max(1.0 - apart * field.z, 0.0) / max(apart, 1e-30);
  }
#endif
  state.velocity = state.velocity * uDamping + uGravity;
  float speed = length(state.velocity);
  if (uSpeedLimit >= 0.0 && speed > uSpeedLimit) {
    state.velocity *= uSpeedLimit / speed;
    speed = uSpeedLimit;
  }

  vec2 move = state.velocity;
#ifdef PACE
  move *= readTable(PACE_AT, TABLE_SIZE, (state.age + 0.5) / life);
#endif
#ifdef WEAVE
  vec2 times = vec2(state.age < 1.0 ? 0.0 : state.age, state.age + 1.0);
#ifdef PACE
  vec2 travelled = vec2(readTable(TRAVELLED_AT, TABLE_SIZE, times.x / life), readTable(TRAVELLED_AT, TABLE_SIZE, times.y / life));
  times = life > 1e29 ? times * data(PACE_AT) : travelled * life;
#endif
  vec2 along = fract(times * speed / uWeaveLength);
  move += quarterTurn(state.velocity) / max(speed, 1e-30) * (readTable(WEAVE_AT, WEAVE_SIZE, along.y) - readTable(WEAVE_AT, WEAVE_SIZE, along.x));
#endif
#ifdef ORBIT
  vec2 arm = fromOrigin + state.velocity / 2.0;
  float radius = length(arm);
  float growth = uOrbit.z < 0.0 || radius == 0.0 ? 0.0 : (draw(uOrbit.zw, STREAM_ORBITRADIUS, state.id) / radius - 1.0) / max(1.0, life - state.age);
  // cos(a) - 1 as -2·sin²(a/2), which keeps its digits for a small turn.
  vec2 halfTurn = direction(draw(uOrbit.xy, STREAM_ORBITSPEED, state.id) / 2.0);
  vec2 turn = 2.0 * halfTurn.y * quarterTurn(halfTurn) * (1.0 + growth);
  move += arm * (turn.x + growth) + quarterTurn(arm) * turn.y;
#endif
#ifdef TURBULENCE
  move += flowAt(state.place / uEddies.y) * uEddies.x;
#endif
#ifdef JITTER
  uint bits = hash(state.id + uint(uJitterSeed));
  float extra = float(int(bits >> 8)) / 16777216.0 * uJitter.y;
  move.x += (uJitter.x + (uWholePixels ? floor(extra) : extra)) * ((bits & 1u) == 1u ? -1.0 : 1.0);
#endif
  return move + uDrift;
}
