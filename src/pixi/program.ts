import { GlProgram } from 'pixi.js';
import frames from '../../shaders/frames.glsl?raw';
import look from '../../shaders/look.glsl?raw';
import particle from '../../shaders/particle.glsl?raw';
import main from '../../shaders/particle.vert?raw';
import pose from '../../shaders/pose.glsl?raw';
import quadsFragment from '../../shaders/quads.frag?raw';
import quads from '../../shaders/quads.glsl?raw';
import random from '../../shaders/random.glsl?raw';
import stepCode from '../../shaders/step-code.glsl?raw';
import type { Look } from '../effect/schema/document.ts';
import { TABLE_SIZE } from '../math/curve.ts';
import { Stream } from '../math/random.ts';
import { TABLE_ROWS } from './look-table.ts';
import { pointDrawing } from './primitive.ts';
import type { Primitive } from './row-geometry.ts';

const CONSTANTS = [
  `TABLE_SIZE ${TABLE_SIZE}`,
  `TABLE_ROWS ${TABLE_ROWS}`,
  ...Object.entries(Stream).map(([name, stream]) => `STREAM_${name.toUpperCase()} ${stream}u`),
];

/** The start of a shader. Each feature whose value is truthy is defined. */
export function shaderHeader(features: Record<string, unknown>, constants: string[] = []): string {
  const defines = [...CONSTANTS, ...constants, ...Object.keys(features).filter((name) => features[name])];
  return [
    '#version 300 es',
    'precision highp float;',
    'precision highp int;',
    ...defines.map((line) => `#define ${line}`),
  ].join('\n');
}

const programs = new Map<string, GlProgram>();

/**
 * The program for a look. Values are uniforms; only whole families of options are compiled in or out,
 * because software renderers run both sides of a branch. `reader` is the code that defines `readParticle`.
 */
export function programFor(style: Look, frameCount: number, primitive: Primitive, reader: string): GlProgram {
  const { vary, palette, endRotation, align, stretch, tumble, sway } = style;
  const header = shaderHeader({
    VARIATION: Object.values(vary).flat().some(Boolean),
    PALETTE: palette.length > 0,
    END_ROTATION: endRotation !== 'none',
    ALIGN_VELOCITY: align === 'velocity' || stretch > 0,
    ALIGN_LAUNCH: align === 'launch' && stretch === 0,
    FLUTTER: sway.distance > 0 || tumble.some(Boolean),
    FRAMES: frameCount > 1,
  });
  const [project, shade] = pointDrawing.code?.SHADERS[primitive] ?? [quads, quadsFragment];
  const vertex = [header, random, stepCode, particle, reader, look, pose, frames, project, main].join('\n');
  const program =
    programs.get(vertex) ?? new GlProgram({ name: 'flurry-particles', vertex, fragment: `${header}\n${shade}` });
  programs.set(vertex, program);
  return program;
}
