/** What all layers share on one WebGL2 context. It is dropped when the context is lost, and made again afterwards. */
import { Program } from './program.ts';

const contexts = new WeakMap<WebGL2RenderingContext, GlContext>();

export class GlContext {
  readonly gl: WebGL2RenderingContext;
  /** The vertex array of `drawers/webgl/rows.ts`, once something has been drawn. */
  rows: WebGLVertexArrayObject | undefined;
  private readonly programs = new Map<string, Program | Error>();

  private constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** Undefined while it is lost, and once it is gone. */
  static of(gl: WebGL2RenderingContext | null): GlContext | undefined {
    if (!gl || gl.isContextLost()) return undefined;
    if (!contexts.has(gl)) {
      contexts.set(gl, new GlContext(gl));
      gl.canvas.addEventListener('webglcontextlost', () => contexts.delete(gl), { once: true });
    }
    return contexts.get(gl);
  }

  /** Compiles each pair of sources once. Throws, each time, for a pair that does not compile. */
  program(vertex: string, fragment: string, samplers: Record<string, number>): Program {
    const key = vertex + fragment;
    const program = this.programs.get(key) ?? Program.link(this.gl, vertex, fragment, samplers);
    this.programs.set(key, program);
    if (program instanceof Error) throw program;
    return program;
  }
}
