import { GlProgram } from 'pixi.js';
import columns from '../../shaders/columns.glsl?raw';
import frames from '../../shaders/frames.glsl?raw';
import look from '../../shaders/look.glsl?raw';
import main from '../../shaders/particle.vert?raw';
import pointsFragment from '../../shaders/points.frag?raw';
import points from '../../shaders/points.glsl?raw';
import pose from '../../shaders/pose.glsl?raw';
import quadsFragment from '../../shaders/quads.frag?raw';
import quads from '../../shaders/quads.glsl?raw';
import random from '../../shaders/random.glsl?raw';
import type { Look } from '../effect/schema/document.ts';
import { TABLE_SIZE } from '../math/curve.ts';
import { Stream } from '../math/random.ts';
import { TABLE_ROWS } from './look-table.ts';
import type { Primitive } from './row-geometry.ts';

const CONSTANTS = [
  `TABLE_SIZE ${TABLE_SIZE}.0`,
  `TABLE_ROWS ${TABLE_ROWS}.0`,
  ...Object.entries(Stream).map(([name, stream]) => `STREAM_${name.toUpperCase()} ${stream}u`),
];

const programs = new Map<string, GlProgram>();

/**
 * The program for a look. Values are uniforms; only whole families of options are compiled in or out,
 * because software renderers run both sides of a branch.
 */
export function programFor(
  { vary, palette, endRotation, align, stretch, tumble, sway }: Look,
  frameCount: number,
  primitive: Primitive,
): GlProgram {
  const features = Object.entries({
    VARIATION: Object.values(vary).flat().some(Boolean),
    PALETTE: palette.length > 0,
    END_ROTATION: endRotation !== 'none',
    ALIGN_VELOCITY: align === 'velocity' || stretch > 0,
    ALIGN_LAUNCH: align === 'launch' && stretch === 0,
    FLUTTER: sway.distance > 0 || tumble.some(Boolean),
    FRAMES: frameCount > 1,
  }).flatMap(([name, used]) => (used ? [name] : []));

  const key = [primitive, ...features].join();
  let program = programs.get(key);
  if (!program) {
    const header = [
      '#version 300 es',
      'precision highp float;',
      ...[...CONSTANTS, ...features].map((line) => `#define ${line}`),
    ];
    const isPoints = primitive === 'points';
    const vertex = [...header, random, columns, look, pose, frames, isPoints ? points : quads, main].join('\n');
    const fragment = [...header, isPoints ? pointsFragment : quadsFragment].join('\n');
    program = new GlProgram({ name: 'flurry-particles', vertex, fragment });
    programs.set(key, program);
  }
  return program;
}
