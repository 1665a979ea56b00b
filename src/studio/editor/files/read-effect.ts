/** The studio's use of the importers. With their parsers it is large, so it is loaded when a file comes. */

import { isInCodePage } from '../../../effect/decode-text.ts';
import { chooseFrom } from '../../../formats/files.ts';
import { type FileResult, readEffectFile } from '../../../formats/import.ts';
import { frameEffect } from '../document/framing.ts';

export interface ReadEffect extends FileResult {
  /** The names of the image files that went into it. */
  usedImages: string[];
}

/** The studio has a prompt for this, which goes when the image comes. */
const STAND_IN_WARNING = 'A soft stand-in';

/**
 * Turns a file into an effect, with the image files that came along. Another tool's is framed, unless it fills its box.
 * It needs no DOM. @throws {EffectError}
 */
export function readEffect(bytes: Uint8Array, name = '', images = new Map<string, Uint8Array>()): ReadEffect {
  const companions = chooseFrom(images);
  const found = new Set<Uint8Array | undefined>();
  const find = (texture: string): Uint8Array | undefined => {
    const image = companions.find(texture);
    found.add(image);
    return image;
  };
  const { effect, warnings, background, isForeign } = readEffectFile(bytes, name, { ...companions, find });
  if (isForeign && !effect.fillsBox) frameEffect(effect);
  if (!isForeign && isInCodePage(bytes))
    warnings.push('The file is not UTF-8, so it was read as Windows-1252. Check the accents in its names and texts.');
  return {
    effect,
    warnings: warnings.filter((warning) => !warning.startsWith(STAND_IN_WARNING)),
    background,
    isForeign,
    usedImages: [...images.keys()].filter((key) => found.has(images.get(key))),
  };
}
