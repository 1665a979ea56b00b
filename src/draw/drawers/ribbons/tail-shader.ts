/** Builds every tail in the vertex shader, from its knots. `tail-nodes.ts` and `curve.ts` do the same on the CPU. */
import { LookRow } from '../../../effect/plan/look.ts';
import type { Step } from '../../../sim/kernel.ts';
import { Slice, TIME_UNITS } from '../../../sim/ribbons/tails.ts';
import type { ShaderSteps } from '../../gl/shader-kernel.ts';
import type { Atlas } from '../../textures/atlas.ts';
import { READ_LOOK } from '../webgl/look-texture.ts';
import type { ParticleSource } from '../webgl/particle-source.ts';
import { LONGEST_INNER_CORNER } from './outline.ts';
import { ribbonOutputs } from './ribbon-shader.ts';

/** The texture unit of `uKnots`. */
export const KNOTS_UNIT = 4;

/** Besides two at each joint, a tail has two for each cap, and one at each end that parts it from its neighbour. */
export const EXTRA_VERTICES = 6;

/** The uniforms' parts, in the order of `uCounts` and then of `uAmounts`. */
const NAMES = `
#define TAILS uCounts[0].x
#define VERTICES uCounts[0].y
#define OLDEST_ON_TOP uCounts[0].z
#define ROW_BITS uCounts[0].w
#define NEWEST uCounts[1].x
#define RING_LENGTH uCounts[1].y
#define NOW uCounts[1].z
#define PIECES uCounts[1].w
#define PHASE uAmounts[0].x
#define INTERVAL uAmounts[0].y
#define LENGTH uAmounts[0].z
#define LAG uAmounts[0].w
#define TILE uAmounts[1].x
#define CAPS uAmounts[1].y
#define LEAST_HALF uAmounts[1].z
#define HEAD_LAYER int(uAmounts[1].w)`;

/** Here a knot is its place, its mileage, and how many ticks ago it was. Knot 0 is the head, and `last` is at or past the end. */
const CURVE = `
ivec2 texel;
vec4 head;
vec4 start;
int first;
int last;
float endAgo;

vec4 fetch(int slice) {
  uvec4 bits = texelFetch(uKnots, ivec3(texel, slice), 0);
  return vec4(uintBitsToFloat(bits.xyz), float(NOW - int(bits.w)) / ${TIME_UNITS}.0);
}

vec4 knot(int index) {
  int back = clamp(first + index - 1, 0, RING_LENGTH - 1);
  float ago = PHASE + float(back) * INTERVAL;
  int place = NEWEST - back;
  vec3 sampled = fetch(${Slice.samples} + (place < 0 ? place + RING_LENGTH : place)).xyz;
  return index <= 0 ? head : ago >= start.w ? start : vec4(sampled, ago);
}

vec2 unit(vec2 way) {
  return length(way) > 1e-3 ? normalize(way) : vec2(0.0);
}

// A place between a knot and the next older, and the way from there towards the head. On a stretch that is short for
// its width the way turns evenly, since each wiggle of the curve would fold an edge.
vec4 curve(int index, vec2 newer, vec2 older, float share, float halfWidth) {
  vec2 before = knot(index - 1).xy;
  vec2 after = knot(index + 2).xy;
  float span = distance(newer, older);
  vec2 leaving = (older - before) / max(distance(before, newer) + span, 1e-6);
  vec2 arriving = (after - newer) / max(span + distance(older, after), 1e-6);
  float rest = 1.0 - share;
  vec2 place = mix(newer, older, share * share * (3.0 - 2.0 * share)) + span * share * rest * (leaving * rest - arriving * share);
  vec2 way = 6.0 * share * rest * unit(older - newer) + leaving * rest * (1.0 - 3.0 * share) + arriving * share * (3.0 * share - 2.0);
  return vec4(place, -unit(mix(mix(leaving, arriving, share), way, smoothstep(2.0, 4.0, span / halfWidth))));
}

float alongAt(float ago) {
  return clamp((ago - LAG) / max(endAgo - LAG, 1e-6), 0.0, 1.0);
}

float halfWidthAt(float ago) {
  return length(vec2(particle.downX, particle.downY)) / 2.0 * readLook(${LookRow.scale}.0, alongAt(ago)).w;
}`;

