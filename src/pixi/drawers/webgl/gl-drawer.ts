import { type Container, State, type WebGLRenderer } from 'pixi.js';
import type { Frame } from '../../../sim/frame.ts';
import { borrowGl } from '../../gl/borrow.ts';
import { GlContext } from '../../gl/context.ts';
import type { Appearance, Drawer } from '../drawer.ts';
import { inheritFromAncestors } from './inherit.ts';

/** What every drawer that makes its own WebGL2 calls does: it outlives a lost context, and inherits as a Sprite does. */
export abstract class GlDrawer implements Drawer {
  protected readonly renderer: WebGLRenderer;
  /** For `uView`. */
  protected readonly view = new Float32Array(16);
  private readonly container: Container;
  private readonly state = State.for2d();
  private context: GlContext | undefined;

  constructor(renderer: WebGLRenderer, container: Container) {
    this.renderer = renderer;
    this.container = container;
  }

  draw(frame: Frame, appearance: Appearance): void {
    const { renderer, container } = this;
    const context = GlContext.of(renderer.gl);
    if (context !== this.context) this.forget();
    this.context = context;
    if (!context || !this.begin(frame, appearance)) return;
    inheritFromAncestors(renderer, container, this.view);
    this.state.blendMode = container.groupBlendMode;
    renderer.state.set(this.state);
    borrowGl(renderer, () => this.submit(context, frame, appearance));
  }

  destroy(): void {
    // Deleting what a lost context had is an error once it has been restored.
    if (this.renderer.gl && this.context === GlContext.of(this.renderer.gl)) this.release();
  }

  /** The work before GL is borrowed. Returns whether there is anything to draw. */
  protected abstract begin(frame: Frame, appearance: Appearance): boolean;
  /** Makes the GL calls. */
  protected abstract submit(context: GlContext, frame: Frame, appearance: Appearance): void;
  /** Drops what went with a lost context. */
  protected abstract forget(): void;
  /** Deletes its textures. */
  protected abstract release(): void;
}
