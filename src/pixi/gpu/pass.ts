import cover from '../../../shaders/sim/cover.vert?raw';

/** By texture unit. */
const SAMPLERS = ['uMotion', 'uIdentity', 'uOrigin', 'uData'];

/** A fragment shader that is run over rows of slots. */
export class Pass {
  private readonly gl: WebGL2RenderingContext;
  private readonly program: WebGLProgram;
  private readonly uniforms = new Map<string, { location: WebGLUniformLocation | null; type: number }>();

  constructor(gl: WebGL2RenderingContext, fragment: string) {
    this.gl = gl;
    this.program = link(gl, `#version 300 es\n${cover}`, fragment);
    for (let index = 0; index < gl.getProgramParameter(this.program, gl.ACTIVE_UNIFORMS); index++) {
      const { name = '', type = 0 } = gl.getActiveUniform(this.program, index) ?? {};
      this.uniforms.set(name.replace('[0]', ''), { location: gl.getUniformLocation(this.program, name), type });
    }
    this.use();
    for (const [unit, name] of SAMPLERS.entries()) this.set(name, unit);
  }

  use(): void {
    this.gl.useProgram(this.program);
  }

  /** Sets a scalar or a vector, unless this variant of the shader does without it. */
  set(name: string, x: number, y = 0, z = 0, w = 0): void {
    const uniform = this.uniforms.get(name);
    if (!uniform) return;
    const { gl } = this;
    const { location, type } = uniform;
    if (type === gl.FLOAT) gl.uniform1f(location, x);
    else if (type === gl.FLOAT_VEC2) gl.uniform2f(location, x, y);
    else if (type === gl.FLOAT_VEC3) gl.uniform3f(location, x, y, z);
    else if (type === gl.FLOAT_VEC4) gl.uniform4f(location, x, y, z, w);
    else if (type === gl.INT_VEC4) gl.uniform4i(location, x, y, z, w);
    else gl.uniform1i(location, x);
  }

  /** Sets an array of vec4. */
  setAll(name: string, values: number[]): void {
    const uniform = this.uniforms.get(name);
    if (uniform && values.length > 0) this.gl.uniform4fv(uniform.location, values);
  }

  /** Runs over every row that holds one of `count` slots from `first`. */
  run(first: number, count: number, rowLength: number): void {
    const row = Math.floor(first / rowLength);
    this.gl.viewport(0, row, rowLength, Math.ceil((first + count) / rowLength) - row);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }
}

function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [vertex, fragment].flatMap((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    if (!shader) return [];
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return [shader];
  });
  gl.linkProgram(program);
  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS);
  const log = isLinked
    ? ''
    : [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join(' ');
  for (const shader of shaders) gl.deleteShader(shader);
  if (isLinked) return program;
  gl.deleteProgram(program);
  throw new Error(`The simulation's shader did not compile: ${log.trim()}`);
}
