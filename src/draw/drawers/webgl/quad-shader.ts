import { LookRow } from '../../../effect/plan/look.ts';
import { TABLE_SIZE } from '../../../math/curve.ts';
import type { ShaderStep, ShaderSteps } from '../../gl/shader-kernel.ts';
import { View } from '../../surface.ts';
import type { Atlas } from '../../textures/atlas.ts';
import { ATLAS_UNIT, atlasCode } from './atlas-texture.ts';
import { BURN_OF, NOISE_UNIT } from './erosion.ts';
import { LOOK_UNIT, READ_LOOK } from './look-texture.ts';
import { PARTICLES_UNIT, type ParticleSource } from './particle-source.ts';

export const SAMPLERS = { uAtlas: ATLAS_UNIT, uParticles: PARTICLES_UNIT, uLook: LOOK_UNIT, uNoise: NOISE_UNIT };

/** What a shader is compiled with, besides its pose. */
export interface QuadOptions {
  atlas: Atlas;
  erodes: boolean;
  roundsPixels: boolean;
}

const burnVaryings = (way: 'in' | 'out'): string =>
  `${way} vec2 vCorner; flat ${way} vec4 vBurn; flat ${way} vec4 vEdge;`;

const PASS_BURN = `
  vCorner = corner;
  vec2 sides = readLook(${LookRow.pictures}.0, particle.picture / ${TABLE_SIZE - 1}.0).xy;
  vBurn = vec4(particle.erosion, particle.pattern, sides / max(max(sides.x, sides.y), 1e-6));
  vec4 edge = vec4(uvec4(particle.edgeColor) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  vEdge = vec4(edge.rgb * edge.a, edge.a) * uView[${View.tint}];`;

/** Each corner goes to the nearest corner of a pixel, as a Sprite's does. */
const ROUND_PIXELS = `place = floor((place + 1.0) * uView[${View.shift}].zw + 0.5) / uView[${View.shift}].zw - 1.0;`;

/**
 * One instance is a row of particles. `uSlots` has the slots in use, those in each instance, 1 to draw the oldest last,
 * and log2 of the slots in a row of the texture; and then the first slot, and the one at which they go round.
 */
export function quadVertexShader(
  steps: ShaderSteps,
  pose: ShaderStep,
  source: ParticleSource,
  { atlas, erodes, roundsPixels }: QuadOptions,
): string {
  const posing = steps.call(pose);
  return `${steps.declare(READ_LOOK)}
${atlasCode(atlas)}
uniform usampler2DArray uParticles;
uniform vec4 uView[4];
uniform ivec4 uSlots[2];
out vec3 vCoordinate;
flat out vec4 vColor;
${erodes ? burnVaryings('out') : ''}
void main() {
  int order = gl_InstanceID * uSlots[0].y + (gl_VertexID >> 2);
  int last = uSlots[0].x - 1;
  int slot = uSlots[1].x + clamp(uSlots[0].z == 1 ? last - order : order, 0, last);
  slot = slot < uSlots[1].y ? slot : slot - uSlots[1].y;
  ivec2 texel = ivec2(slot & ((1 << uSlots[0].w) - 1), slot >> uSlots[0].w);
  ${source.reader(pose.kernel.reads)}
  ${posing}
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vCoordinate = inAtlas(corner, particle.picture);
  vColor = vec4(vec3(particle.red, particle.green, particle.blue) * particle.alpha, particle.alpha) * uView[${View.tint}];
  ${erodes ? PASS_BURN : ''}
  mat2 edges = mat2(particle.acrossX, particle.acrossY, particle.downX, particle.downY);
  vec2 place = mat2(uView[${View.matrix}]) * (vec2(particle.centreX, particle.centreY) + edges * (corner - 0.5));
  place += uView[${View.shift}].xy;
  ${roundsPixels ? ROUND_PIXELS : ''}
  bool isShown = order <= last && particle.shown > 0.0;
  gl_Position = isShown ? vec4(place, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;
}

const BURN = `
  vec2 shares = burnOf(vCorner, vBurn.xy, vBurn.zw);
  fragmentColor = fragmentColor * shares.x + vEdge * texel.a * shares.y;`;

export const quadFragmentShader = ({ erodes }: QuadOptions): string => `
uniform lowp sampler2DArray uAtlas;
in vec3 vCoordinate;
flat in vec4 vColor;
out vec4 fragmentColor;
${erodes ? burnVaryings('in') + BURN_OF : ''}
void main() {
  vec4 texel = texture(uAtlas, vCoordinate);
  fragmentColor = texel * vColor;
  ${erodes ? BURN : ''}
}`;
