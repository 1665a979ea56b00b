/** Browsers allow about sixteen WebGL contexts, so every element draws with one renderer and copies the picture out. */
import type { Container, Renderer } from 'pixi.js';
import { createQuietRenderer } from '../pixi/quiet-renderer.ts';
import { IS_EVAL_FREE } from './build.ts';

/** Milliseconds that the renderer outlives its last user. A page that swaps elements keeps its compiled shaders. */
const CLOSE_DELAY = 200;
/** The drawing buffer grows in steps of this many pixels, so that dragging a window seldom reallocates it. */
const SIZE_STEP = 64;

export interface Client {
  readonly canvas: HTMLCanvasElement;
  /** The context is back, or has gained something that the picture lacked. */
  redraw(): void;
}

let shared: SharedRenderer | undefined;

export function joinRenderer(client: Client): SharedRenderer {
  shared ??= new SharedRenderer();
  shared.addClient(client);
  return shared;
}

export class SharedRenderer {
  readonly ready: Promise<void>;
  private readonly clients = new Set<Client>();
  private renderer: Renderer | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.ready = this.start();
  }

  addClient(client: Client): void {
    this.clients.add(client);
    clearTimeout(this.timer);
  }

  leave(client: Client): void {
    if (this.clients.delete(client) && this.clients.size === 0)
      this.timer = setTimeout(() => this.close(), CLOSE_DELAY);
  }

  /** Draws a stage, measured in the canvas's own pixels. While the context is lost, the canvas keeps its picture. */
  draw(stage: Container, canvas: HTMLCanvasElement): void {
    const { renderer } = this;
    const painter = canvas.getContext('2d');
    if (!renderer || !painter || ('gl' in renderer && renderer.gl.isContextLost())) return;
    this.fitLargestClient(renderer);
    renderer.render({ container: stage });
    const { width, height } = canvas;
    painter.clearRect(0, 0, width, height);
    painter.drawImage(renderer.canvas, 0, 0, width, height, 0, 0, width, height);
  }

  private async start(): Promise<void> {
    try {
      this.renderer = await createQuietRenderer(IS_EVAL_FREE);
    } catch (error) {
      // The next element tries again.
      if (shared === this) shared = undefined;
      throw error;
    }
    this.renderer.canvas.addEventListener('webglcontextrestored', () => {
      for (const client of this.clients) client.redraw();
    });
  }

  private fitLargestClient(renderer: Renderer): void {
    let [width, height] = [1, 1];
    for (const { canvas } of this.clients) {
      width = Math.max(width, Math.ceil(canvas.width / SIZE_STEP) * SIZE_STEP);
      height = Math.max(height, Math.ceil(canvas.height / SIZE_STEP) * SIZE_STEP);
    }
    if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height);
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
