// src/sim/birth/shapes.ts. Returns the offset from the emitter, and the angle of the way out of the shape.
//   box: width, height      annulus: the radius span, the arc span      fan: rays, radius, first angle, gap
//   path: segments          mask: width, height, opaque pixels, pixel size
uniform vec4 uShape;

vec3 placeInShape(uint id, int ordinal) {
  float a = random(STREAM_PLACEA, id);
  float b = random(STREAM_PLACEB, id);
#if defined(SHAPE_ANNULUS)
  float angle = uShape.z + uShape.w * a;
#ifdef BY_AREA
  float radius = sqrt(uShape.x * uShape.x + uShape.y * (2.0 * uShape.x + uShape.y) * b);
#else
  float radius = uShape.x + uShape.y * b;
#endif
  return vec3(direction(angle) * radius, angle);
#elif defined(SHAPE_FAN)
  float angle = uShape.z + uShape.w * float(ordinal % int(uShape.x));
  return vec3(direction(angle) * uShape.y, angle);
#else
#if defined(SHAPE_PATH)
  int segments = int(uShape.x);
  float along = a * data(SHAPE_AT + segments - 1);
  int segment = 0;
  for (int last = segments - 1; segment < last;) {
    int middle = (segment + last) / 2;
    if (data(SHAPE_AT + middle) > along) last = middle;
    else segment = middle + 1;
  }
  float start = segment > 0 ? data(SHAPE_AT + segment - 1) : 0.0;
  float span = data(SHAPE_AT + segment) - start;
  int at = SHAPE_AT + segments + segment * 4;
  vec2 offset = mix(vec2(data(at), data(at + 1)), vec2(data(at + 2), data(at + 3)), span > 0.0 ? (along - start) / span : 0.0);
#elif defined(SHAPE_MASK)
  int pixel = int(data(SHAPE_AT + int(min(random(STREAM_PLACEC, id) * uShape.z, uShape.z - 1.0))));
  vec2 offset = (vec2(pixel % int(uShape.x), pixel / int(uShape.x)) + vec2(a, b) - uShape.xy / 2.0) * uShape.w;
#else
  vec2 offset = (vec2(a, b) - 0.5) * uShape.xy;
#endif
  return vec3(offset, angleOf(offset, 0.0));
#endif
}
