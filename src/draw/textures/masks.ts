/** Finds the opaque pixels that image and text shapes emit from. */
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { type ImageEntry, imageKey } from '../../effect/schema/images.ts';
import type { BuiltInTexture } from '../../effect/schema/look.ts';
import { isMaskShape, type MaskShape, shapesOf } from '../../effect/shapes-of.ts';
import { LOADING_MASK, type Mask } from '../../sim/world.ts';
import { paintBuiltIn } from './built-in.ts';
import { createPainter, type Painter, type Picture } from './canvas.ts';
import { loadImage } from './images.ts';
import { type HostPictures, hostHas } from './pictures.ts';
import { layOutText } from './text.ts';

/** Pixels on a mask's longer side, at most. Births are spread within a pixel, so finer would not show. */
const RESOLUTION = 768;
const FONT_SIZE = 160;
/** A pixel counts as opaque from this alpha. */
const OPAQUE = 128;

const imageKeyOf = (shape: MaskShape, { images }: Effect): string | undefined =>
  shape.type === 'image' && Object.hasOwn(images, shape.image) ? imageKey(images[shape.image]) : undefined;
const keyOf = (shape: MaskShape, effect: Effect): string =>
  imageKeyOf(shape, effect) || JSON.stringify({ ...shape, size: undefined, colors: undefined, even: undefined });

/** A shape is mostly drawn far larger than a particle. */
const enlarged = (image: ImageEntry): ImageEntry => (typeof image === 'string' ? image : { ...image, size: FONT_SIZE });

/** The masks of one container's effect. */
export class MaskSource {
  private masks = new Map<string, Mask>();
  private readonly host: HostPictures | undefined;

  constructor(host?: HostPictures) {
    this.host = host;
  }

  /** Undefined for an image that has not loaded yet. */
  readonly find = (shape: MaskShape, effect: Effect): Mask | undefined => {
    const key = keyOf(shape, effect);
    let mask = this.masks.get(key);
    if (mask || imageKeyOf(shape, effect) !== undefined || this.isHosts(shape)) return mask;
    mask = shape.type === 'text' ? maskText(shape) : maskPicture(paintBuiltIn(shape.image as BuiltInTexture)[0]);
    this.masks.set(key, mask);
    return mask;
  };

  /** For a simulation, whose layers wait for such an image. */
  readonly findOrWait = (shape: MaskShape, effect: Effect): Mask => this.find(shape, effect) ?? LOADING_MASK;

  /** Loads the images that the effect's shapes lack, and forgets what it no longer uses. True if any arrived. */
  async load(effect: Effect): Promise<boolean> {
    const shapes = effect.layers
      .flatMap(shapesOf)
      .map(({ shape }) => shape)
      .filter(isMaskShape);
    const keys = shapes.map((shape) => keyOf(shape, effect));
    this.masks = new Map([...this.masks].filter(([key]) => keys.includes(key)));
    const arrivals = shapes.map(async (shape, index) => {
      if (shape.type === 'text' || this.find(shape, effect)) return false;
      const { image } = shape;
      const picture = await (this.isHosts(shape) ? this.copy(image) : loadImage(image, enlarged(effect.images[image])));
      if (!this.masks.has(keys[index])) this.masks.set(keys[index], maskPicture(picture));
      return true;
    });
    return (await Promise.all(arrivals)).includes(true);
  }

  private isHosts(shape: MaskShape): boolean {
    return shape.type === 'image' && hostHas(this.host, shape.image);
  }

  private async copy(name: string): Promise<Picture> {
    const [picture] = await (this.host as HostPictures).copy(name);
    if (!picture.readFrom) return picture;
    throw new EffectError(
      `textures[${quote(name)}]`,
      'a shape needs its pixels before any drawing. Pass Texture.from(renderer.extract.canvas(texture)).',
    );
  }
}

function maskPicture({ image, x, y, width, height }: Picture): Mask {
  return paintMask(width, height, (painter) => painter.drawImage(image, x, y, width, height, 0, 0, width, height));
}

/** Browsers thicken light letters, so the shape is taken from black ones, and only the colours from white ones. */
function maskText({ text, font, weight }: Extract<MaskShape, { type: 'text' }>): Mask {
  const [black, white] = ['#000', '#fff'].map((color) => layOutText({ text, font, weight, size: FONT_SIZE }, color));
  return paintMask(black.width, black.height, black.paint, white.paint);
}

type Paint = (painter: Painter) => void;

function paintMask(fullWidth: number, fullHeight: number, paint: Paint, paintColors?: Paint): Mask {
  const scale = Math.min(1, RESOLUTION / Math.max(fullWidth, fullHeight));
  const width = Math.max(1, Math.ceil(fullWidth * scale));
  const height = Math.max(1, Math.ceil(fullHeight * scale));
  function pixelsOf(way: Paint): Uint8ClampedArray {
    const painter = createPainter(width, height);
    painter.scale(scale, scale);
    way(painter);
    return painter.getImageData(0, 0, width, height).data;
  }
  const shape = pixelsOf(paint);
  const pixels: number[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) if (shape[pixel * 4 + 3] >= OPAQUE) pixels.push(pixel);
  const data = paintColors ? pixelsOf(paintColors) : shape;
  const colors = pixels.map((pixel) => (data[pixel * 4] << 16) | (data[pixel * 4 + 1] << 8) | data[pixel * 4 + 2]);
  return { width, height, pixels: Float32Array.from(pixels), colors: Float32Array.from(colors) };
}
