/** What another tool does to an image as it draws, done to the image itself. */
import { quote } from '../../effect/messages.ts';
import type { Warn } from '../report.ts';
import { SVG_TYPE } from './picture.ts';
import { decodePng } from './png.ts';
import { whitenSvg } from './svg.ts';
import { type ImageFile, toPng } from './write.ts';

/**
 * With the source factor 770, Cocos and Starling multiply a premultiplied picture by its alpha again. Where light is added,
 * `squareAlpha` gives the same. Where it covers, it covers no less, so `darken` scales only the colour.
 * `whiten` is for an SVG whose colours the particle's replace. Saved stand-ins hold these words, so they never change.
 */
export const TREATMENTS = ['squareAlpha', 'darken', 'whiten'] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** A larger picture would take seconds to write again. */
const MOST_PIXELS = 2048 ** 2;
/** These have no alpha between clear and opaque. */
const HARD_TYPES = ['jpeg', 'gif'];

function countAlphaTwice(picture: ImageFile, channels: number[]): ImageFile {
  const pixels = decodePng(picture.bytes, picture.width, picture.height);
  const { data } = pixels;
  let isSoft = false;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    isSoft = true;
    for (const channel of channels) data[at + channel] = Math.round((data[at + channel] * alpha) / 255);
  }
  return isSoft ? toPng(pixels) : picture;
}

/** `picture` has been read, so it is not damaged. */
export function treat(picture: ImageFile, treatment: Treatment | undefined, name: string, warn: Warn): ImageFile {
  if (treatment === 'whiten') return picture.type === SVG_TYPE ? whitenSvg(picture) : picture;
  if (!treatment || HARD_TYPES.includes(picture.type)) return picture;
  if (picture.type === 'png' && picture.width * picture.height <= MOST_PIXELS)
    return countAlphaTwice(picture, treatment === 'darken' ? [0, 1, 2] : [3]);
  warn(
    `With the blend factor 770 the original counts the alpha of ${quote(name)} twice, so its soft parts are brighter here. Give it as a PNG of up to 2,048 pixels a side, or lower look.alpha.`,
  );
  return picture;
}
