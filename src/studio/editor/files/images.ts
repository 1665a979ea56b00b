/** Brings images into a document. */

import { fetchBytes } from '../../../draw/fetch-bytes.ts';
import { loadImage } from '../../../draw/textures/images.ts';
import { megabytes } from '../../../effect/bytes.ts';
import { EffectError } from '../../../effect/error.ts';
import { messageOf } from '../../../effect/error-message.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { quote } from '../../../effect/messages.ts';
import type * as Pictures from '../../../formats/images/picture.ts';
import { toBinaryText } from '../../shared/files/binary-text.ts';
import { isUntrustedSvg } from '../../shared/images/addresses.ts';
import { checkDecodes } from '../../shared/images/check.ts';
import { redraw } from '../../shared/images/redraw.ts';

/** What a browser can draw, beyond what the importers read. */
const SIGNATURES: [RegExp, string][] = [
  [/^BM/, 'image/bmp'],
  [/^(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/s, 'image/svg+xml'],
];
/** Base64 takes four characters for three bytes. */
const LARGEST_IMAGE_BYTES = (LIMITS.documentSize * 3) / 4;
/** Pixels on the longer side of an SVG, once it is a texture. */
const SVG_SIDE = 512;

const loadPictures = (): Promise<typeof Pictures> => import('../../../formats/images/picture.ts');

/** The kind of image, by content: a file's name and stated type are often wrong. */
export async function imageType(bytes: Uint8Array): Promise<string | undefined> {
  const { isTiff, peekPicture } = await loadPictures();
  const type = isTiff(bytes) ? 'tiff' : peekPicture(bytes)?.type;
  return type ? `image/${type}` : browserOnlyType(bytes);
}

export function browserOnlyType(bytes: Uint8Array): string | undefined {
  const head = toBinaryText(bytes.subarray(0, 1024));
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

/** An image file as a data URL that is known to load. */
export async function embedImage(name: string, bytes: Uint8Array): Promise<string> {
  const type = await imageType(bytes);
  if (!type) throw new EffectError('', 'It is damaged, or not a PNG, JPEG, WebP, GIF, AVIF, TIFF, BMP or SVG image.');
  if (bytes.length > LARGEST_IMAGE_BYTES)
    throw new EffectError(
      '',
      `It is ${megabytes(bytes.length)}, and an image may be up to ${megabytes(LARGEST_IMAGE_BYTES)}.`,
    );
  const { readPicture } = await loadPictures();
  const { toDataUrl } = await import('../../../formats/images/write.ts');
  // Few browsers show a TIFF, so it becomes a PNG.
  if (type === 'image/tiff') return toDataUrl(readPicture(bytes));
  const address = `data:${type};base64,${btoa(toBinaryText(bytes))}`;
  const picture = await loadImage(name, address);
  if (isUntrustedSvg(address)) return redraw(picture, SVG_SIDE / Math.max(picture.width, picture.height), 'image/png');
  await checkDecodes(name, picture);
  return address;
}

/** An image file that is known to load, in a form that the importers read. */
export async function plainImage(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  const address = await embedImage(name, bytes);
  if (!browserOnlyType(bytes)) return bytes;
  const { readEmbedded } = await loadPictures();
  return readEmbedded(redraw(await loadImage(name, address), 1, 'image/png')).bytes;
}

/** Fetches an image that the user has agreed to load, without cookies or a referrer. */
export async function fetchImage(name: string, address: string): Promise<string> {
  const options = { limit: LARGEST_IMAGE_BYTES, credentials: 'omit', referrerPolicy: 'no-referrer' } as const;
  const { bytes } = await fetchBytes(address, options).catch((error: unknown) => {
    throw new EffectError('', `${quote(address)}: ${messageOf(error)}`);
  });
  return embedImage(name, bytes);
}
