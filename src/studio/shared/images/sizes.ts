/** How large particles are, told from a document alone. */
import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../../../effect/limits.ts';
import type { Effect, Look } from '../../../effect/schema/document.ts';
import type { ImageEntry } from '../../../effect/schema/images.ts';
import type { Pair } from '../../../math/scalar.ts';

export const BUILT_IN_SIDE = 128;
/** Characters of a data URL within which an image's size is nearly always stated. */
const HEADER = 200_000;

/** An image that does not tell counts as the largest allowed, and a character as a square. */
function ownSize(image: ImageEntry): Pair {
  if (typeof image !== 'string') {
    const lines = image.text.split('\n');
    const characters = lines.map((line) => Array.from(new Intl.Segmenter().segment(line)).length);
    return [Math.max(...characters) * image.size, lines.length * image.size];
  }
  const [, digits = ''] = /^data:[^,]*;base64,((?:[A-Za-z0-9+/]{4})*)/.exec(image.slice(0, HEADER)) ?? [];
  const found = imageDimensionsFromData(Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0)));
  return found ? [found.width, found.height] : [LIMITS.imageSide, LIMITS.imageSide];
}

/** The box that holds each of a look's pictures at scale 1. */
export function pictureBox({ fit, size, texture, sheet }: Look, images: Effect['images']): Pair {
  if (fit !== 'own') return size;
  const sizes = [...new Set(texture)].map((name) => {
    if (Object.hasOwn(images, name)) return ownSize(images[name]).map((side, axis) => side / sheet[axis]);
    return name === 'square' ? [1, 1] : [BUILT_IN_SIDE, BUILT_IN_SIDE];
  });
  return [Math.max(...sizes.map(([width]) => width)), Math.max(...sizes.map(([, height]) => height))];
}

/** The most that speed and a pulse scale a particle by. */
export function topExtraScale({ bySpeed, pulse }: Look): number {
  const pulsed = pulse === 'none' ? 1 : Math.max(1, pulse.size.to);
  return pulsed * (bySpeed === 'none' ? 1 : Math.max(...bySpeed.scale.map((stop) => stop[1])));
}
