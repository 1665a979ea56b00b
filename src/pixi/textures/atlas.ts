import { CanvasSource, type TextureSource } from 'pixi.js';
import { LIMITS } from '../../effect/limits.ts';
import { createPainter, type Picture } from './canvas.ts';

/** A grid of equal cells, filled row by row. */
export interface AtlasLayout {
  frames: number;
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
}

export interface Atlas extends AtlasLayout {
  source: TextureSource;
}

/** Packs pictures into one texture. Each fills its cell, as it will fill its particle. */
export function packAtlas(pictures: Picture[]): Atlas {
  const frames = pictures.length;
  const columns = Math.ceil(Math.sqrt(frames));
  const rows = Math.ceil(frames / columns);
  const fit = (sides: number[], cells: number): number =>
    Math.min(Math.ceil(Math.max(...sides)), Math.floor(LIMITS.imageSide / cells));
  const cellWidth = fit(
    pictures.map(({ width }) => width),
    columns,
  );
  const cellHeight = fit(
    pictures.map(({ height }) => height),
    rows,
  );

  const painter = createPainter(columns * cellWidth, rows * cellHeight);
  const isCrisp = pictures.every((picture) => picture.isCrisp);
  painter.imageSmoothingEnabled = !isCrisp;
  for (const [index, { image, x, y, width, height }] of pictures.entries()) {
    const left = (index % columns) * cellWidth;
    const top = Math.floor(index / columns) * cellHeight;
    painter.drawImage(image, x, y, width, height, left, top, cellWidth, cellHeight);
  }
  // Mipmaps keep a detailed picture from sparkling when it is drawn a few pixels wide.
  const source = new CanvasSource({
    resource: painter.canvas,
    autoGenerateMipmaps: true,
    scaleMode: isCrisp ? 'nearest' : 'linear',
  });
  return { source, frames, columns, rows, cellWidth, cellHeight };
}
