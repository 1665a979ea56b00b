/**
 * Flurry's data lives in array textures. A unit holds one of those beside its plain texture, so they never disturb
 * what Pixi has bound, an integer one cannot break the host's draws, and no default of the host's applies to them.
 */

export interface TexelFormat {
  internal: number;
  format: number;
  type: number;
  filter: number;
}

/** Use it inside `Surface.borrow`. */
export class ArrayTexture {
  readonly handle: WebGLTexture;
  readonly width: number;
  private readonly gl: WebGL2RenderingContext;
  private readonly unit: number;
  private readonly texels: TexelFormat;

  constructor(
    gl: WebGL2RenderingContext,
    unit: number,
    texels: TexelFormat,
    width: number,
    height: number,
    layers = 1,
    levels = 1,
  ) {
    this.gl = gl;
    this.unit = unit;
    this.texels = texels;
    this.width = width;
    this.handle = gl.createTexture();
    this.bind();
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, levels, texels.internal, width, height, layers);
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MAG_FILTER, texels.filter);
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : texels.filter);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D_ARRAY, wrap, gl.CLAMP_TO_EDGE);
  }

  bind(): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + this.unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D_ARRAY, this.handle);
  }

  /** Replaces whole rows of `layers` layers from `data`, starting at its element `offset`. It must be the last one bound. */
  write(layer: number, firstRow: number, rows: number, data: ArrayBufferView, offset = 0, layers = 1): void {
    const { gl, width } = this;
    const { format, type } = this.texels;
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, firstRow, layer, width, rows, layers, format, type, data, offset);
  }

  destroy(): void {
    this.gl.deleteTexture(this.handle);
  }
}
