import { erosionOf } from '../../../effect/plan/look.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import type { Appearance } from '../drawer.ts';
import { bindAtlas } from '../webgl/atlas-texture.ts';
import { bindErosion } from '../webgl/erosion.ts';
import { GlDrawer } from '../webgl/gl-drawer.ts';

/** What strips and tails share with WebGL2. */
export abstract class GlRibbonDrawer extends GlDrawer {
  /** Starts using a program, and gives it what `ribbon-shader.ts` reads. */
  protected use(context: GlContext, program: Program, { plan }: Frame, { atlas }: Appearance): void {
    const erosion = erosionOf(plan.source.look);
    program.use();
    bindAtlas(context, atlas, program);
    if (erosion) bindErosion(context, erosion, program);
    context.gl.uniform4fv(program.locate('uView'), this.view);
    context.gl.uniform1f(program.locate('uTiles'), plan.look.ribbon?.tile ? 1 : 0);
  }
}
