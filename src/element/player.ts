/** One effect in one element. The engine comes with this module, which the element loads when it has something to show. */
import { withRetries } from '../draw/retry.ts';
import { quote } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import { hexToRgba, type Rgba } from '../math/color.ts';
import { parseCssColor } from '../math/css-color.ts';
import type { BurstOptions, Simulation } from '../sim/simulation.ts';
import type { Seat } from './bare/contexts.ts';
import { BareScene, loadCodeOf } from './bare/scene.ts';
import { type Fit, fitWorld, type WorldFit } from './fit.ts';
import { burstAt, followPointer, pressAt } from './gestures.ts';
import { readInput, usableInputs } from './input-values.ts';
import type { Scene, SceneMaker, Size } from './scene.ts';
import { seekStill } from './still.ts';

export { Seat } from './bare/contexts.ts';
export { isEditOf } from './edits.ts';
export { loadSource } from './source.ts';

/** Device pixels. Every WebGL2 device in use draws this much, and a larger element is drawn a little softer. */
const LARGEST_SIDE = 4096;

/** The element's box in CSS pixels. A hidden element's is empty. */
export interface PlayerBox {
  width: number;
  height: number;
  fit: Fit;
}

function pixelsOf({ width, height }: PlayerBox): Size {
  const ratio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * ratio)), height: Math.max(1, Math.round(height * ratio)) };
}

/** Downloads what it takes to draw this effect in this browser. */
export async function loadScene(effect: Effect, seat: Seat, box: PlayerBox): Promise<SceneMaker> {
  if (seat.contextFor(pixelsOf(box))) {
    await loadCodeOf(effect);
    return (...given) => new BareScene(...given, seat);
  }
  const { PixiScene } = await withRetries(() => import('./fallback/scene.ts'));
  return (...given) => new PixiScene(...given, seat.client);
}

function readBackground(text: string): Rgba {
  const hex = ['', 'none'].includes(text) ? '#00000000' : parseCssColor(text);
  if (!hex) console.warn(`<flurry-effect> background: got ${quote(text)}, expected a colour, such as "#0a0e1f".`);
  return hex ? hexToRgba(hex) : [0, 0, 0, 0];
}

export class ElementPlayer {
  readonly simulation: Simulation;
  readonly ready: Promise<unknown>;
  private readonly scene: Scene;
  private background = { text: '', color: readBackground('') };
  private placement: WorldFit;
  private hasPointer = false;

  constructor(
    effect: Effect,
    seed: number | undefined,
    box: PlayerBox,
    makeScene: SceneMaker,
    given: ReadonlyMap<string, unknown>,
  ) {
    const isShown = box.width * box.height > 0;
    this.placement = isShown
      ? fitWorld(effect, box.fit, box.width, box.height)
      : fitWorld(effect, 'none', ...effect.size);
    const { width, height } = this.placement;
    const inputs = usableInputs(effect, given);
    this.scene = makeScene(effect, { seed, width, height, inputs });
    this.simulation = this.scene.simulation;
    this.ready = this.scene.ready;
  }

  draw(box: PlayerBox, background: string): void {
    if (background !== this.background.text) this.background = { text: background, color: readBackground(background) };
    const { width, height } = pixelsOf(box);
    const { x, y, scaleX, scaleY } = this.placement;
    const [ratioX, ratioY] = [width / box.width, height / box.height];
    this.scene.draw({
      width,
      height,
      x: x * ratioX,
      y: y * ratioY,
      scaleX: scaleX * ratioX,
      scaleY: scaleY * ratioY,
      background: this.background.color,
    });
  }

  resize({ width, height, fit }: PlayerBox): void {
    if (width * height === 0) return;
    this.placement = fitWorld(this.simulation.effect, fit, width, height);
    this.simulation.resize(this.placement.width, this.placement.height);
  }

  /** Keeps the particles in flight. Resolves when the new images are there. */
  async change(effect: Effect): Promise<void> {
    this.simulation.setEffect(effect);
    await this.scene.ready;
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
    this.scene.destroy();
  }

  private toWorld(x: number, y: number): { x: number; y: number } {
    const { placement } = this;
    return { x: (x - placement.x) / placement.scaleX, y: (y - placement.y) / placement.scaleY };
  }
}
