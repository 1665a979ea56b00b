import { LIMITS } from '../../effect/limits.ts';
import type { PictureShape } from '../../effect/plan/fit.ts';
import type { Look } from '../../effect/schema/document.ts';
import { type Canvas, createPainter, type Picture } from './canvas.ts';

/** Something that a drawer makes from an atlas, such as a texture. */
interface Copy {
  destroy(): void;
}

/** A layer's pictures. Each has a canvas of its own, and drawers make their textures from those. */
export class Atlas {
  /** By the pose's `picture`. */
  readonly cells: Canvas[];
  readonly shapes: PictureShape[];
  readonly frames: number;
  /** The largest cell's sides. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Pixel art, which is drawn without smoothing or mipmaps. */
  readonly isCrisp: boolean;
  private readonly copies = new Map<unknown, { copy: Copy; holders: number }>();

  constructor(pictures: Picture[], pixels: Look['pixels']) {
    const width = Math.ceil(Math.max(...pictures.map((picture) => picture.width)));
    const height = Math.ceil(Math.max(...pictures.map((picture) => picture.height)));
    // All together take no more room than the largest image that is allowed.
    const shrink = Math.min(1, LIMITS.imageSide / Math.sqrt(pictures.length * width * height));
    this.frames = pictures.length;
    this.cellWidth = Math.max(1, Math.floor(width * shrink));
    this.cellHeight = Math.max(1, Math.floor(height * shrink));
    this.isCrisp = pixels === 'auto' ? pictures.every((picture) => picture.isCrisp) : pixels === 'crisp';
    this.shapes = pictures.map((picture) => ({
      size: picture.size ?? [picture.width, picture.height],
      anchor: picture.anchor,
      isText: picture.isText,
    }));
    this.cells = pictures.map((picture) => this.cutOut(picture));
  }

  /** Whoever asks with the same key shares one copy. It lasts until all have let go of it, or as long as the atlas. */
  hold<Made extends Copy>(key: unknown, make: () => Made): Made {
    const held = this.copies.get(key) ?? { copy: make(), holders: 0 };
    if (held.holders++ === 0) this.copies.set(key, held);
    return held.copy as Made;
  }

  letGo(key: unknown): void {
    const held = this.copies.get(key);
    if (!held || --held.holders > 0) return;
    this.copies.delete(key);
    held.copy.destroy();
  }

  destroy(): void {
    for (const { copy } of this.copies.values()) copy.destroy();
    this.copies.clear();
  }

  private cutOut({ image, x, y, width, height }: Picture): Canvas {
    const across = Math.min(Math.ceil(width), this.cellWidth);
    const down = Math.min(Math.ceil(height), this.cellHeight);
    if ('getContext' in image && image.width === across && image.height === down) return image;
    const painter = createPainter(across, down);
    painter.imageSmoothingEnabled = !this.isCrisp;
    painter.drawImage(image, x, y, width, height, 0, 0, across, down);
    return painter.canvas;
  }
}
