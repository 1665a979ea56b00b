import type { Frame } from '../../../sim/frame.ts';
import { GlContext } from '../../gl/context.ts';
import type { Spot } from '../../surface.ts';
import type { Appearance, Drawer } from '../drawer.ts';

/** What every drawer that makes its own WebGL2 calls does: it outlives a lost context, and draws at its spot. */
export abstract class GlDrawer implements Drawer {
  protected readonly spot: Spot;
  /** For `uView`. */
  protected readonly view = new Float32Array(16);
  private context: GlContext | undefined;

  constructor(spot: Spot) {
    this.spot = spot;
  }

  draw(frame: Frame, appearance: Appearance): void {
    const { spot } = this;
    const context = GlContext.of(spot.surface.gl);
    if (context !== this.context) this.forget();
    this.context = context;
    if (!context || !this.begin(frame, appearance, context)) return;
    spot.enter(this.view);
    spot.surface.borrow(() => this.submit(context, frame, appearance));
  }

  destroy(): void {
    const { context } = this;
    // Deleting what a lost context had is an error once it has been restored.
    if (context && context === GlContext.of(this.spot.surface.gl)) this.release(context);
  }

  /** The work before GL is borrowed. Returns whether there is anything to draw. */
  protected abstract begin(frame: Frame, appearance: Appearance, context: GlContext): boolean;
  /** Makes the GL calls. */
  protected abstract submit(context: GlContext, frame: Frame, appearance: Appearance): void;
  /** Drops what went with a lost context. */
  protected abstract forget(): void;
  /** Deletes its textures. */
  protected abstract release(context: GlContext): void;
}
