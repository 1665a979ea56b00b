/** Image files in the forms that browsers show, and their data URLs. */
import { imageDimensionsFromData } from 'image-dimensions';
import { signature } from '../files.ts';
import { checkFileSize, checkImageSize, IMPORT_LIMITS, LimitError } from '../limits.ts';
import { inflate } from './inflate.ts';
import { decodePng } from './png.ts';
import { decodeTiff } from './tiff.ts';
import { type ImageFile, toPng } from './write.ts';

export const SVG_TYPE = 'svg+xml';

export function isTiff(bytes: Uint8Array): boolean {
  return ['MM\0*', 'II*\0'].includes(signature(bytes, 4));
}

/** Reads only the header. Undefined for anything but an image that browsers show. */
export function peekPicture(bytes: Uint8Array): ImageFile | undefined {
  const found = imageDimensionsFromData(bytes);
  return found && found.type !== 'heic' ? { bytes, ...found } : undefined;
}

/** Checks an image file, whatever its name claims, and turns a TIFF into a PNG. Throws where it is unusable. */
export function readPicture(bytes: Uint8Array): ImageFile {
  if (isTiff(bytes)) return toPng(decodeTiff(bytes));
  const picture = peekPicture(bytes);
  if (!picture) throw new Error('it is not a PNG, TIFF, JPEG, WebP, GIF or AVIF image');
  checkFileSize(bytes.length);
  checkImageSize(picture.width, picture.height);
  if (picture.type === 'png') decodePng(bytes, picture.width, picture.height);
  return picture;
}

/** An SVG file. It has no size in pixels, so it counts as a square. */
export function peekSvg(bytes: Uint8Array): ImageFile | undefined {
  const head = signature(bytes, 4096);
  const isSvg = /^(\xef\xbb\xbf)?\s*</.test(head) && /<(?![?!])(\w+)/.exec(head)?.[1] === 'svg';
  return isSvg ? { bytes, type: SVG_TYPE, width: 1, height: 1 } : undefined;
}

/** A texture inside an effect file: bytes or Base64, around gzip, zlib or the bare image. */
export function readEmbedded(data: unknown): ImageFile {
  const bytes = data instanceof Uint8Array ? data : fromBase64(typeof data === 'string' ? data : '');
  const [first, second] = bytes;
  const isPacked = (first === 0x1f && second === 0x8b) || ((first & 15) === 8 && (first * 256 + second) % 31 === 0);
  const unpacked = isPacked ? inflate(bytes, IMPORT_LIMITS.unpackedBytes) : bytes;
  if (!unpacked)
    throw new LimitError('The embedded texture is too large unpacked', IMPORT_LIMITS.unpackedBytes, 'bytes');
  return readPicture(unpacked);
}

/** Also takes a data URL. Editors wrap Base64 in lines, and some pad it wrongly. */
function fromBase64(text: string): Uint8Array {
  const digits = text.slice(text.startsWith('data:') ? text.indexOf(',') + 1 : 0).replace(/[^A-Za-z0-9+/]+/g, '');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Undefined for an address that holds no image itself. */
export function fromDataUrl(address: string): ImageFile | undefined {
  return /^data:image\/\w+;base64,/.test(address) ? peekPicture(fromBase64(address)) : undefined;
}
