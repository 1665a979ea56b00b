// Colour and scale over life, from the tables that src/pixi/look-table.ts bakes.
uniform highp sampler2D uTable;

// Premultiplied.
out vec4 vColor;

const int COLOR_ROW = 0;
const int SCALE_ROW = 1;
const int PALETTE_ROW = 2;

vec4 readTable(int row, float progress) {
  // From the centre of the first texel to the centre of the last.
  vec2 texel = vec2(progress * float(TABLE_SIZE - 1), row) + 0.5;
  return textureLod(uTable, texel / vec2(TABLE_SIZE, TABLE_ROWS), 0.0);
}

#ifdef VARIATION
uniform vec2 uVaryScale;
uniform vec4 uVaryStartColor;
uniform vec4 uVaryEndColor;

float signedRandom(uint stream, uint id) {
  return random(stream, id) * 2.0 - 1.0;
}

// One byte for each channel, from -1 to 1.
vec4 signedRandoms(uint stream, uint id) {
  return vec4(uvec4(randomBits(stream, id)) >> uvec4(0, 8, 16, 24) & 0xffu) / 127.5 - 1.0;
}

// Each end is clamped before they are blended, so the value moves evenly between two that are possible.
vec4 variation(int row, vec4 atStart, vec4 atEnd, float most, float progress) {
  vec4 start = readTable(row, 0.0);
  vec4 end = readTable(row, 1.0);
  return mix(clamp(start + atStart, 0.0, most) - start, clamp(end + atEnd, 0.0, most) - end, progress);
}
#endif

#ifdef PALETTE
// The number of colours, and 1 if they go by family.
uniform ivec2 uPalette;
#endif

// Premultiplied.
vec4 colorOf(Particle particle) {
  vec4 color = readTable(COLOR_ROW, particle.progress);
#ifdef VARIATION
  vec4 atStart = uVaryStartColor * signedRandoms(STREAM_STARTCOLOR, particle.id);
  vec4 atEnd = uVaryEndColor * signedRandoms(STREAM_ENDCOLOR, particle.id);
  color = clamp(color + variation(COLOR_ROW, atStart, atEnd, 1.0, particle.progress), 0.0, 1.0);
#endif
#ifdef PALETTE
  uint pick = uPalette.y == 1 ? particle.id >> 24 : randomBits(STREAM_PALETTE, particle.id);
  color *= texelFetch(uTable, ivec2(pick % uint(uPalette.x), PALETTE_ROW), 0);
#endif
  return vec4(color.rgb * color.a, color.a);
}

float scaleOf(Particle particle) {
  float scale = readTable(SCALE_ROW, particle.progress).r;
#ifdef VARIATION
  vec4 atStart = vec4(uVaryScale.x * signedRandom(STREAM_STARTSCALE, particle.id));
  vec4 atEnd = vec4(uVaryScale.y * signedRandom(STREAM_ENDSCALE, particle.id));
  scale = max(0.0, scale + variation(SCALE_ROW, atStart, atEnd, 1e6, particle.progress).r);
#endif
  return scale;
}
