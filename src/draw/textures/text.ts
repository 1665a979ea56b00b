/** Paints text, for text shapes and for pictures. */
import { LIMITS } from '../../effect/limits.ts';
import type { TextPicture } from '../../effect/schema/images.ts';
import { createPainter, type Painter, type Picture } from './canvas.ts';
import { PATIENCE_SECONDS } from './patience.ts';

const LINE_HEIGHT = 1.15;
/** Clear pixels around a picture's ink, so that its outermost are smoothed too. */
const MARGIN = 1;

const cssFont = ({ weight, size, font }: TextPicture): string => `${weight} ${size}px ${font}, sans-serif`;

/** The box of a text's ink, and a way to paint it there. */
export function layOutText(
  picture: TextPicture,
  color = '#fff',
): { width: number; height: number; paint: (painter: Painter) => void } {
  const style = (painter: Painter): void => {
    // A family that is not valid CSS is ignored, and leaves the first font in place.
    painter.font = cssFont({ ...picture, font: 'sans-serif' });
    painter.font = cssFont(picture);
    painter.textAlign = 'center';
    painter.fillStyle = color;
  };
  const ruler = createPainter(1, 1);
  style(ruler);
  const lines = picture.text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line, y: index * picture.size * LINE_HEIGHT, ink: ruler.measureText(line) }));
  const left = Math.max(...lines.map(({ ink }) => ink.actualBoundingBoxLeft));
  const right = Math.max(...lines.map(({ ink }) => ink.actualBoundingBoxRight));
  const top = Math.min(...lines.map(({ y, ink }) => y - ink.actualBoundingBoxAscent));
  const bottom = Math.max(...lines.map(({ y, ink }) => y + ink.actualBoundingBoxDescent));
  return {
    width: left + right,
    height: bottom - top,
    paint(painter): void {
      style(painter);
      for (const { line, y } of lines) painter.fillText(line, left, y - top);
    },
  };
}

/** A text's picture before it is painted: its own size, and its pixels, which are fewer if that is past the limit. */
export function measureText(picture: TextPicture): Required<Pick<Picture, 'size' | 'width' | 'height'>> {
  const ink = layOutText(picture);
  const [across, down] = [ink.width, ink.height].map((side) => Math.ceil(Math.max(0, side)) + 2 * MARGIN);
  const scale = Math.min(1, LIMITS.imageSide / Math.max(across, down));
  const [width, height] = [across, down].map((side) => Math.max(1, Math.floor(side * scale)));
  return { size: [across, down], width, height };
}

/** A page loads a web font only when something asks for it. Without it in time, the text takes the next family. */
async function loadFont(picture: TextPicture): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const lateness = new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_SECONDS * 1000);
  });
  await Promise.race([globalThis.document?.fonts.load(cssFont(picture), picture.text), lateness]).catch(() => {});
  clearTimeout(timer);
}

export async function paintText(picture: TextPicture): Promise<Picture> {
  await loadFont(picture);
  const { size, width, height } = measureText(picture);
  const painter = createPainter(width, height);
  painter.scale(width / size[0], height / size[1]);
  painter.translate(MARGIN, MARGIN);
  layOutText(picture).paint(painter);
  return { image: painter.canvas, x: 0, y: 0, width, height, size, isText: true };
}
