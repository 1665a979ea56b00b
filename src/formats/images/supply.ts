/** Finds an image for each texture: a file that came along, the embedded copy, or a stand-in. */
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { TextureRequest } from '../draft.ts';
import type { Companions } from '../files.ts';
import { LimitError } from '../limits.ts';
import { reasonOf, type Warn } from '../report.ts';
import { peekSvg, readEmbedded, readPicture } from './picture.ts';
import { placeImages, type SizedPicture } from './place.ts';
import { createStandIn, findStandIns, type Sizing, standInSizing, standInTreatment } from './stand-ins.ts';
import { sizeSvg } from './svg.ts';
import { treat } from './treatments.ts';
import { type ImageFile } from './write.ts';

function fromCompanions(name: string, sizing: Sizing, companions: Companions, warn: Warn): ImageFile | undefined {
  try {
    const bytes = companions.find(name);
    const svg = bytes && sizing === 'fixed' && peekSvg(bytes);
    return svg ? sizeSvg(svg) : bytes && readPicture(bytes);
  } catch (error) {
    warn(`The image file for ${quote(name)} cannot be used (${reasonOf(error)}).`);
    return undefined;
  }
}

function fromFile({ embedded }: TextureRequest, warn: Warn): ImageFile | undefined {
  try {
    return embedded ? readEmbedded(embedded) : undefined;
  } catch (error) {
    if (error instanceof LimitError) throw error;
    warn(`The embedded texture is damaged (${reasonOf(error)}).`);
    return undefined;
  }
}

/** Gives converted layers their images. As in Cocos, a named file comes before the embedded copy. */
export function supplyTextures(effect: Effect, requests: TextureRequest[], companions: Companions, warn: Warn): Effect {
  const placements = new Map<string, SizedPicture>();
  for (const request of requests) {
    const { name, size, sizing, treatment } = request;
    if (placements.has(name)) {
      if (requests.find((first) => first.name === name)?.treatment !== treatment)
        warn(`Emitters that blend differently share ${quote(name)}, which is prepared for the first of them.`);
      continue;
    }
    const found = fromCompanions(name, sizing, companions, warn) ?? fromFile(request, warn);
    const picture = found ? treat(found, treatment, name, warn) : createStandIn(size, sizing, treatment);
    placements.set(name, { picture, sizing });
  }
  return placeImages(effect, placements, warn);
}

/** A stand-in says how the real image is to be sized and treated. */
function inPlaceOf({ images }: Effect, name: string, picture: ImageFile, warn: Warn): SizedPicture {
  const old = images[name];
  return { picture: treat(picture, standInTreatment(old), name, warn), sizing: standInSizing(old) ?? 'fixed' };
}

/** Replaces those of a document's stand-ins for which a file of the same name has come. */
export function fillStandIns(effect: Effect, companions: Companions, warn: Warn): Effect {
  const placements = new Map<string, SizedPicture>();
  for (const name of findStandIns(effect)) {
    const sizing = standInSizing(effect.images[name]) ?? 'fixed';
    const picture = fromCompanions(name, sizing, companions, warn);
    if (picture) placements.set(name, inPlaceOf(effect, name, picture, warn));
  }
  return parseEffect(placeImages(effect, placements, warn));
}

/**
 * Puts image files in the places of `images` of these names. Where one is a stand-in, sizes change as they would in
 * the tool that the effect came from.
 * @throws {EffectError} for a file that is not a usable image.
 */
export function replaceImages(effect: Effect, files: Map<string, Uint8Array>): { effect: Effect; warnings: string[] } {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const placements = new Map<string, SizedPicture>();
  for (const [name, bytes] of files) {
    const path = `images[${quote(name)}]`;
    if (!Object.hasOwn(effect.images, name)) throw new EffectError(path, 'the effect has no such image.');
    try {
      placements.set(name, inPlaceOf(effect, name, readPicture(bytes), warn));
    } catch (error) {
      throw new EffectError(path, `the file cannot be used (${reasonOf(error)}).`);
    }
  }
  const placed = placeImages(effect, placements, warn);
  return { effect: parseEffect(placed), warnings };
}
