import type { Picture } from '../../../draw/textures/canvas.ts';
import { loadImage } from '../../../draw/textures/images.ts';
import { measureText } from '../../../draw/textures/text.ts';
import { EffectError } from '../../../effect/error.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { formatCount, quote } from '../../../effect/messages.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { STUDIO_LIMITS } from '../limits.ts';
import { isRemote, isUntrustedSvg } from './addresses.ts';
import { BUILT_IN_SIDE } from './sizes.ts';

const BUILT_IN = { width: BUILT_IN_SIDE, height: BUILT_IN_SIDE };

/** An image that is cut short still loads, as far as it goes. Only a full decoding tells. */
export async function checkDecodes(name: string, { image }: Picture): Promise<void> {
  const bitmap = await createImageBitmap(image).catch(() => {
    throw new EffectError(`images[${quote(name)}]`, 'the image is damaged or cut short.');
  });
  bitmap.close();
}

/** Refuses an effect whose embedded images are broken or too large. No pixel is decoded before all sizes have passed. */
export async function checkImages({ images, layers }: Effect): Promise<void> {
  const sizes = new Map<string, Picture | typeof BUILT_IN>();
  for (const [name, image] of Object.entries(images)) {
    if (typeof image !== 'string') sizes.set(name, measureText(image));
    else if (!isRemote(image) && !isUntrustedSvg(image)) sizes.set(name, await loadImage(name, image));
  }

  // Layers that differ in their textures, sheet or smoothing each get an atlas, whose cells fit the largest picture.
  const atlases = new Map<string, number>();
  for (const { look } of layers) {
    const cells = look.texture.map((name) => sizes.get(name) ?? BUILT_IN);
    const cell = Math.max(...cells.map(({ width }) => width)) * Math.max(...cells.map(({ height }) => height));
    atlases.set(
      JSON.stringify([look.texture, look.sheet, look.pixels]),
      Math.min(cell * cells.length, LIMITS.imageSide ** 2),
    );
  }
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const pixels = Math.max(
    sum([...atlases.values()]),
    sum([...sizes.values()].map(({ width, height }) => width * height)),
  );
  if (pixels > STUDIO_LIMITS.imagePixels) {
    const limit = formatCount(STUDIO_LIMITS.imagePixels);
    throw new EffectError('images', `they take ${formatCount(pixels)} pixels in all, and the limit is ${limit}.`);
  }
  for (const [name, picture] of sizes) if ('image' in picture) await checkDecodes(name, picture);
}
