import { GUI } from 'lil-gui';
import { Container, type WebGLRenderer } from 'pixi.js';
import { byId, element } from '../dom.ts';
import { PageAddress } from '../page-address.ts';
import type { Scene, SceneInfo } from '../scene.ts';
import { hideFailure, showFailure } from './failure.ts';
import { makeAboutFoldable, measureViewport, SMALL, watchViewport } from './layout.ts';
import { Readout } from './readout.ts';
import { keepTuningInAddress } from './scene-address.ts';
import { Transport } from './transport.ts';

/** Runs one scene at a time on the stage. */
export class Shell {
  scene: Scene | undefined;
  private readonly renderer: WebGLRenderer;
  private readonly stage = new Container();
  private readonly transport = new Transport(() => this.scene);
  private readonly readout = new Readout();
  private lifetime: AbortController | undefined;
  private lastFrame: number | undefined;
  private needsLayout = true;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    byId('stage').append(renderer.canvas);
    makeAboutFoldable();
    // Resizing clears the canvas, so it waits for the frame that will fill it again.
    watchViewport(() => {
      this.needsLayout = true;
    });
    requestAnimationFrame(this.frame);
  }

  async open(info: SceneInfo): Promise<void> {
    this.lifetime?.abort();
    this.lifetime = new AbortController();
    this.scene = undefined;
    delete document.body.dataset.scene;
    hideFailure();

    const { renderer, transport: playback } = this;
    const { signal } = this.lifetime;
    const root = new Container();
    const overlay = element('div', { className: 'scene-overlay' });
    const gui = new GUI({ autoPlace: false }).open(!SMALL.matches);
    const clear = (): void => {
      root.destroy({ children: true });
      overlay.remove();
      gui.destroy();
    };
    try {
      const address = new PageAddress(signal);
      const context = { root, gui, overlay, canvas: renderer.canvas, renderer, playback, address, signal };
      const scene = await info.start(context);
      signal.throwIfAborted();
      keepTuningInAddress(info.id, scene, context);
      signal.addEventListener('abort', clear);
      this.stage.addChild(root);
      byId('overlay').append(overlay);
      byId('panel').append(gui.domElement);
      document.body.dataset.scene = info.id;
      this.scene = scene;
      this.lastFrame = undefined;
      this.layOut();
    } catch (error) {
      clear();
      if (!signal.aborted) showFailure(`“${info.title}” could not start.`, error);
    }
  }

  private layOut(): void {
    this.needsLayout = false;
    const viewport = measureViewport();
    const { width, height, pixelRatio } = viewport;
    if (width === 0 || height === 0) return;
    this.renderer.resize(width, height, pixelRatio);
    byId('overlay').style.setProperty('--clear-top', `${viewport.clear.y}px`);
    this.scene?.resize(viewport);
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    if (this.needsLayout) this.layOut();
    const start = performance.now();
    if (!this.transport.paused) this.scene?.update((now - (this.lastFrame ?? now)) / 1000);
    this.lastFrame = now;
    const simulated = performance.now();
    this.scene?.beforeDraw?.();
    this.renderer.render(this.stage);
    if (this.renderer.context.isLost) this.readout.addBlank();
    else this.readout.addFrame(now, this.scene, simulated - start, performance.now() - simulated);
  };
}
