// One tick for one slot.
// The velocity that `impulse` has added since the last tick.
uniform vec2 uImpulse;
// How far the origins move with the emitter.
uniform vec2 uCarry;

void main() {
  State state = readState(ivec2(gl_FragCoord.xy));
  float life = lifeOf(state.id);
  if (state.age + 1.0 < life) {
    state.velocity += uImpulse;
    state.travel = applyForces(state, life);
    state.place += state.travel;
    state.origin += uCarry;
    state.age += 1.0;
#ifdef EDGES
    if (isLeaving(state, MODE_KILL)) state.age = DEAD;
#ifdef RESPAWN
    else if (isLeaving(state, MODE_RESPAWN)) state = relaunch(state.id);
#endif
    float radius = draw(uRadius, STREAM_BULK, state.id);
    meetSides(state, radius);
    confine(state, radius);
#endif
    settle(state);
  } else {
    state.age = DEAD;
  }
#ifdef POPULATION
  if (state.age >= DEAD) {
    state = relaunch(state.id);
    settle(state);
  }
#endif
  writeState(state);
}
