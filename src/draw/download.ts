/** Effect files from an address. It is loaded only when one is asked for. */
import { decodeText } from '../effect/decode-text.ts';
import { LIMITS } from '../effect/limits.ts';
import { parseEffect } from '../effect/parse.ts';
import type { Effect } from '../effect/schema/document.ts';
import { mapAddresses } from '../effect/schema/images.ts';
import { type Fetched, fetchBytes } from './fetch-bytes.ts';

/** The largest document, saved as UTF-16. */
const LARGEST_FILE = LIMITS.documentSize * 2;

/** @throws {EffectError} that names the cause, and leaves the address to the caller. */
export function fetchEffectFile(address: string, signal?: AbortSignal): Promise<Fetched> {
  return fetchBytes(address, { limit: LARGEST_FILE, signal, adviceForFiles: 'Put the JSON inline.' });
}

/** A file's images lie beside it, not beside the page. */
export function withImagesFrom(base: string, effect: Effect): Effect {
  const resolve = (address: string): string => {
    try {
      return address === '' || address.startsWith('data:') ? address : new URL(address, base).href;
    } catch {
      // A data: or blob: address has no folder.
      return address;
    }
  };
  return { ...effect, images: mapAddresses(effect.images, resolve) };
}

export async function downloadEffect(url: string): Promise<Effect> {
  const { bytes, address } = await fetchEffectFile(url);
  return withImagesFrom(address, parseEffect(decodeText(bytes)));
}
