// A particle's state on the GPU, in float textures. src/pixi/gpu/transfer.ts packs and unpacks the same layout.
//   uMotion: x, y, vx, vy
//   uIdentity: age, serial number, family + heading in turns, and the step as two bfloat16
//   uOrigin: x, y; only where a force needs it
uniform highp sampler2D uMotion;
uniform highp sampler2D uIdentity;
uniform highp sampler2D uOrigin;

// An age past any life, an endless one included.
const float DEAD = 1e35;

struct State {
  vec2 place;
  vec2 velocity;
  vec2 travel;
  vec2 origin;
  float age;
  float heading;
  uint id;
};

State readState(ivec2 texel) {
  vec4 motion = texelFetch(uMotion, texel, 0);
  vec4 identity = texelFetch(uIdentity, texel, 0);
  vec2 origin = vec2(0.0);
#ifdef ORIGIN
  origin = texelFetch(uOrigin, texel, 0).xy;
#endif
  uint id = uint(int(identity.y)) | uint(int(identity.z)) << 24;
  return State(motion.xy, motion.zw, unpackStep(floatBitsToUint(identity.w)), origin, identity.x, fract(identity.z), id);
}
