/** Every element draws with one of Pixi's renderers, and copies the picture out. */
import type { Container, Renderer } from 'pixi.js';
import { createQuietRenderer } from '../../pixi/quiet-renderer.ts';
import { IS_EVAL_FREE } from '../build.ts';
import { Clients } from '../clients.ts';
import type { Client, Shot } from '../scene.ts';
import { copyPicture } from '../shared-buffer.ts';

let shared: SharedRenderer | undefined;

export function joinRenderer(client: Client): SharedRenderer {
  shared ??= new SharedRenderer();
  shared.clients.add(client);
  return shared;
}

export class SharedRenderer {
  readonly ready: Promise<void>;
  readonly clients = new Clients(() => this.close());
  private renderer: Renderer | undefined;

  constructor() {
    this.ready = this.start();
  }

  get hasWebGl(): boolean {
    return this.renderer !== undefined && 'gl' in this.renderer;
  }

  leave(client: Client): void {
    this.clients.remove(client);
  }

  /** Draws a stage, measured in the canvas's own pixels. While the context is lost, the canvas keeps its picture. */
  draw(stage: Container, client: Client, shot: Shot): void {
    const { renderer } = this;
    if (!renderer || ('gl' in renderer && renderer.gl.isContextLost())) return;
    const { width, height } = this.clients.buffer.sizeFor(client, shot);
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
    const [red, green, blue, alpha] = shot.background;
    // WebGL takes it premultiplied.
    const cover = this.hasWebGl ? alpha : 1;
    renderer.render({ container: stage, clearColor: [red * cover, green * cover, blue * cover, alpha] });
    copyPicture(renderer.canvas, client, shot);
  }

  private async start(): Promise<void> {
    try {
      this.renderer = await createQuietRenderer(IS_EVAL_FREE);
    } catch (error) {
      // The next element tries again.
      if (shared === this) shared = undefined;
      throw error;
    }
    this.renderer.canvas.addEventListener('webglcontextrestored', () => this.clients.redraw());
  }

  private close(): void {
    if (shared === this) shared = undefined;
    // Not `destroy(true)`, which would empty the pools that a host's application shares.
    this.ready.then(
      () => this.renderer?.destroy(),
      () => {},
    );
  }
}
