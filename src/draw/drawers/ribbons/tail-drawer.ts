import type { Frame } from '../../../sim/frame.ts';
import { stepOf } from '../../../sim/kernel.ts';
import { pose as poseKernel } from '../../../sim/kernels.generated.ts';
import { type Tails, TIME_UNITS } from '../../../sim/ribbons/tails.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import { ShaderSteps } from '../../gl/shader-kernel.ts';
import type { Appearance } from '../drawer.ts';
import { ColumnTexture } from '../webgl/column-texture.ts';
import { LookTexture, noAddress } from '../webgl/look-texture.ts';
import { SAMPLERS } from '../webgl/quad-shader.ts';
import { bindRows } from '../webgl/rows.ts';
import { SHADER_KERNELS } from '../webgl/shaders.generated.ts';
import { JOINTS_ALONG, TOLERANCE } from './curve.ts';
import { GlRibbonDrawer } from './gl-ribbon-drawer.ts';
import { KnotTexture } from './knot-texture.ts';
import { THINNEST } from './ribbon-mesh.ts';
import { ribbonPose } from './ribbon-pose.ts';
import { ribbonFragmentShader } from './ribbon-shader.ts';
import { EXTRA_VERTICES, KNOTS_UNIT, tailVertexShader } from './tail-shader.ts';

const MOST_PIECES = 8;
/** Tails are cut into more pieces only while they stay within this many joints in all. */
const FINE_JOINTS = 200_000;

/** Draws a layer's tails in one call of WebGL2. The vertex shader poses each, and curves it through its knots. */
export class TailDrawer extends GlRibbonDrawer {
  private readonly counts = new Int32Array(8);
  private readonly amounts = new Float32Array(8);
  private look: LookTexture | undefined;
  /** What is made for one store of tails, and what for one appearance as well. */
  private textures: { columns: ColumnTexture; knots: KnotTexture } | undefined;
  private prepared: { appearance: Appearance; program: Program; steps: ShaderSteps } | undefined;

  protected begin({ tails }: Frame): boolean {
    return tails !== undefined && tails.count > 0 && this.spot.zoom > 0;
  }

  protected submit(context: GlContext, frame: Frame, appearance: Appearance): void {
    const { gl } = context;
    const { counts, amounts } = this;
    const { zoom } = this.spot;
    const tails = frame.tails as Tails;
    const { interval, length, tile, hasCaps } = tails.plan;
    const { columns, knots } = this.texturesFor(gl, tails);
    const { program, steps } = this.prepare(context, appearance, columns);
    (this.look ??= new LookTexture(gl)).bind(appearance.pose.look.table);
    columns.bind();
    knots.bind();

    const stretches = Math.ceil(length / interval) + 1;
    const pieces = piecesFor(tails, stretches, zoom);
    const vertices = 2 * (stretches * pieces + 1) + EXTRA_VERTICES;
    counts[0] = tails.count;
    counts[1] = vertices;
    counts[2] = frame.plan.source.look.onTop === 'oldest' ? 1 : 0;
    counts[3] = 31 - Math.clz32(columns.rowLength);
    counts[4] = tails.ringPlace(0);
    counts[5] = tails.ringLength;
    counts[6] = tails.tick * TIME_UNITS;
    counts[7] = pieces;
    amounts[0] = tails.phase;
    amounts[1] = interval;
    amounts[2] = length;
    amounts[3] = frame.moment.lag;
    amounts[4] = tile;
    amounts[5] = Number(hasCaps);
    amounts[6] = THINNEST / 2 / zoom;
    amounts[7] = knots.headLayer;
    this.use(context, program, frame, appearance);
    gl.uniform4iv(program.locate('uCounts'), counts);
    gl.uniform4fv(program.locate('uAmounts'), amounts);
    gl.uniform4uiv(program.locate('uInputs'), steps.inputs(frame.moment, noAddress));
    // Any vertex array without attributes will do.
    bindRows(context);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, tails.count * vertices);
  }

  protected forget(): void {
    this.look = this.textures = this.prepared = undefined;
  }

  protected release(): void {
    this.look?.destroy();
    this.releaseTextures();
  }

  private releaseTextures(): void {
    this.textures?.columns.destroy();
    this.textures?.knots.destroy();
  }

  private texturesFor(gl: WebGL2RenderingContext, tails: Tails): { columns: ColumnTexture; knots: KnotTexture } {
    if (this.textures?.columns.store === tails.store) return this.textures;
    this.releaseTextures();
    this.prepared = undefined;
    // The knots give the place.
    const wanted = poseKernel.reads.filter((name) => name !== 'x' && name !== 'y');
    const columns = new ColumnTexture(gl, tails.store, [...wanted, 'order']);
    this.textures = { columns, knots: new KnotTexture(gl, tails) };
    return this.textures;
  }

  private prepare(
    context: GlContext,
    appearance: Appearance,
    columns: ColumnTexture,
  ): { program: Program; steps: ShaderSteps } {
    if (this.prepared?.appearance === appearance) return this.prepared;
    const { atlas, pose } = appearance;
    const { erodes } = pose.look;
    const steps = new ShaderSteps(SHADER_KERNELS);
    const vertex = tailVertexShader(steps, stepOf(poseKernel, ribbonPose(pose)), columns, atlas, pose.hasPlays, erodes);
    const program = context.program(vertex, ribbonFragmentShader(erodes), { ...SAMPLERS, uKnots: KNOTS_UNIT });
    this.prepared = { appearance, program, steps };
    return this.prepared;
  }
}

/** The pieces between two knots that make the most curved tail look smooth, and show its width and colour along it. */
function piecesFor(tails: Tails, stretches: number, zoom: number): number {
  const forCurve = Math.sqrt((tails.bulge * zoom) / TOLERANCE);
  const forShape = tails.plan.isShaped ? JOINTS_ALONG / 2 / stretches : 0;
  const most = Math.min(MOST_PIECES, Math.floor(FINE_JOINTS / (tails.count * stretches)));
  return Math.max(1, Math.min(most, Math.ceil(Math.max(forCurve, forShape))));
}
