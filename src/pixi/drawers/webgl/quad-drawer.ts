import { type Container, State, type WebGLRenderer } from 'pixi.js';
import { LOOK_ROWS } from '../../../effect/plan/look.ts';
import { TABLE_SIZE } from '../../../math/curve.ts';
import type { Frame } from '../../../sim/frame.ts';
import { stepOf } from '../../../sim/kernel.ts';
import { pose } from '../../../sim/kernels.generated.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import { borrowGl } from '../../gl/borrow.ts';
import { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import { ShaderSteps } from '../../gl/shader-kernel.ts';
import type { Appearance, Drawer } from '../drawer.ts';
import { bindAtlas } from './atlas-texture.ts';
import { ColumnTexture } from './column-texture.ts';
import { inheritFromAncestors } from './inherit.ts';
import type { ParticleSource } from './particle-source.ts';
import { QUAD_FRAGMENT_SHADER, quadVertexShader, SAMPLERS } from './quad-shader.ts';
import { bindRows, ROW_LENGTH } from './rows.ts';
import { SHADER_KERNELS } from './shaders.generated.ts';

/** What is made for one appearance and one source of particles. */
interface Prepared {
  appearance: Appearance;
  source: ParticleSource;
  program: Program;
  steps: ShaderSteps;
}

/** The look's table is a texture of its own, not a place among others. */
const noAddress = (): number => 0;

/** Draws a layer's quads in one instanced call of WebGL2. The vertex shader poses each from its columns. */
export class QuadDrawer implements Drawer {
  private readonly renderer: WebGLRenderer;
  private readonly container: Container;
  private readonly gpuState: () => ParticleSource | undefined;
  private readonly state = State.for2d();
  private readonly view = new Float32Array(16);
  private readonly slots = new Int32Array(8);
  private context: GlContext | undefined;
  private columns: ColumnTexture | undefined;
  private look: ArrayTexture | undefined;
  private prepared: Prepared | undefined;

  /** `gpuState` gives the particles while the GPU back end has them. */
  constructor(renderer: WebGLRenderer, container: Container, gpuState: () => ParticleSource | undefined) {
    this.renderer = renderer;
    this.container = container;
    this.gpuState = gpuState;
  }

  draw(frame: Frame, appearance: Appearance): void {
    const { renderer, container } = this;
    const context = GlContext.of(renderer.gl);
    if (context !== this.context) {
      // The textures went with the context.
      this.columns = this.look = this.prepared = undefined;
      this.context = context;
    }
    const source = context && this.findSource(frame);
    if (!source?.used) return;
    inheritFromAncestors(renderer, container, this.view);
    this.state.blendMode = container.groupBlendMode;
    renderer.state.set(this.state);
    borrowGl(renderer, () => this.drawRows(context as GlContext, frame, appearance, source));
  }

  destroy(): void {
    // Deleting what a lost context had is an error once it has been restored.
    if (!this.renderer.gl || this.context !== GlContext.of(this.renderer.gl)) return;
    this.columns?.destroy();
    this.look?.destroy();
  }

  private findSource({ store }: Frame): ParticleSource {
    const gpu = this.gpuState();
    if (gpu || this.columns?.store !== store) {
      this.columns?.destroy();
      this.columns = undefined;
    }
    return gpu ?? (this.columns ??= new ColumnTexture(this.renderer.gl, store, pose.reads));
  }

  private drawRows(context: GlContext, frame: Frame, appearance: Appearance, source: ParticleSource): void {
    const { gl } = context;
    const { prepared, slots } = this;
    const isPrepared = prepared?.appearance === appearance && prepared.source === source;
    const { program, steps } = isPrepared ? prepared : this.prepare(context, appearance, source);
    this.look?.bind();
    source.bind();

    // Rows are of equal length, so at most one spare slot is drawn for each, and a small layer draws a short one.
    const rows = Math.ceil(source.used / ROW_LENGTH);
    const perRow = Math.ceil(source.used / rows);
    slots[0] = source.used;
    slots[1] = perRow;
    slots[2] = frame.plan.source.look.onTop === 'oldest' ? 1 : 0;
    slots[3] = 31 - Math.clz32(source.rowLength);
    slots[4] = source.first;
    slots[5] = source.length;
    program.use();
    bindAtlas(context, appearance.atlas, program);
    gl.uniform4fv(program.locate('uView'), this.view);
    gl.uniform4iv(program.locate('uSlots'), slots);
    gl.uniform4uiv(program.locate('uInputs'), steps.inputs(frame.moment, noAddress));
    bindRows(context);
    gl.drawElementsInstanced(gl.TRIANGLES, perRow * 6, gl.UNSIGNED_SHORT, 0, rows);
  }

  private prepare(context: GlContext, appearance: Appearance, source: ParticleSource): Prepared {
    const { gl } = context;
    const { atlas } = appearance;
    const steps = new ShaderSteps(SHADER_KERNELS);
    const vertex = quadVertexShader(steps, stepOf(pose, appearance.pose), source, atlas);
    const program = context.program(vertex, QUAD_FRAGMENT_SHADER, SAMPLERS);
    // Every WebGL2 device can filter half floats.
    const texels = { internal: gl.RGBA16F, format: gl.RGBA, type: gl.FLOAT, filter: gl.LINEAR };
    this.look ??= new ArrayTexture(gl, SAMPLERS.uLook, texels, TABLE_SIZE, LOOK_ROWS);
    this.look.bind();
    this.look.write(0, 0, LOOK_ROWS, appearance.pose.look.table);
    this.prepared = { appearance, source, program, steps };
    return this.prepared;
  }
}