/**
 * Inside a corner the edge runs backwards and makes a loop, which would be covered twice. As in `outline.ts`, the ribs of
 * such a loop all end where the edge before it meets the edge after it. Each vertex finds that point for itself, along
 * the straight ways between the knots near it. Stretch n leads to knot n from the next older.
 */
const UNTANGLE = `
struct Edge { vec2 from; vec2 to; vec2 way; };

Edge edgeOf(int stretch, float side) {
  vec4 newer = knot(stretch);
  vec4 older = knot(stretch + 1);
  vec2 way = unit(newer.xy - older.xy);
  vec2 outward = vec2(-way.y, way.x) * side;
  return Edge(older.xy + outward * halfWidthAt(older.w), newer.xy + outward * halfWidthAt(newer.w), way);
}

float crossed(vec2 one, vec2 other) {
  return one.x * other.y - one.y * other.x;
}

vec2 meeting(Edge into, Edge onward, float halfWidth, float longerLeg) {
  float turn = crossed(into.way, onward.way);
  float further = crossed(onward.from - into.to, onward.way) / (abs(turn) > 1e-6 ? turn : 1e-6);
  bool turnsBack = dot(into.way, onward.way) < 0.0;
  bool meets = abs(turn) > 0.01 && further <= 0.0 && -further < (turnsBack ? min(halfWidth * ${LONGEST_INNER_CORNER}.0, longerLeg + halfWidth) : halfWidth * 2.0);
  return meets ? into.to + into.way * further : (into.to + onward.from) / 2.0;
}

// The furthest stretch within reach, going by the stride. Any turn on the way lowers the straightest.
int furthest(int stretch, int stride, float mileage, float reach, vec2 way, inout float straightest) {
  for (; ; stretch += stride) {
    vec4 newer = knot(stretch);
    vec4 older = knot(stretch + 1);
    if (newer.z - older.z > 1e-3) straightest = min(straightest, dot(way, unit(newer.xy - older.xy)));
    if (abs((stride > 0 ? older.z : newer.z) - mileage) > reach || stretch == (stride > 0 ? last - 1 : 0)) break;
  }
  return stretch;
}

// A quick test, which most vertices fail: whether the path around a stretch is notably longer than the straight way.
bool bendsNear(int stretch, float span, float halfWidth) {
  int around = int(min(halfWidth * ${LONGEST_INNER_CORNER}.0 / max(span, 1e-3), float(last))) + 1;
  vec4 newer = knot(stretch - around);
  vec4 older = knot(min(stretch + 1 + around, last));
  return newer.z - older.z - distance(newer.xy, older.xy) > halfWidth * 0.05;
}

vec2 untangled(vec2 place, vec2 way, int index, float mileage, float side, float halfWidth) {
  float straightest = 1.0;
  float reach = halfWidth * ${2 * LONGEST_INNER_CORNER}.0;
  int oldest = furthest(index, 1, mileage, reach, way, straightest);
  int newest = furthest(index, -1, mileage, reach, way, straightest);
  if (straightest > 0.98) return place;
  vec2 found = place;
  // The latest loop: the stretches into it and out of it, and where they meet. And where the last stretch now starts.
  ivec2 loop = ivec2(-1);
  vec2 point = place;
  vec2 latest = edgeOf(oldest, side).from;
  for (int after = oldest - 1; after >= newest; after--) {
    Edge onward = edgeOf(after, side);
    if (dot(onward.way, onward.way) < 0.5) continue;
    for (int before = after + 1; ; before = before == loop.y ? loop.x : before + 1) {
      Edge into = edgeOf(before, side);
      vec2 from = before == after + 1 ? latest : before == loop.y ? point : into.from;
      bool turnsAway = before == after + 1 && (crossed(into.way, onward.way) > 0.0) != (side > 0.0);
      if (turnsAway && dot(into.to - from, into.way) > 0.0) {
        latest = onward.from;
        break;
      }
      vec2 meet = meeting(into, onward, halfWidth, max(distance(into.to, knot(oldest + 1).xy), distance(onward.from, knot(newest).xy)));
      if (before < oldest && dot(meet - from, into.way) <= 0.0) continue;
      bool isPastStart = index < before || (index == before && dot(place - meet, into.way) > 0.0);
      bool isShortOfEnd = index > after || (index == after && dot(place - meet, onward.way) < 0.0);
      if (isPastStart && isShortOfEnd) found = meet;
      if (before > after + 1) {
        loop = ivec2(before, after);
        point = meet;
      }
      latest = meet;
      break;
    }
  }
  return found;
}`;

