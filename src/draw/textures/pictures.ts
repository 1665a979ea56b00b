/** Finds the pictures that a texture's name stands for. */
import type { ImageEntry } from '../../effect/schema/images.ts';
import type { BuiltInTexture } from '../../effect/schema/look.ts';
import type { Pair } from '../../math/scalar.ts';
import { paintBuiltIn } from './built-in.ts';
import type { Picture } from './canvas.ts';
import { loadImage } from './images.ts';

/** A host's own textures. A list stands for several pictures. */
export interface HostPictures {
  textures: Readonly<Record<string, unknown>>;
  copy(name: string): Promise<Picture[]>;
}

export const hostHas = (host: HostPictures | undefined, name: string): host is HostPictures =>
  host !== undefined && Object.hasOwn(host.textures, name);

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
  host: HostPictures | undefined,
): Picture[] | Promise<Picture[]> {
  const isImage = Object.hasOwn(images, name);
  if (hostHas(host, name)) {
    const isSheet = isImage && !Array.isArray(host.textures[name]);
    return host.copy(name).then((pictures) => (isSheet ? cutSheet(pictures[0], sheet) : pictures));
  }
  if (isImage) return loadImage(name, images[name]).then((image) => cutSheet(image, sheet));
  return paintBuiltIn(name as BuiltInTexture);
}
