import type { Drawer } from '../../draw/drawers/drawer.ts';
import { GlContext } from '../../draw/gl/context.ts';
import type { LayerView, Target } from '../../draw/layer-view.ts';
import { PARTS, type PartName } from '../../draw/parts.ts';
import type { Placement } from '../../draw/placement.ts';
import { type Spot, type Surface, View } from '../../draw/surface.ts';
import type { Look } from '../../effect/schema/document.ts';
import type { Shot } from '../scene.ts';

/** One triangle that covers it. */
const WHOLE_VIEWPORT =
  'void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); }';
const WHITE = 'out vec4 color; void main() { color = vec4(1.0); }';

/** The factors of a premultiplied source and of what is behind it: for colour, and then for alpha. They are Pixi's. */
function blendFactors(gl: WebGL2RenderingContext, blend: Look['blend']): [number, number, number, number] {
  const { ONE, ONE_MINUS_SRC_ALPHA: UNCOVERED } = gl;
  if (blend === 'add') return [ONE, ONE, ONE, ONE];
  if (blend === 'multiply') return [gl.DST_COLOR, UNCOVERED, ONE, UNCOVERED];
  return [ONE, blend === 'screen' ? gl.ONE_MINUS_SRC_COLOR : UNCOVERED, ONE, UNCOVERED];
}

/** Draws one scene's layers on a context that nothing else leaves state on, so there is none to put back. */
export class BareTarget implements Target, Spot, Surface {
  /** Null once the scene has left it. */
  gl: WebGL2RenderingContext | null;
  readonly surface: Surface = this;
  readonly roundsPixels = false;
  viewport: Shot;
  private blend: Look['blend'] = 'normal';

  constructor(gl: WebGL2RenderingContext, shot: Shot) {
    this.gl = gl;
    this.viewport = shot;
  }

  get zoom(): number {
    return Math.sqrt(Math.abs(this.viewport.scaleX * this.viewport.scaleY));
  }

  createDrawer(part: PartName, placement: Placement): Drawer | undefined {
    return PARTS[part].createDrawer(this, placement);
  }

  draw(layers: LayerView[], shot: Shot): void {
    const context = GlContext.of(this.gl);
    if (!context) return;
    const { gl } = context;
    const shown = layers.filter(({ frame }) => frame.plan.source.visible);
    for (const { placement } of shown) placement.update(this);
    this.viewport = shot;
    const { width, height, background } = shot;
    const [red, green, blue, alpha] = background;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, gl.drawingBufferHeight - height, width, height);
    gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.BLEND);
    for (const layer of shown) {
      this.blend = layer.frame.plan.source.look.blend;
      const needsPaper = this.blend === 'multiply' && alpha < 1 && layer.frame.count > 0;
      if (needsPaper) blendPaper(context, gl.FUNC_ADD);
      layer.draw(this);
      if (needsPaper) blendPaper(context, gl.FUNC_REVERSE_SUBTRACT);
    }
  }

  enter(view: Float32Array): void {
    const { x, y, scaleX, scaleY, width, height } = this.viewport;
    view.set([(2 * scaleX) / width, 0, 0, (-2 * scaleY) / height], View.matrix * 4);
    view.set([(2 * x) / width - 1, 1 - (2 * y) / height, width / 2, height / 2], View.shift * 4);
    view.fill(1, View.tint * 4, View.tint * 4 + 4);
    this.gl?.blendFuncSeparate(...blendFactors(this.gl, this.blend));
  }

  borrow(work: () => void): void {
    work();
    this.gl?.bindVertexArray(null);
  }

  borrowTarget(work: () => void): void {
    this.gl?.disable(this.gl.BLEND);
    this.borrow(work);
  }
}

/**
 * Multiplying what is transparent would give black. So white is put behind the picture first, and taken away afterwards:
 * colour ± (1 - alpha). That is multiply as CSS defines it, and exact on a white page.
 */
function blendPaper(context: GlContext, equation: number): void {
  const { gl } = context;
  context.program(WHOLE_VIEWPORT, WHITE, {}).use();
  gl.blendEquationSeparate(equation, gl.FUNC_ADD);
  gl.blendFuncSeparate(gl.ONE_MINUS_DST_ALPHA, gl.ONE, gl.ZERO, gl.ONE);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.blendEquation(gl.FUNC_ADD);
}
