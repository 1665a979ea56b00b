import type { Moment } from '../../effect/columns.ts';
import { PARTICLES_UNIT } from '../drawers/webgl/particle-source.ts';
import type { GlContext } from '../gl/context.ts';
import type { Program } from '../gl/program.ts';
import { ShaderSteps } from '../gl/shader-kernel.ts';
import { SHADER_KERNELS } from './shaders.generated.ts';
import type { StateLayout } from './state.ts';
import { READ_TABLES, TABLES_UNIT, type TableTexture } from './tables.ts';

/** One triangle that covers the viewport. */
const COVER = `void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

/** The dead are at NaN, as in a store. It is kept as bits, since a shader compiler may assume that no number is NaN. */
const COMMON = `
uniform usampler2DArray uParticles;
uniform ivec4 uSlots;
uniform vec4 uChange;
const uint DEAD = 0x7fc00000u;`;

/** A fragment shader that is run over rows of slots. `uSlots` and `uChange` mean what each pass says. */
export class Pass {
  private readonly gl: WebGL2RenderingContext;
  private readonly program: Program;
  private readonly steps = new ShaderSteps(SHADER_KERNELS);
  private readonly tables: TableTexture;

  /** Throws if it does not compile. */
  constructor(
    context: GlContext,
    layout: StateLayout,
    tables: TableTexture,
    writeMain: (steps: ShaderSteps) => string,
  ) {
    const main = writeMain(this.steps);
    const source = `${this.steps.declare(READ_TABLES)}${COMMON}
layout(location = 0) out uvec4 outState[${layout.layers}];
void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  ${main}
}`;
    this.gl = context.gl;
    this.tables = tables;
    this.program = context.program(COVER, source, { uParticles: PARTICLES_UNIT, uTables: TABLES_UNIT });
  }

  /** Works out the kernels' inputs, which also tells `tables` what they read. */
  inputs(moment: Moment): Uint32Array {
    return this.steps.inputs(moment, this.tables.addressOf);
  }

  use(moment: Moment, change: number[] = [0, 0, 0, 0]): void {
    const { gl, program } = this;
    program.use();
    this.tables.bind();
    gl.uniform4uiv(program.locate('uInputs'), this.inputs(moment));
    gl.uniform4fv(program.locate('uChange'), change);
  }

  run(firstRow: number, rows: number, width: number, slots: number[] = [0, 0, 0, 0]): void {
    const { gl } = this;
    gl.uniform4iv(this.program.locate('uSlots'), slots);
    gl.viewport(0, firstRow, width, rows);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}
