import { COLUMNS, type ColumnName } from '../../effect/columns.ts';
import { PARTICLES_UNIT } from '../drawers/webgl/particle-source.ts';
import { ArrayTexture } from '../gl/array-texture.ts';
import { fromBits, toBits } from '../gl/shader-kernel.ts';

/** Which of a layer's columns goes where in its state: four to a texel, as their bits, in as many layers as that takes. */
export class StateLayout {
  readonly columns: ColumnName[];
  readonly layers: number;

  constructor(kept: readonly ColumnName[]) {
    this.columns = kept.filter((name) => !COLUMNS[name].isCpuOnly);
    this.layers = Math.ceil(this.columns.length / 4);
  }

  /** GLSL that fills these fields of `particle` from `uParticles` at `texel`. */
  reader(wanted: readonly ColumnName[] = this.columns): string {
    const places = this.columns.flatMap((name, place) => (wanted.includes(name) ? place : []));
    const layers = new Set(places.map((place) => place >> 2));
    return [
      ...[...layers].map((layer) => `uvec4 state${layer} = texelFetch(uParticles, ivec3(texel, ${layer}), 0);`),
      ...places.map((place) => {
        const name = this.columns[place];
        return `particle.${name} = ${fromBits(name, `state${place >> 2}[${place & 3}]`)};`;
      }),
    ].join('\n');
  }

  /** GLSL that writes `particle` to `outState`. */
  get writer(): string {
    const words = [...this.columns.map(toBits), '0u', '0u', '0u'];
    const layers = Array.from({ length: this.layers }, (_, layer) => words.slice(layer * 4, layer * 4 + 4));
    return layers.map((four, layer) => `outState[${layer}] = uvec4(${four.join()});`).join('\n');
  }
}

/** One copy of a layer's state. A tick reads one copy and writes the other. Use it inside `Surface.borrowTarget`. */
export class StateCopy {
  readonly texture: ArrayTexture;
  private readonly gl: WebGL2RenderingContext;
  private readonly framebuffer: WebGLFramebuffer;

  constructor(gl: WebGL2RenderingContext, width: number, height: number, layers: number) {
    const texels = { internal: gl.RGBA32UI, format: gl.RGBA_INTEGER, type: gl.UNSIGNED_INT, filter: gl.NEAREST };
    this.gl = gl;
    this.texture = new ArrayTexture(gl, PARTICLES_UNIT, texels, width, height, layers);
    this.framebuffer = gl.createFramebuffer();
    this.bindAsTarget();
    const attachments = Array.from({ length: layers }, (_, layer) => gl.COLOR_ATTACHMENT0 + layer);
    for (const [layer, attachment] of attachments.entries())
      gl.framebufferTextureLayer(gl.FRAMEBUFFER, attachment, this.texture.handle, 0, layer);
    gl.drawBuffers(attachments);
  }

  /** False if the device could not allocate the texture. */
  isComplete(): boolean {
    this.bindAsTarget();
    return this.gl.checkFramebufferStatus(this.gl.FRAMEBUFFER) === this.gl.FRAMEBUFFER_COMPLETE;
  }

  bindAsTarget(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
  }

  /** Waits for the GPU, and copies the first `width` texels of some rows. */
  read(layer: number, firstRow: number, rows: number, width: number, target: Uint32Array): void {
    const { gl } = this;
    this.bindAsTarget();
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + layer);
    gl.readPixels(0, firstRow, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, target);
  }

  destroy(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.texture.destroy();
  }
}
