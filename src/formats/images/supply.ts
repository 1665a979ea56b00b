/** Finds an image for each texture: a file that came along, the embedded copy, or a stand-in. */
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { TextureRequest } from '../draft.ts';
import type { Companions } from '../files.ts';
import { LimitError } from '../limits.ts';
import { reasonOf, type Warn } from '../report.ts';
import { type ImageFile, peekSvg, readEmbedded, readPicture } from './picture.ts';
import { placeImages, type SizedPicture } from './place.ts';
import { softnessOf } from './softness.ts';
import { createStandIn, findStandIns, type Sizing, standInSizing } from './stand-ins.ts';

const NOTICEABLE_EXCESS = 1.25;

function fromCompanions(name: string, sizing: Sizing, companions: Companions, warn: Warn): ImageFile | undefined {
  try {
    const bytes = companions.find(name);
    return bytes && ((sizing === 'fixed' ? peekSvg(bytes) : undefined) ?? readPicture(bytes));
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
    const { name, size, sizing } = request;
    if (placements.has(name)) continue;
    const picture = fromCompanions(name, sizing, companions, warn) ?? fromFile(request, warn);
    const excess = picture && request.countsAlphaTwice ? softnessOf(picture) : 1;
    if (excess > NOTICEABLE_EXCESS)
      warn(
        `With the blend factor 770 the original counts the alpha of ${quote(name)} twice, so here it gives about ${excess.toFixed(1)} times the light. Lower look.alpha to match.`,
      );
    placements.set(name, { picture: picture ?? createStandIn(size, sizing), sizing });
  }
  return placeImages(effect, placements, warn);
}

/** Replaces those of a document's stand-ins for which a file of the same name has come. */
export function fillStandIns(effect: Effect, companions: Companions, warn: Warn): Effect {
  const placements = new Map<string, SizedPicture>();
  for (const name of findStandIns(effect)) {
    const sizing = standInSizing(effect.images[name]) ?? 'fixed';
    const picture = fromCompanions(name, sizing, companions, warn);
    if (picture) placements.set(name, { picture, sizing });
  }
  return parseEffect(placeImages(effect, placements, warn));
}

/**
 * Puts image files in the places of `images` of these names. Where one is a stand-in, sizes change as they would in
 * the tool that the effect came from.
 * @throws {EffectError} for a file that is not a usable image.
 */
export function replaceImages(effect: Effect, files: Map<string, Uint8Array>): { effect: Effect; warnings: string[] } {
  const placements = new Map<string, SizedPicture>();
  for (const [name, bytes] of files) {
    const path = `images[${quote(name)}]`;
    if (!Object.hasOwn(effect.images, name)) throw new EffectError(path, 'the effect has no such image.');
    try {
      placements.set(name, { picture: readPicture(bytes), sizing: standInSizing(effect.images[name]) ?? 'fixed' });
    } catch (error) {
      throw new EffectError(path, `the file cannot be used (${reasonOf(error)}).`);
    }
  }
  const warnings: string[] = [];
  const placed = placeImages(effect, placements, (warning) => warnings.push(warning));
  return { effect: parseEffect(placed), warnings };
}
