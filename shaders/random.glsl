// The same numbers as src/math/random.ts. The STREAM_ constants are defined from its table.
uniform int uSeed;

uint hash(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

uint randomBits(uint stream, uint id) {
  return hash(uint(uSeed) + stream * 0x9e3779b9u + id);
}

float random(uint stream, uint id) {
  return float(int(randomBits(stream, id) >> 8)) / 16777216.0;
}

// A span is (min, size).
float draw(vec2 span, uint stream, uint id) {
  return span.x + span.y * random(stream, id);
}
