import { createPainter, type Picture } from '../../../draw/textures/canvas.ts';

/** The picture at another size, as a data URL. */
export function redraw({ image, width, height }: Picture, scale: number, type: string): string {
  const painter = createPainter(Math.ceil(width * scale), Math.ceil(height * scale));
  painter.drawImage(image, 0, 0, painter.canvas.width, painter.canvas.height);
  return painter.canvas.toDataURL(type, 0.85);
}
