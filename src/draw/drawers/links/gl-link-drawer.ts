import type { Frame } from '../../../sim/frame.ts';
import { linkLines } from '../../../sim/links/lines.ts';
import { type Records, ROW_NUMBERS } from '../../../sim/links/records.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import type { Appearance } from '../drawer.ts';
import { GlDrawer } from '../webgl/gl-drawer.ts';
import { drawQuads, quadsPerRow } from '../webgl/rows.ts';
import { LINK_FRAGMENT_SHADER, LINK_SAMPLERS, LINK_VERTEX_SHADER } from './link-shader.ts';

/** Draws a layer's links in one instanced call of WebGL2. It is loaded, with the search for them, only where there are any. */
export class GlLinkDrawer extends GlDrawer {
  private program: Program | undefined;
  /** By texture unit. */
  private readonly textures = new Map<number, { texture: ArrayTexture; rows: number }>();

  protected begin(frame: Frame, { pose }: Appearance): boolean {
    linkLines.find(frame, pose);
    return linkLines.count > 0;
  }

  protected submit(context: GlContext): void {
    const { gl } = context;
    const { count, links, ends } = linkLines;
    this.upload(gl, LINK_SAMPLERS.uLinks, links);
    this.upload(gl, LINK_SAMPLERS.uEnds, ends);
    this.program ??= context.program(LINK_VERTEX_SHADER, LINK_FRAGMENT_SHADER, LINK_SAMPLERS);
    const { program } = this;
    const { width, height } = this.spot.viewport;
    program.use();
    gl.uniform4fv(program.locate('uView'), this.view);
    gl.uniform4i(program.locate('uLayout'), count, quadsPerRow(count), width, height);
    drawQuads(context, count);
  }

  protected forget(): void {
    this.program = undefined;
    this.textures.clear();
  }

  protected release(): void {
    for (const { texture } of this.textures.values()) texture.destroy();
  }

  private upload(gl: WebGL2RenderingContext, unit: number, { rows, values }: Records): void {
    let held = this.textures.get(unit);
    if (held && rows <= held.rows) held.texture.bind();
    else {
      held?.texture.destroy();
      const room = 2 ** Math.ceil(Math.log2(rows));
      const texels = { internal: gl.RGBA32F, format: gl.RGBA, type: gl.FLOAT, filter: gl.NEAREST };
      held = { texture: new ArrayTexture(gl, unit, texels, ROW_NUMBERS / 4, room), rows: room };
      this.textures.set(unit, held);
    }
    held.texture.write(0, 0, rows, values);
  }
}