/** All tails are one strip of triangles. Those between two tails have two corners in one place, so they cover nothing. */
export function tailVertexShader(
  steps: ShaderSteps,
  pose: Step,
  source: ParticleSource,
  atlas: Atlas,
  hasPlays: boolean,
  erodes: boolean,
): string {
  const posing = steps.call(pose);
  const reading = source.reader(pose.kernel.reads);
  return `${steps.declare(READ_LOOK)}
${ribbonOutputs(atlas, erodes)}
uniform usampler2DArray uParticles;
uniform usampler2DArray uKnots;
uniform ivec4 uCounts[2];
uniform vec4 uAmounts[2];
${NAMES}
${CURVE}
${UNTANGLE}
ivec2 texelOf(int slot) {
  return ivec2(slot & ((1 << ROW_BITS) - 1), slot >> ROW_BITS);
}

void main() {
  int rank = gl_VertexID / VERTICES;
  int vertex = clamp(gl_VertexID - rank * VERTICES - 1, 0, VERTICES - 3);
  texel = texelOf(OLDEST_ON_TOP == 1 ? TAILS - 1 - rank : rank);
  ${reading}
  texel = texelOf(int(particle.order));
  ${reading}
  particle.x = particle.y = 0.0;
  ${posing}

  vec4 frame = uintBitsToFloat(texelFetch(uKnots, ivec3(texel, ${Slice.frame}), 0));
  head = fetch(HEAD_LAYER);
  vec2 behind = (uintBitsToFloat(uvec2(particle.step << 16, particle.step & 0xffff0000u)) - frame.zw) * max(LAG - head.w, 0.0);
  head = vec4(head.xyz - vec3(behind, length(behind)), max(LAG, head.w));
  start = fetch(${Slice.start});
  endAgo = min(start.w, LAG + LENGTH);
  first = int(floor((head.w - PHASE) / INTERVAL)) + 1;
  last = max(int(ceil((endAgo - PHASE) / INTERVAL)) - first, 0) + 1;

  // The first rib and the last are the caps'. Joints past the end all fall on it.
  int rib = vertex >> 1;
  float cap = CAPS * (rib == 0 ? 1.0 : rib == (VERTICES - 3) >> 1 ? -1.0 : 0.0);
  int joint = max(rib - 1, 0);
  int index = min(joint / PIECES, last - 1);
  vec4 newer = knot(index);
  vec4 older = knot(index + 1);
  float share = min(float(joint - index * PIECES) / float(PIECES), min((endAgo - newer.w) / max(older.w - newer.w, 1e-6), 1.0));
  float mileage = mix(newer.z, older.z, share);
  float ago = mix(newer.w, older.w, share);
  float along = alongAt(ago);

  vec4 color = vec4(particle.red, particle.green, particle.blue, particle.alpha) * readLook(${LookRow.alongColor}.0, along);
  float wanted = halfWidthAt(ago);
  float halfWidth = max(wanted, LEAST_HALF);
  color.a *= wanted / halfWidth;

  vec4 spot = curve(index, newer.xy, older.xy, share, halfWidth);
  // One that stands still faces the way that it came.
  vec2 way = spot.zw;
  for (int back = index + 1; dot(way, way) < 0.5; back++) way = back > last ? vec2(1.0, 0.0) : unit(spot.xy - knot(back).xy);
  float side = (vertex & 1) == 0 ? -1.0 : 1.0;
  vec2 place = spot.xy + (vec2(-way.y, way.x) * side + way * cap) * halfWidth;
  // A hairline has no room for a loop.
  if (cap == 0.0 && halfWidth > 3.0 * LEAST_HALF && bendsNear(index, newer.z - older.z, halfWidth))
    place = untangled(place, way, index, mileage, side, halfWidth);
  place += frame.xy - frame.zw * LAG;

  float tile = TILE * ${hasPlays ? 'particle.scale' : '1.0'};
  float u = TILE > 0.0 ? mileage / tile - floor(head.z / tile) : 1.0 - along;
  finish(place, vec4(u, vec3(side, 1.0, abs(cap)) * halfWidth), vec4(color.rgb * color.a, color.a), particle.picture);
  burn(vec2(particle.erosion, particle.pattern), vec4(uvec4(particle.edgeColor) >> uvec4(0, 8, 16, 24) & 255u) / 255.0);
  if (particle.shown == 0.0 || head.w > endAgo) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}`;
}
