/** Shapes as Sprites. Pixi's Graphics would have to be loaded before the renderer starts, on every page. */
import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { element } from '../../dom.ts';
import type { Box } from '../../scene.ts';
import { rasterize } from '../art.ts';

export type Paint = (painter: CanvasRenderingContext2D) => void;

/** What `paint` draws inside a box, at `resolution` pixels to a unit. A Sprite of it has its origin at (0, 0). */
export function paintTexture(box: Box, resolution: number, paint: Paint): Texture {
  const [width, height] = [box.width, box.height].map((side) => Math.min(4096, Math.ceil(side * resolution)));
  const canvas = element('canvas', { width, height });
  const painter = canvas.getContext('2d', { willReadFrequently: true });
  if (!painter) throw new Error('The browser gave no 2D canvas.');
  painter.scale(width / box.width, height / box.height);
  painter.translate(-box.x, -box.y);
  paint(painter);
  return new Texture({
    source: new CanvasSource({ resource: canvas }),
    orig: new Rectangle(0, 0, box.width, box.height),
    defaultAnchor: { x: -box.x / box.width, y: -box.y / box.height },
  });
}

/** A sprite that owns a painted texture. */
export class Painted extends Sprite {
  private painted: Texture | undefined;

  repaint(box: Box, resolution: number, paint: Paint): this {
    const old = this.painted;
    this.texture = this.painted = paintTexture(box, resolution, paint);
    this.anchor.set(-box.x / box.width, -box.y / box.height);
    old?.destroy(true);
    return this;
  }

  override destroy(): void {
    super.destroy();
    this.painted?.destroy(true);
  }
}

export function createFill(tint: string): Sprite {
  return new Sprite({ texture: Texture.WHITE, tint });
}

export function placeSprite(sprite: Sprite, x: number, y: number, width: number, height: number): void {
  sprite.position.set(x, y);
  sprite.setSize(width, Math.max(0, height));
}

/** A drawing's square cells, row by row. They have mipmaps, so they stay smooth at any smaller size. */
export function cutSheet(art: HTMLImageElement, cell: number, resolution: number, signal: AbortSignal): Texture[] {
  const sheet = rasterize(art, resolution);
  const { source } = sheet;
  source.autoGenerateMipmaps = true;
  const columns = art.width / cell;
  destroyOnLeave(sheet, signal);
  return Array.from({ length: (columns * art.height) / cell }, (_, index) => {
    const frame = new Rectangle((index % columns) * cell, Math.floor(index / columns) * cell, cell, cell);
    return new Texture({ source, frame });
  });
}

/** For a texture that several sprites share. */
export function destroyOnLeave(texture: Texture, signal: AbortSignal): Texture {
  signal.addEventListener('abort', () => texture.destroy(true));
  return texture;
}
