import type { Frame } from '../../../sim/frame.ts';
import { LINE_LENGTH, LINES_IN_ROW, linkLines } from '../../../sim/links/lines.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import type { Appearance } from '../drawer.ts';
import { GlDrawer } from '../webgl/gl-drawer.ts';
import { drawQuads, quadsPerRow } from '../webgl/rows.ts';
import { LINK_FRAGMENT_SHADER, LINK_SAMPLERS, LINK_VERTEX_SHADER } from './link-shader.ts';

/** Draws a layer's links in one instanced call of WebGL2. */
export class GlLinkDrawer extends GlDrawer {
  private program: Program | undefined;
  private texture: ArrayTexture | undefined;
  private textureRows = 0;

  protected begin(frame: Frame, { pose }: Appearance): boolean {
    linkLines.find(frame, pose);
    return linkLines.count > 0;
  }

  protected submit(context: GlContext): void {
    const { gl } = context;
    const { count, values } = linkLines;
    const rows = Math.ceil(count / LINES_IN_ROW);
    this.bindTexture(gl, rows).write(0, 0, rows, values);
    this.program ??= context.program(LINK_VERTEX_SHADER, LINK_FRAGMENT_SHADER, LINK_SAMPLERS);
    const { program } = this;
    const { width, height } = this.renderer.renderTarget.viewport;
    program.use();
    gl.uniform4fv(program.locate('uView'), this.view);
    gl.uniform4i(program.locate('uLayout'), count, quadsPerRow(count), width, height);
    drawQuads(context, count);
  }

  protected forget(): void {
    this.program = this.texture = undefined;
  }

  protected release(): void {
    this.texture?.destroy();
  }

  private bindTexture(gl: WebGL2RenderingContext, rows: number): ArrayTexture {
    if (this.texture && rows <= this.textureRows) {
      this.texture.bind();
      return this.texture;
    }
    this.release();
    this.textureRows = 2 ** Math.ceil(Math.log2(rows));
    const texels = { internal: gl.RGBA32F, format: gl.RGBA, type: gl.FLOAT, filter: gl.NEAREST };
    this.texture = new ArrayTexture(
      gl,
      LINK_SAMPLERS.uLines,
      texels,
      (LINES_IN_ROW * LINE_LENGTH) / 4,
      this.textureRows,
    );
    return this.texture;
  }
}
