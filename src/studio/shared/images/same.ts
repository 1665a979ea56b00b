import type { Effect } from '../../../effect/schema/document.ts';
import { imageKey } from '../../../effect/schema/images.ts';

/** Images may be megabytes of text, so they are compared without being copied or printed. */
export function isSameImages(a: Effect, b: Effect): boolean {
  const [imagesA, imagesB] = [a, b].map(({ images }) => Object.entries(images).flat().map(imageKey));
  return imagesA.length === imagesB.length && imagesA.every((text, index) => text === imagesB[index]);
}
