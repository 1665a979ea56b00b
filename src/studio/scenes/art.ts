import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { element } from '../dom.ts';
import type { Viewport } from '../scene.ts';

/** The widest texture that every WebGL2 device in use takes. */
const LARGEST_SIDE = 4096;

/** Loads a drawing from `public/art`. */
export async function loadArt(file: string): Promise<HTMLImageElement> {
  const image = element('img', { src: `${import.meta.env.BASE_URL}art/${file}` });
  await image.decode().catch(() => {
    throw new Error(`The picture art/${file} did not load.`);
  });
  return image;
}

/** A drawing as a texture of its own size, with `resolution` pixels to each of its units. */
export function rasterize(art: HTMLImageElement, resolution: number): Texture {
  const fitted = Math.min(resolution, LARGEST_SIDE / Math.max(art.width, art.height));
  const canvas = element('canvas', { width: Math.ceil(art.width * fitted), height: Math.ceil(art.height * fitted) });
  // On the CPU: the drawing is rasterised once, and a busy GPU would hold it up.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(art, 0, 0, canvas.width, canvas.height);
  const source = new CanvasSource({ resource: canvas });
  // Not in the constructor, where a rounding error makes Pixi resize the canvas, which wipes it.
  source.resolution = canvas.width / art.width;
  return new Texture({ source });
}

/** A sprite of a drawing that is rasterised again when it would otherwise be blurred, or far too fine. */
export class SharpSprite extends Sprite {
  protected readonly art: HTMLImageElement;
  private sharpFor = 0;

  constructor(art: HTMLImageElement) {
    super();
    this.art = art;
  }

  /** `resolution` is device pixels to each unit of the drawing. */
  sharpen(resolution: number): void {
    if (resolution <= this.sharpFor && resolution > this.sharpFor / 2) return;
    // After the first time the window is being dragged, and headroom saves rasterising in every frame.
    this.sharpFor = this.sharpFor === 0 ? resolution : resolution * 1.25;
    const old = this.texture;
    this.texture = rasterize(this.art, this.sharpFor);
    if (old !== Texture.EMPTY) old.destroy(true);
  }

  override destroy(): void {
    const ownsTexture = this.sharpFor > 0;
    super.destroy({ texture: ownsTexture, textureSource: ownsTexture });
  }
}

/** A drawing that covers the stage and stands on its bottom edge. */
export class Backdrop extends SharpSprite {
  cover({ width, height, pixelRatio }: Viewport): void {
    const scale = Math.max(width / this.art.width, height / this.art.height);
    this.sharpen(scale * pixelRatio);
    this.anchor.set(0.5, 1);
    this.scale.set(scale);
    this.position.set(width / 2, height);
  }
}
