const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2DArray;
precision highp usampler2DArray;
`;

export class Program {
  private readonly gl: WebGL2RenderingContext;
  private readonly handle: WebGLProgram;
  private readonly locations = new Map<string, WebGLUniformLocation | null>();
  /** Texture units by sampler, until the first `use` has set them. */
  private samplers: Record<string, number> | undefined;

  private constructor(gl: WebGL2RenderingContext, handle: WebGLProgram, samplers: Record<string, number>) {
    this.gl = gl;
    this.handle = handle;
    this.samplers = samplers;
  }

  static link(
    gl: WebGL2RenderingContext,
    vertex: string,
    fragment: string,
    samplers: Record<string, number>,
  ): Program | Error {
    const handle = gl.createProgram();
    const shaders = [vertex, fragment].flatMap((source, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return [];
      gl.shaderSource(shader, HEADER + source);
      gl.compileShader(shader);
      gl.attachShader(handle, shader);
      return [shader];
    });
    gl.linkProgram(handle);
    const isLinked = gl.getProgramParameter(handle, gl.LINK_STATUS);
    const logs = isLinked
      ? []
      : [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(handle)];
    for (const shader of shaders) gl.deleteShader(shader);
    if (isLinked) return new Program(gl, handle, samplers);
    gl.deleteProgram(handle);
    return new Error(`A shader did not compile: ${logs.join(' ').trim()}`);
  }

  use(): void {
    this.gl.useProgram(this.handle);
    if (!this.samplers) return;
    for (const [name, unit] of Object.entries(this.samplers)) this.gl.uniform1i(this.locate(name), unit);
    this.samplers = undefined;
  }

  /** Null, which GL ignores, where this variant of the shader does without the uniform. */
  locate(name: string): WebGLUniformLocation | null {
    const known = this.locations.get(name);
    if (known !== undefined) return known;
    const location = this.gl.getUniformLocation(this.handle, name);
    this.locations.set(name, location);
    return location;
  }
}
