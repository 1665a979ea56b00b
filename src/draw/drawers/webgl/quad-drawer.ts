import { erosionOf } from '../../../effect/plan/look.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import { ShaderSteps } from '../../gl/shader-kernel.ts';
import type { Placement } from '../../placement.ts';
import type { Spot } from '../../surface.ts';
import type { Appearance } from '../drawer.ts';
import { bindAtlas } from './atlas-texture.ts';
import { ColumnTexture } from './column-texture.ts';
import { bindErosion } from './erosion.ts';
import { GlDrawer } from './gl-drawer.ts';
import { LookTexture, noAddress } from './look-texture.ts';
import type { ParticleSource } from './particle-source.ts';
import { quadFragmentShader, quadVertexShader, SAMPLERS } from './quad-shader.ts';
import { drawQuads, quadsPerRow } from './rows.ts';
import { pose, SHADER_KERNELS } from './shaders.generated.ts';

/** What is made for one appearance and one source of particles. */
interface Prepared {
  appearance: Appearance;
  source: ParticleSource;
  roundsPixels: boolean;
  /** The call of the pose, which names the options that are compiled in. */
  switches: string;
  program: Program;
  steps: ShaderSteps;
}

/** Draws a layer's quads in one instanced call of WebGL2. The vertex shader poses each from its columns. */
export class QuadDrawer extends GlDrawer {
  private readonly placement: Placement;
  private readonly slots = new Int32Array(8);
  private columns: ColumnTexture | undefined;
  private look: LookTexture | undefined;
  private prepared: Prepared | undefined;

  constructor(spot: Spot, placement: Placement) {
    super(spot);
    this.placement = placement;
  }

  protected begin(frame: Frame, _appearance: Appearance, { gl }: GlContext): boolean {
    return this.findSource(gl, frame).used > 0;
  }

  protected submit(context: GlContext, frame: Frame, appearance: Appearance): void {
    const { gl } = context;
    const { slots } = this;
    const { look } = frame.plan.source;
    const source = this.findSource(gl, frame);
    const { program, steps } = this.prepare(context, appearance, source);
    (this.look ??= new LookTexture(gl)).bind(appearance.pose.look.table);
    source.bind();

    slots[0] = source.used;
    slots[1] = quadsPerRow(source.used);
    slots[2] = look.onTop === 'oldest' ? 1 : 0;
    slots[3] = 31 - Math.clz32(source.rowLength);
    slots[4] = source.first;
    slots[5] = source.length;
    program.use();
    bindAtlas(context, appearance.atlas, program);
    const erosion = erosionOf(look);
    if (erosion) bindErosion(context, erosion, program);
    gl.uniform4fv(program.locate('uView'), this.view);
    gl.uniform4iv(program.locate('uSlots'), slots);
    gl.uniform4uiv(program.locate('uInputs'), steps.inputs(frame.moment, noAddress));
    drawQuads(context, source.used);
  }

  protected forget(): void {
    this.columns = this.look = this.prepared = undefined;
  }

  protected release(): void {
    this.columns?.destroy();
    this.look?.destroy();
  }

  private findSource(gl: WebGL2RenderingContext, { store }: Frame): ParticleSource {
    const { gpu } = this.placement;
    if (gpu || this.columns?.store !== store) {
      this.columns?.destroy();
      this.columns = undefined;
    }
    return gpu ?? (this.columns ??= new ColumnTexture(gl, store, pose.reads));
  }

  private prepare(context: GlContext, appearance: Appearance, source: ParticleSource): Prepared {
    const { prepared } = this;
    const { roundsPixels } = this.spot;
    if (prepared?.appearance === appearance && prepared.source === source && prepared.roundsPixels === roundsPixels)
      return prepared;
    const options = { atlas: appearance.atlas, erodes: appearance.pose.look.erodes, roundsPixels };
    const steps = new ShaderSteps(SHADER_KERNELS);
    const step = { kernel: pose, settings: appearance.pose };
    const switches = steps.call(step);
    // An input may change the appearance in every frame, and seldom changes its shader.
    const isSameShader =
      prepared?.switches === switches &&
      prepared.appearance.atlas === appearance.atlas &&
      prepared.source === source &&
      prepared.roundsPixels === roundsPixels;
    const program = isSameShader
      ? prepared.program
      : context.program(quadVertexShader(steps, step, source, options), quadFragmentShader(options), SAMPLERS);
    this.prepared = { appearance, source, roundsPixels, switches, program, steps };
    return this.prepared;
  }
}
