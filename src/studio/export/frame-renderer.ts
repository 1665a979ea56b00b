import { Container, ImageSource, type Renderer, RenderTexture, Sprite, Texture } from 'pixi.js';
import { loadImage } from '../../draw/textures/images.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { SeekableRun } from '../shared/stage/seekable-run.ts';
import { matte } from './matte.ts';
import type { ExportSettings } from './settings.ts';

/** Milliseconds of simulation between two chances for the page to respond. */
const SLICE_MILLISECONDS = 30;
/** Ticks. A time that is a whole tick on paper must be one in floating point too. */
const ROUNDING = 1e-6;
/** Pixels on the longer side, up to which a shrunken world is drawn at twice the size, so that fine sparks do not flicker. */
const LARGEST_OVERSAMPLED = 1024;

export type FrameOptions = Pick<ExportSettings, 'size' | 'background' | 'color' | 'wanders'>;

/** Unlike a timer or an animation frame, a message is not held up in a hidden tab. */
function letPageRespond(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Pictures of an effect at exact times, from a run of its own, off screen. */
export class FrameRenderer {
  private readonly renderer: Renderer;
  private readonly picture = new Sprite({ anchor: 0.5 });
  private readonly scene = new Container();
  private readonly target = RenderTexture.create({ resolution: 1, dynamic: true });
  private readonly oversampled = RenderTexture.create({ resolution: 1, dynamic: true });
  private readonly shrinker = new Container({ children: [new Sprite({ texture: this.oversampled, scale: 0.5 })] });
  private readonly pictureLoaded: Promise<void>;
  private run: SeekableRun;

  constructor(renderer: Renderer, effect: Effect, picture: string | undefined) {
    this.renderer = renderer;
    this.scene.addChild(this.picture);
    this.run = this.startRun(effect, false);
    this.pictureLoaded = this.loadPicture(picture);
    // `renderAt` reports it.
    this.pictureLoaded.catch(() => {});
  }

  /** The frame at this many seconds, with straight alpha. `onSeek` hears the seconds reached on a long way there. */
  async renderAt(
    seconds: number,
    options: FrameOptions,
    signal: AbortSignal,
    onSeek?: (seconds: number) => void,
  ): Promise<ImageData> {
    signal.throwIfAborted();
    if (options.wanders !== this.run.wanders) {
      this.run.view.destroy();
      this.run = this.startRun(this.run.effect, options.wanders);
    }
    await Promise.all([this.run.view.ready, options.background === 'image' ? this.pictureLoaded : Promise.resolve()]);
    const { simulation } = this.run.view;
    const ticks = seconds * simulation.effect.tickRate;
    const tick = Math.max(0, Math.ceil(ticks - ROUNDING));
    for (;;) {
      await letPageRespond();
      signal.throwIfAborted();
      if (this.run.runTo(tick, performance.now() + SLICE_MILLISECONDS)) break;
      onSeek?.(simulation.time);
    }
    // A time between two ticks is drawn back from the later one.
    simulation.settle(tick - ticks > ROUNDING ? tick - ticks : 0);
    return this.draw(options);
  }

  destroy(): void {
    const { texture } = this.picture;
    for (const container of [this.scene, this.shrinker]) container.destroy({ children: true });
    for (const own of [texture, this.target, this.oversampled]) if (own !== Texture.EMPTY) own.destroy(true);
  }

  private startRun(effect: Effect, wanders: boolean): SeekableRun {
    // GPUs round differently from one another, and the CPU gives the same particles everywhere.
    const run = new SeekableRun(effect, wanders, () => {}, 'cpu');
    this.scene.addChild(run.view);
    return run;
  }

  private async loadPicture(address: string | undefined): Promise<void> {
    if (address === undefined) return;
    const { image } = await loadImage('background', address);
    if (!this.picture.destroyed)
      this.picture.texture = new Texture({ source: new ImageSource({ resource: image as HTMLImageElement }) });
  }

  private draw({ size, background, color }: FrameOptions): ImageData {
    const isOversampled = this.scaleFor(size) < 1 && Math.max(...size) <= LARGEST_OVERSAMPLED;
    const drawnSize: Pair = isOversampled ? [size[0] * 2, size[1] * 2] : size;
    this.target.resize(...size);
    if (isOversampled) this.oversampled.resize(...drawnSize);
    this.arrange(drawnSize);
    this.picture.visible = background === 'image';

    const pixels = this.render(background === 'none' ? '#000000' : color, isOversampled);
    if (background === 'none') {
      const hasTints = this.run.effect.layers.some(({ look }) => look.blend === 'multiply');
      matte(pixels, this.render('#ffffff', isOversampled), hasTints);
    }
    return new ImageData(pixels, ...size);
  }

  private scaleFor([width, height]: Pair): number {
    const world = this.run.effect.size;
    return Math.min(width / world[0], height / world[1]);
  }

  /** The whole world is in the middle of the frame, and the background image covers the frame. */
  private arrange([width, height]: Pair): void {
    const { view, effect } = this.run;
    const { picture } = this;
    const scale = this.scaleFor([width, height]);
    view.scale.set(scale);
    view.position.set((width - effect.size[0] * scale) / 2, (height - effect.size[1] * scale) / 2);
    picture.position.set(width / 2, height / 2);
    picture.scale.set(Math.max(width / picture.texture.width, height / picture.texture.height));
  }

  private render(clearColor: string, isOversampled: boolean): Uint8ClampedArray<ArrayBuffer> {
    const { renderer, target } = this;
    renderer.render({ container: this.scene, target: isOversampled ? this.oversampled : target, clearColor });
    if (isOversampled) renderer.render({ container: this.shrinker, target, clearColor });
    const { pixels } = renderer.extract.pixels(target);
    // The background is opaque, so a clear pixel was never drawn.
    if (pixels[3] === 0) throw new Error('The browser’s graphics stopped. Try again, at a smaller size.');
    return pixels as Uint8ClampedArray<ArrayBuffer>;
  }
}
