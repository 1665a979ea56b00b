// Fills a run of slots with one batch of births. See Batch in src/sim/birth/launch.ts.
// The first slot, the slots in the run, the first one's number in the batch, and the slots in a row.
uniform ivec4 uRun;
// The batch's first serial number, first ordinal, family (-1 for random ones), and 1 to start part-way through life.
uniform ivec4 uBatch;
// The first particle's age; and the change of x, y and age from each to the next.
uniform float uFirstAge;
uniform vec3 uStride;

void main() {
  int offset = int(gl_FragCoord.y) * uRun.w + int(gl_FragCoord.x) - uRun.x;
  if (offset < 0 || offset >= uRun.y) discard;
  int number = uRun.z + offset;
  uint serial = uint(uBatch.x + number) & 0xffffffu;
  uint id = serial | (uBatch.z < 0 ? randomBits(STREAM_LIFE, serial) : uint(uBatch.z)) << 24;
  vec3 stride = uStride * float(number);

  State state = launch(id, uBatch.y + number, uEmitter + stride.xy, uFirstAge + stride.z);
  float life = lifeOf(id);
  if (uBatch.w == 1) state.age = life > 1e29 ? 1.0 : roundAge(life * random(STREAM_AGE, id));
  settle(state);
  writeState(state);
}
