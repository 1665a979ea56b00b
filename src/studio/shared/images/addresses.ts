/** Which of a document's images the studio may show without asking. */
import type { Effect } from '../../../effect/schema/document.ts';
import { addressOf, type ImageEntry } from '../../../effect/schema/images.ts';
import { presets } from '../../../presets/index.ts';

const PRESET_IMAGES = new Set(Object.values(presets).flatMap(({ images }) => Object.values(images)));

/** Showing it would take a request. */
export const isRemote = (image: ImageEntry): boolean =>
  typeof image === 'string' && !image.startsWith('data:') && !PRESET_IMAGES.has(image);

/** An SVG's filters can take any time to draw, whatever its size. */
export const isUntrustedSvg = (image: ImageEntry): boolean =>
  /^data:[^,]*(svg|xml)/i.test(addressOf(image).replace(/[\t\r\n]/g, '')) && !PRESET_IMAGES.has(image);

export const remoteImages = ({ images }: Effect): string[] =>
  Object.keys(images).filter((name) => isRemote(images[name]));
