// src/sim/contacts: the world's sides, and obstacles.
// Left, top, right, bottom.
uniform vec4 uWalls;
uniform ivec4 uModes;
uniform vec2 uRadius;
// Restitution, friction along and into the wall, and 1 to clamp.
uniform vec4 uBounce;

const vec4 OUTWARD = vec4(-1.0, -1.0, 1.0, 1.0);

void shiftTo(inout State state, vec2 place) {
  state.travel += place - state.place;
  state.place = place;
}

bool isLeaving(State state, int mode) {
  vec4 past = vec4(greaterThan((state.place.xyxy - uWalls) * OUTWARD, vec4(0.0)));
  return dot(past * step(0.0, state.travel.xyxy * OUTWARD), vec4(equal(uModes, ivec4(mode)))) > 0.0;
}

// `axis` is (1, 0) or (0, 1).
void meetSide(inout State state, int mode, vec2 axis, float outward, float wall, vec2 extent, float radius) {
  float place = dot(state.place, axis);
  if (mode == MODE_WRAP && (place - wall) * outward > 0.0) {
    float span = max(1.0, extent.y - extent.x);
    state.place -= axis * floor((place - extent.x) / span) * span;
  }
  wall -= outward * radius;
  float overshoot = (place - wall) * outward;
  float speed = dot(state.velocity, axis) * outward;
  bool clamps = uBounce.w > 0.0;
  if (mode != MODE_BOUNCE || overshoot < 0.0 || (overshoot == 0.0 && !clamps) || speed < 0.0) return;

  vec2 along = state.velocity * axis.yx;
  state.velocity = sign(along) * max(abs(along) - uBounce.y, 0.0) - axis * outward * max(0.0, speed - uBounce.z) * uBounce.x;
  shiftTo(state, state.place * axis.yx + axis * (clamps ? wall : wall - outward * min(overshoot, speed) * uBounce.x));
}

void meetSides(inout State state, float radius) {
  meetSide(state, uModes.x, vec2(1.0, 0.0), -1.0, uWalls.x, uWalls.xz, radius);
  meetSide(state, uModes.y, vec2(0.0, 1.0), -1.0, uWalls.y, uWalls.yw, radius);
  meetSide(state, uModes.z, vec2(1.0, 0.0), 1.0, uWalls.z, uWalls.xz, radius);
  meetSide(state, uModes.w, vec2(0.0, 1.0), 1.0, uWalls.w, uWalls.yw, radius);
}

void confine(inout State state, float radius) {
  vec4 box = mix(OUTWARD * 1e30, uWalls - OUTWARD * radius, equal(uModes, ivec4(MODE_BOUNCE)));
  shiftTo(state, min(max(state.place, box.xy), box.zw));
}

#ifdef OBSTACLES
// For each: the centre and the half-size (a circle has its radius in z, and -1 in w); then restitution, friction, and 1 to kill.
uniform vec4 uObstacles[32];
uniform int uObstacleCount;

// Both return the normal and the depth, or a zero normal for a miss. `point` is from the obstacle's centre.
vec3 hitCircle(vec2 point, vec2 flight, float reach) {
  float squared = dot(flight, flight);
  float along = dot(point, flight);
  float outside = dot(point, point) - reach * reach;
  float discriminant = along * along - squared * outside;
  float back = discriminant >= 0.0 && squared > 0.0 ? (along + sqrt(discriminant)) / squared : -1.0;
  bool crossed = back > 0.0 && back <= 1.0001;
  if (!crossed && outside >= 0.0) return vec3(0.0);
  vec2 entry = crossed ? point - flight * back : point;
  vec2 normal = entry == vec2(0.0) ? vec2(0.0, -1.0) : normalize(entry);
  return vec3(normal, reach - dot(point, normal));
}

vec3 hitBox(vec2 point, vec2 flight, vec2 halfSize) {
  // A flight of almost nothing puts the slab's ends far away on the right sides, with no case of its own.
  vec2 way = mix(flight, vec2(1e-20), lessThan(abs(flight), vec2(1e-20)));
  vec2 entered = (point + sign(way) * halfSize) / way;
  vec2 left = (point - sign(way) * halfSize) / way;
  float entry = min(entered.x, entered.y);
  bool crossed = entry > 0.0 && entry <= 1.0001 && entry >= max(left.x, left.y);
  vec2 inside = halfSize - abs(point);
  if (!crossed && min(inside.x, inside.y) <= 0.0) return vec3(0.0);
  vec2 side = mix(vec2(-1.0), vec2(1.0), greaterThan(crossed ? -flight : point, vec2(0.0)));
  vec2 normal = (crossed ? entered.x < entered.y : inside.x < inside.y) ? vec2(side.x, 0.0) : vec2(0.0, side.y);
  return vec3(normal, dot(halfSize, abs(normal)) - dot(point, normal));
}

void meetObstacles(inout State state, float radius) {
  for (int index = 0; index < uObstacleCount; index++) {
    vec4 solid = uObstacles[index * 2];
    vec4 surface = uObstacles[index * 2 + 1];
    vec2 flight = state.travel * min(state.age, 1.0);
    vec2 point = state.place - solid.xy;
    vec3 hit = solid.w < 0.0 ? hitCircle(point, flight, solid.z + radius) : hitBox(point, flight, solid.zw + radius);
    if (hit.xy == vec2(0.0)) continue;
    shiftTo(state, state.place + hit.xy * (hit.z + 0.01));
    float speed = -dot(state.velocity, hit.xy);
    if (speed > 0.0) state.velocity = (state.velocity + hit.xy * speed) * (1.0 - surface.y) + hit.xy * speed * surface.x;
    if (surface.z > 0.0) state.age = DEAD;
  }
}
#endif

// The last word on a particle's place, after its birth or its move.
void settle(inout State state) {
  float radius = draw(uRadius, STREAM_BULK, state.id);
#ifdef OBSTACLES
  meetObstacles(state, radius);
#endif
#ifdef EDGES
  confine(state, radius);
#endif
}
