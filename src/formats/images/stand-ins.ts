/**
 * Stand-ins for textures that a file only names. Each is a PNG under the missing image's name, and says in a
 * text chunk that it is a stand-in. So it is still known for one after any saving, with no key in the document.
 */
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf, type ImageEntry } from '../../effect/schema/images.ts';
import type { Pair } from '../../math/scalar.ts';
import { fromDataUrl, type ImageFile, toPng } from './picture.ts';
import { readTags } from './png.ts';

/**
 * How a particle's size follows its image: `pixels` in proportion to the image's own size (Pixi), `aspect` keeps
 * the width and takes the image's shape (Starling), and `fixed` not at all (Cocos).
 */
const SIZINGS = ['pixels', 'aspect', 'fixed'] as const;
export type Sizing = (typeof SIZINGS)[number];

/** Saved documents hold this, so it never changes. */
const STAND_IN_TAG = 'Flurry stand-in';

/** A soft white spot that fills its box. */
export function createStandIn([width, height]: Pair, sizing: Sizing): ImageFile {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inward = Math.max(0, 1 - Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1));
      data[(y * width + x) * 4 + 3] = Math.round(255 * inward * inward * (3 - 2 * inward));
    }
  }
  return toPng({ width, height, data }, { [STAND_IN_TAG]: sizing });
}

/** Undefined for an image that is not a stand-in. */
export function standInSizing(image: ImageEntry): Sizing | undefined {
  const picture = fromDataUrl(addressOf(image));
  const tag = picture?.type === 'png' ? readTags(picture.bytes)[STAND_IN_TAG] : undefined;
  return SIZINGS.find((sizing) => sizing === tag);
}

/** The names of the images that some layer draws with and that are still stand-ins. */
export function findStandIns({ images, layers }: Effect): string[] {
  const used = new Set(layers.flatMap(({ look }) => look.texture));
  return Object.keys(images).filter((name) => used.has(name) && standInSizing(images[name]));
}
