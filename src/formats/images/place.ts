/** Puts images into a document, and keeps the sizes of the particles that use them right. */
import { changeWithEnds } from '../../effect/inputs/rewrite.ts';
import { LIMITS } from '../../effect/limits.ts';
import type { VectorParam } from '../../effect/param.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { addressOf } from '../../effect/schema/images.ts';
import { lookParam } from '../../effect/schema/look.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { listNames, type Warn } from '../report.ts';
import { fromDataUrl } from './picture.ts';
import { recentre } from './pixels.ts';
import { decodePng, readTags } from './png.ts';
import type { Sizing } from './stand-ins.ts';
import { type ImageFile, toDataUrl, toPng } from './write.ts';

export interface SizedPicture {
  picture: ImageFile;
  sizing: Sizing;
}

/** A padded PNG's own size, as "44x44". Saved documents hold this, so it never changes. */
const OWN_SIZE_TAG = 'Flurry own size';

/** A copy of the effect with these images. One that it did not have counts as 1 × 1 pixels before. */
export function placeImages(effect: Effect, placements: Map<string, SizedPicture>, warn: Warn): Effect {
  const images = new Map(Object.entries(effect.images));
  const layers = structuredClone(effect.layers);
  const oldPicture = (name: string): ImageFile | undefined => fromDataUrl(addressOf(images.get(name) ?? ''));
  const done = new Set<string>();

  for (const [name, { sizing }] of placements) {
    if (done.has(name)) continue;
    const names = sizing === 'pixels' ? drawnTogether(effect, name) : [name];
    const pictures = new Map<string, ImageFile>();
    for (const each of names) {
      const picture = placements.get(each)?.picture ?? oldPicture(each);
      if (picture) pictures.set(each, picture);
      done.add(each);
    }
    const before = largest(names.map(oldPicture));
    const after = largest([...pictures.values()]);
    const [across, down] = [after[0] / before[0], after[1] / before[1]];
    const growth = { pixels: [across, down], aspect: [1, down / across], fixed: [1, 1] }[sizing];
    for (const layer of layers.filter(({ look }) => look.texture.some((used) => names.includes(used)))) {
      changeWithEnds(layer, ({ look }) => {
        look.size = [resize(look.size[0], growth[0]), resize(look.size[1], growth[1])];
      });
    }
    for (const [each, picture] of padAll(pictures, after, warn)) images.set(each, toDataUrl(picture));
  }
  return { ...effect, layers, images: Object.fromEntries(images) };
}

function resize(side: number, factor: number): number {
  return clamp(Number((side * factor).toPrecision(6)), ...(lookParam.fields.size as VectorParam).limits);
}

/** A name, and all that share a layer with it, directly or through one another. */
function drawnTogether({ layers }: Effect, name: string): string[] {
  const names = new Set([name]);
  for (const known of names) {
    for (const { look } of layers) if (look.texture.includes(known)) for (const other of look.texture) names.add(other);
  }
  return [...names];
}

function ownSize({ bytes, type, width, height }: ImageFile): Pair {
  const tag = type === 'png' ? /^([1-9]\d*)x([1-9]\d*)$/.exec(readTags(bytes)[OWN_SIZE_TAG] ?? '') : null;
  return tag ? [Math.min(width, Number(tag[1])), Math.min(height, Number(tag[2]))] : [width, height];
}

function largest(pictures: (ImageFile | undefined)[]): Pair {
  const sizes = pictures.flatMap((picture) => (picture ? [ownSize(picture)] : []));
  return [Math.max(1, ...sizes.map(([width]) => width)), Math.max(1, ...sizes.map(([, height]) => height))];
}

/** A layer draws all its pictures at one size, so the smaller ones get a clear margin and keep their own. */
function padAll(pictures: Map<string, ImageFile>, [width, height]: Pair, warn: Warn): Map<string, ImageFile> {
  const isAffordable = pictures.size * width * height <= LIMITS.imageSide ** 2;
  const stretched: string[] = [];
  const padded = new Map(pictures);
  for (const [name, picture] of pictures) {
    if (picture.width === width && picture.height === height) continue;
    const result = isAffordable ? pad(picture, width, height) : undefined;
    if (result) padded.set(name, result);
    else stretched.push(name);
  }
  if (stretched.length > 0)
    warn(
      `A layer's pictures share one size, so ${listNames(stretched)} will be stretched to ${width} × ${height} pixels.`,
    );
  return padded;
}

/** Undefined for an image whose pixels cannot be read here. */
function pad(picture: ImageFile, width: number, height: number): ImageFile | undefined {
  if (picture.type !== 'png' || Math.max(picture.width, picture.height) > LIMITS.imageSide) return undefined;
  try {
    const size = ownSize(picture);
    const pixels = recentre(decodePng(picture.bytes, picture.width, picture.height), ...size);
    const tags = Object.entries(readTags(picture.bytes)).filter(([key]) => key.startsWith('Flurry'));
    return toPng(recentre(pixels, width, height), { ...Object.fromEntries(tags), [OWN_SIZE_TAG]: size.join('x') });
  } catch {
    return undefined;
  }
}
