/** Effect files from an address. It is loaded only when one is asked for. */
import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { parseEffect } from '../effect/parse.ts';
import type { Effect } from '../effect/schema/document.ts';
import { PATIENCE_SECONDS } from './textures/patience.ts';

/** The largest document, saved as UTF-16. */
const LARGEST_FILE = LIMITS.documentSize * 2;

export interface Download {
  bytes: Uint8Array;
  /** Where it came from, after any redirects. */
  address: string;
}

/** @throws {EffectError} that names the cause, and leaves the address to the caller. */
export async function download(address: string, signal?: AbortSignal): Promise<Download> {
  const stop = new AbortController();
  const refuse = (problem: string): void => stop.abort(new EffectError('', problem));
  const cancel = (): void => stop.abort(signal?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(refuse, PATIENCE_SECONDS * 1000, `The server sent nothing for ${PATIENCE_SECONDS} s.`);
  };
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  try {
    wait();
    const response = await fetch(address, { signal: stop.signal });
    if (!response.ok) refuse(`The server answered ${`${response.status} ${response.statusText}`.trim()}.`);
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      size += next.value.length;
      if (size > LARGEST_FILE) refuse(`It is larger than the limit of ${LARGEST_FILE / 1024 ** 2} MB.`);
      wait();
    }
    stop.signal.throwIfAborted();
    return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), address: response.url || address };
  } catch {
    stop.signal.throwIfAborted();
    throw new EffectError('', explainFailure(address));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** Browsers tell a page nothing about why a request failed, so the address has to. */
function explainFailure(address: string): string {
  if (address.startsWith('file:')) return 'A page opened from a file may not read other files. Put the JSON inline.';
  const isOwn = address.startsWith(`${globalThis.location?.origin}/`) || !/^https?:/.test(address);
  return isOwn
    ? "It could not be reached, or the page's Content Security Policy forbids it."
    : 'It could not be reached, or its site does not allow its use here (CORS).';
}

/** JSON starts with ASCII, so without a byte order mark the zero bytes tell UTF-16 and its order. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || (first > 0 && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || (first === 0 && second > 0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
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
  const images = Object.entries(effect.images).map(([name, address]) => [name, resolve(address)]);
  return { ...effect, images: Object.fromEntries(images) };
}

export async function downloadEffect(url: string): Promise<Effect> {
  const { bytes, address } = await download(url);
  return withImagesFrom(address, parseEffect(decodeText(bytes)));
}
