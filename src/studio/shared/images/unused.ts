import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { shapesOf } from '../../../effect/shapes-of.ts';

/** The names of the pictures that a layer draws, or takes a shape from. Some may be built in. */
export function imageNamesOf(layer: Layer): string[] {
  return [
    ...layer.look.texture,
    ...shapesOf(layer).flatMap(({ shape }) => (shape.type === 'image' ? shape.image : [])),
  ];
}

/** The images that no layer names, as a texture or as a shape. A hidden layer counts. */
export function unusedImages({ images, layers }: Effect): string[] {
  const used = new Set(layers.flatMap(imageNamesOf));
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
