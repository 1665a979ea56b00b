// src/sim/birth/launch.ts.
uniform vec2 uSpeed;
uniform vec2 uAngle;
uniform vec2 uVelocityX;
uniform vec2 uVelocityY;
uniform bool uOutward;
uniform bool uQuadrants;
uniform vec2 uStretch;
uniform vec2 uWind;
uniform float uFirstPace;
// Where the emitter is, and the velocity that it passes on.
uniform vec2 uEmitter;
uniform vec2 uInherited;

// A new particle that has flown a part of this tick.
State launch(uint id, int ordinal, vec2 emitter, float flown) {
  vec3 shape = placeInShape(id, ordinal);
  float angle = draw(uAngle, STREAM_ANGLE, id) + (uOutward ? shape.z : 0.0);
  vec2 extra = vec2(draw(uVelocityX, STREAM_VELOCITYX, id), draw(uVelocityY, STREAM_VELOCITYY, id));
  vec2 velocity = direction(angle) * draw(uSpeed, STREAM_SPEED, id) + (uWholePixels ? floor(extra) : extra);
  int quadrant = uQuadrants ? ordinal & 3 : 1;
  velocity = velocity * vec2((quadrant & 1) == 1 ? 1.0 : -1.0, quadrant == 1 || quadrant == 2 ? 1.0 : -1.0) + uInherited;
  float heading = fract(angleOf(velocity, angle) / TAU);

  vec2 place = emitter + shape.xy * uStretch;
  flown = uWholePixels ? 0.0 : max(flown, 0.0);
  velocity = velocity * (1.0 - (1.0 - uDamping) * flown) + uGravity * flown;
  place = uWholePixels ? floor(place + 0.5) : place + (velocity * uFirstPace + uWind) * flown;
  return State(place, velocity, velocity * uFirstPace + uDrift, emitter, roundAge(flown), heading, id);
}

// The particle that takes over a slot. Its id comes from the old one, so no counter is needed.
State relaunch(uint oldId) {
  uint id = randomBits(STREAM_REBIRTH, oldId);
  return launch(id, int(id & 0xffffffu), uEmitter, 0.0);
}
