import type { Effect } from '../../../effect/schema/document.ts';
import { shapesOf } from '../../../effect/shapes-of.ts';

/** The images that no layer names, as a texture or as a shape. A hidden layer counts. */
export function unusedImages({ images, layers }: Effect): string[] {
  const shapes = layers.flatMap(shapesOf).flatMap(({ shape }) => (shape.type === 'image' ? [shape.image] : []));
  const used = new Set([...layers.flatMap(({ look }) => look.texture), ...shapes]);
  return Object.keys(images).filter((name) => !used.has(name));
}

/** What leaves the studio. A picture that was tried and discarded is not for the recipient. */
export function withoutUnusedImages(effect: Effect): Effect {
  const unused = unusedImages(effect);
  const images = Object.entries(effect.images).filter(([name]) => !unused.includes(name));
  return { ...effect, images: Object.fromEntries(images) };
}

/** A sentence for the user, where there are any. */
export function describeUnusedImages(effect: Effect): string | undefined {
  const { length } = unusedImages(effect);
  if (length === 0) return undefined;
  return length === 1
    ? 'An image that no layer uses is left out.'
    : `${length} images that no layer uses are left out.`;
}
