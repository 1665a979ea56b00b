/** Finds the pictures that a texture's name stands for. */
import type { ImageEntry } from '../../effect/schema/images.ts';
import type { BuiltInTexture } from '../../effect/schema/look.ts';
import type { Pair } from '../../math/scalar.ts';
import { paintBuiltIn } from './built-in.ts';
import type { Picture } from './canvas.ts';
import { copyHostTextures, type HostTextures } from './host.ts';
import { loadImage } from './images.ts';

function cutSheet(sheet: Picture, [columns, rows]: Pair): Picture[] {
  const width = sheet.width / columns;
  const height = sheet.height / rows;
  return Array.from({ length: columns * rows }, (_, index) => ({
    ...sheet,
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
    size: sheet.size && [sheet.size[0] / columns, sheet.size[1] / rows],
  }));
}

export function findPictures(
  name: string,
  sheet: Pair,
  images: Record<string, ImageEntry>,
  host: HostTextures,
): Picture[] | Promise<Picture[]> {
  const isImage = Object.hasOwn(images, name);
  if (Object.hasOwn(host, name)) {
    const isSheet = isImage && !Array.isArray(host[name]);
    return copyHostTextures(name, host[name]).then((pictures) => (isSheet ? cutSheet(pictures[0], sheet) : pictures));
  }
  if (isImage) return loadImage(name, images[name]).then((image) => cutSheet(image, sheet));
  return paintBuiltIn(name as BuiltInTexture);
}
