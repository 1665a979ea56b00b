/** Makes image files and data URLs. It is apart from the decoders, which a page's config can do without. */
import { encode } from 'fast-png';
import { signature } from '../files.ts';
import type { Pixels } from './pixels.ts';

export interface ImageFile {
  bytes: Uint8Array;
  /** The media type, without `image/`. */
  type: string;
  width: number;
  height: number;
}

export type Tags = Record<string, string>;

export function toPng(pixels: Pixels, text: Tags = {}): ImageFile {
  return { bytes: encode({ ...pixels, text }), type: 'png', width: pixels.width, height: pixels.height };
}

export function toDataUrl({ bytes, type }: ImageFile): string {
  // In pieces, since a call takes only so many arguments.
  const piece = 8192;
  let binary = '';
  for (let start = 0; start < bytes.length; start += piece) binary += signature(bytes.subarray(start), piece);
  return `data:image/${type};base64,${btoa(binary)}`;
}
