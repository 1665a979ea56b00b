import { TextureSource, type WebGLRenderer } from 'pixi.js';
import { bindTexture, borrowGl } from './gl-state.ts';

/** One copy of a layer's state: see `shaders/sim/state.glsl`. A tick reads one copy and writes the other. */
export class StateTextures {
  /** Motion, identity, and the origin where it is kept. Pixi draws with these. */
  readonly sources: TextureSource[];
  readonly textures: WebGLTexture[];
  private readonly gl: WebGL2RenderingContext;
  private readonly framebuffer: WebGLFramebuffer;

  constructor(renderer: WebGLRenderer, width: number, height: number, keepsOrigin: boolean) {
    const { gl } = renderer;
    this.gl = gl;
    this.sources = Array.from(
      { length: keepsOrigin ? 3 : 2 },
      () =>
        new TextureSource({
          width,
          height,
          resolution: 1,
          format: 'rgba32float',
          scaleMode: 'nearest',
          alphaMode: 'no-premultiply-alpha',
          autoGenerateMipmaps: false,
          autoGarbageCollect: false,
        }),
    );
    this.textures = this.sources.map((source) => renderer.texture.getGlSource(source).texture);
    this.framebuffer = gl.createFramebuffer();
    borrowGl(gl, () => {
      this.bindAsTarget();
      const attachments = this.textures.map((texture, index) => {
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, texture, 0);
        return gl.COLOR_ATTACHMENT0 + index;
      });
      gl.drawBuffers(attachments);
    });
  }

  /** False if the device could not allocate the textures, or cannot draw to them. */
  isComplete(): boolean {
    const { gl } = this;
    let complete = false;
    borrowGl(gl, () => {
      this.bindAsTarget();
      complete = gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
    });
    return complete;
  }

  bindAsTarget(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
  }

  bindAsInput(): void {
    for (let unit = 0; unit < 3; unit++) bindTexture(this.gl, unit, this.textures[unit] ?? this.textures[0]);
  }

  destroy(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    for (const source of this.sources) source.destroy();
  }
}
