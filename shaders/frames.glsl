// Which picture of the atlas a particle shows, as (x, y, width, height).
#ifdef FRAMES
// Columns and rows of cells, then the part of a cell that is left out on each side.
uniform vec4 uAtlas;
// Flipbooks in the atlas, pictures in each, pictures a tick (negative: once over the life), and 1 to pick in order.
uniform vec4 uFlipbook;
// 1 to loop, and 1 to start at a random picture.
uniform vec2 uPlayback;

vec4 frameOf(Particle particle) {
  uint pick = uFlipbook.w > 0.0 ? particle.id & 0xffffffu : randomBits(STREAM_VARIANT, particle.id);
  float pictures = uFlipbook.y;
  float played = uFlipbook.z < 0.0 ? min(particle.progress, 0.9999) * pictures : particle.age * uFlipbook.z;
  played = floor(played) + floor(uPlayback.y * random(STREAM_PHASE, particle.id) * pictures);
  // The half keeps a whole quotient from rounding down.
  played = uPlayback.x > 0.0 ? played - floor((played + 0.5) / pictures) * pictures : min(played, pictures - 1.0);

  float frame = float(pick % uint(uFlipbook.x)) * pictures + played;
  float row = floor((frame + 0.5) / uAtlas.x);
  return vec4(vec2(frame - row * uAtlas.x, row) + uAtlas.zw, 1.0 - 2.0 * uAtlas.zw) / uAtlas.xyxy;
}
#else
vec4 frameOf(Particle particle) {
  return vec4(0.0, 0.0, 1.0, 1.0);
}
#endif
