import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { formatCount } from '../effect/messages.ts';

/** What one imported file may ask for. docs/importing.md states each. */
export const IMPORT_LIMITS = {
  fileBytes: LIMITS.documentSize,
  /** Brackets or elements inside one another. */
  nesting: 64,
  /** Characters of source code, outside its strings and comments. */
  codeCharacters: 1_000_000,
  /** XML elements, or objects and lists. */
  parts: 100_000,
  /** An embedded texture, once inflated. */
  unpackedBytes: 32 * 1024 * 1024,
  /** The TIFF decoder cannot be stopped part-way, and its codecs expand by up to about 1,300 times. */
  compressedTiffBytes: 64 * 1024,
  formulaCharacters: 500,
} as const;

/** Input past a stated limit. Unlike a damaged texture, it is never put down to a warning. */
export class LimitError extends EffectError {
  constructor(problem: string, limit: number, unit: string) {
    super('', `${problem}: the limit is ${formatCount(limit)} ${unit}.`);
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.fileBytes)
    throw new LimitError(`The file is too large, at ${formatCount(bytes)} bytes`, IMPORT_LIMITS.fileBytes, 'bytes');
}

export function checkNesting(depth: number): void {
  if (depth > IMPORT_LIMITS.nesting)
    throw new LimitError('The file is nested too deeply', IMPORT_LIMITS.nesting, 'levels');
}

export function checkParts(count: number): void {
  if (count > IMPORT_LIMITS.parts)
    throw new LimitError('The file has too many parts', IMPORT_LIMITS.parts, 'elements, objects and lists');
}

export function checkImageSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) throw new Error('the image has no pixels');
  if (Math.max(width, height) > LIMITS.imageSide)
    throw new LimitError(`The image is too large, at ${width} × ${height}`, LIMITS.imageSide, 'pixels on a side');
}
