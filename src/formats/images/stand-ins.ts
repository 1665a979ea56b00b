/**
 * Stand-ins for textures that a file only names. Each is a PNG under the missing image's name, and says in a
 * text chunk that it is a stand-in. So it is still known for one after any saving, with no key in the document.
 */
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf, type ImageEntry } from '../../effect/schema/images.ts';
import type { Pair } from '../../math/scalar.ts';
import { fromDataUrl } from './picture.ts';
import { readTags } from './png.ts';
import { TREATMENTS, type Treatment } from './treatments.ts';
import { type ImageFile, toPng } from './write.ts';

/**
 * How a particle's size follows its image: `pixels` in proportion to the image's own size (Pixi), `aspect` keeps
 * the width and takes the image's shape (Starling), and `fixed` not at all (Cocos).
 */
const SIZINGS = ['pixels', 'aspect', 'fixed'] as const;
export type Sizing = (typeof SIZINGS)[number];

/** Saved documents hold these, so they never change. */
const STAND_IN_TAG = 'Flurry stand-in';
const TREATMENT_TAG = 'Flurry treatment';

/** A soft white spot that fills its box. It keeps the treatment for the real image. */
export function createStandIn([width, height]: Pair, sizing: Sizing, treatment?: Treatment): ImageFile {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inward = Math.max(0, 1 - Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1));
      data[(y * width + x) * 4 + 3] = Math.round(255 * inward * inward * (3 - 2 * inward));
    }
  }
  return toPng({ width, height, data }, { [STAND_IN_TAG]: sizing, ...(treatment && { [TREATMENT_TAG]: treatment }) });
}

function tagOf(image: ImageEntry, name: string): string | undefined {
  const picture = fromDataUrl(addressOf(image));
  return picture?.type === 'png' ? readTags(picture.bytes)[name] : undefined;
}

/** Undefined for an image that is not a stand-in. */
export function standInSizing(image: ImageEntry): Sizing | undefined {
  const tag = tagOf(image, STAND_IN_TAG);
  return SIZINGS.find((sizing) => sizing === tag);
}

export function standInTreatment(image: ImageEntry): Treatment | undefined {
  const tag = tagOf(image, TREATMENT_TAG);
  return TREATMENTS.find((treatment) => treatment === tag);
}

/** The names of the images that some layer draws with and that are still stand-ins. */
export function findStandIns({ images, layers }: Effect): string[] {
  const used = new Set(layers.flatMap(({ look }) => look.texture));
  return Object.keys(images).filter((name) => used.has(name) && standInSizing(images[name]));
}
