/** One effect on one canvas. Pixi comes with this module, which the element loads when it has something to show. */
import type { Effect } from '../effect/schema/document.ts';
import { EffectContainer } from '../pixi/effect-container.ts';
import type { BurstOptions, Simulation } from '../sim/simulation.ts';
import { type Fit, fitWorld, type WorldFit } from './fit.ts';
import { burstAt, followPointer, pressAt } from './gestures.ts';
import { readInput, usableInputs } from './input-values.ts';
import { type Client, joinRenderer, type SharedRenderer } from './shared-renderer.ts';
import { seekStill } from './still.ts';

export { loadSource } from './source.ts';

/** Device pixels. Every WebGL2 device in use draws this much, and a larger element is drawn a little softer. */
const LARGEST_SIDE = 4096;

/** The element's box in CSS pixels. A hidden element's is empty. */
export interface PlayerBox {
  width: number;
  height: number;
  fit: Fit;
}

export class ElementPlayer {
  readonly simulation: Simulation;
  readonly ready: Promise<unknown>;
  private readonly view: EffectContainer;
  private readonly client: Client;
  private readonly renderer: SharedRenderer;
  private placement: WorldFit;
  private hasPointer = false;

  constructor(
    effect: Effect,
    seed: number | undefined,
    box: PlayerBox,
    client: Client,
    given: ReadonlyMap<string, unknown>,
  ) {
    const isShown = box.width * box.height > 0;
    this.placement = isShown
      ? fitWorld(effect, box.fit, box.width, box.height)
      : fitWorld(effect, 'none', ...effect.size);
    const { width, height } = this.placement;
    const inputs = usableInputs(effect, given);
    this.view = new EffectContainer(effect, { seed, width, height, inputs, autoUpdate: false });
    this.simulation = this.view.simulation;
    this.client = client;
    this.renderer = joinRenderer(client);
    this.ready = Promise.all([this.view.ready, this.renderer.ready]);
  }

  draw(box: PlayerBox): void {
    const { canvas } = this.client;
    const ratio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(box.width, box.height));
    const width = Math.max(1, Math.round(box.width * ratio));
    const height = Math.max(1, Math.round(box.height * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const { x, y, scaleX, scaleY } = this.placement;
    const [ratioX, ratioY] = [width / box.width, height / box.height];
    this.view.position.set(x * ratioX, y * ratioY);
    this.view.scale.set(scaleX * ratioX, scaleY * ratioY);
    this.renderer.draw(this.view, canvas);
  }

  resize({ width, height, fit }: PlayerBox): void {
    if (width * height === 0) return;
    this.placement = fitWorld(this.simulation.effect, fit, width, height);
    this.simulation.resize(this.placement.width, this.placement.height);
  }

  /** Keeps the particles in flight. Resolves when the new images are there. */
  async change(effect: Effect): Promise<void> {
    this.simulation.setEffect(effect);
    await this.view.ready;
  }

  setInput(name: string, value: unknown): void {
    this.simulation.setInput(name, readInput(this.simulation.document, name, value));
  }

  /** Puts an input back where the effect has it, if the effect has it. */
  resetInput(name: string): void {
    const { inputs } = this.simulation.document;
    if (Object.hasOwn(inputs, name)) this.simulation.setInput(name, inputs[name].value);
  }

  showStill(): void {
    seekStill(this.simulation);
  }

  /** Points are in the element's CSS pixels. */
  burst(x: number, y: number, options?: BurstOptions): void {
    const point = this.toWorld(x, y);
    burstAt(this.simulation, point.x, point.y, options);
  }

  press(x: number, y: number): void {
    const point = this.toWorld(x, y);
    pressAt(this.simulation, point.x, point.y);
  }

  point(at: { x: number; y: number } | null): void {
    followPointer(this.simulation, at && this.toWorld(at.x, at.y), !this.hasPointer);
    this.hasPointer = at !== null;
  }

  destroy(): void {
    this.view.destroy();
    this.renderer.leave(this.client);
  }

  private toWorld(x: number, y: number): { x: number; y: number } {
    const { placement } = this;
    return { x: (x - placement.x) / placement.scaleX, y: (y - placement.y) / placement.scaleY };
  }
}
