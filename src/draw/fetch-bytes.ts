import { type Bytes, megabytes, readUpTo } from '../effect/bytes.ts';
import { EffectError } from '../effect/error.ts';
import { PATIENCE_SECONDS } from './textures/patience.ts';

export interface FetchOptions extends Pick<RequestInit, 'credentials' | 'referrerPolicy'> {
  /** The most bytes to take. They are counted as they come, since a stated length may be missing or compressed. */
  limit: number;
  signal?: AbortSignal;
  /** A sentence on what to do instead, where a `file:` address cannot be read. */
  adviceForFiles?: string;
}

export interface Fetched {
  bytes: Bytes;
  /** Where it came from, after any redirects. */
  address: string;
}

/**
 * Gives up on a body past the limit, and on a silent server. A slow one may take as long as it keeps sending.
 * @throws {EffectError} that names the cause, and leaves the address to the caller; or the signal's reason.
 */
export async function fetchBytes(address: string, options: FetchOptions): Promise<Fetched> {
  const { limit, signal, adviceForFiles, ...request } = options;
  const stop = new AbortController();
  const cancel = (): void => stop.abort(signal?.reason);
  const timeOut = (): void => stop.abort(new EffectError('', `The server sent nothing for ${PATIENCE_SECONDS} s.`));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(timeOut, PATIENCE_SECONDS * 1000);
  };
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  try {
    restartTimer();
    const response = await fetch(address, { ...request, signal: stop.signal });
    if (!response.ok)
      throw new EffectError('', `The server answered ${`${response.status} ${response.statusText}`.trim()}.`);
    restartTimer();
    const bytes = response.body ? await readUpTo(response.body, limit, restartTimer) : new Uint8Array();
    if (!bytes) throw new EffectError('', `It is larger than the limit of ${megabytes(limit)}.`);
    stop.signal.throwIfAborted();
    return { bytes, address: response.url || address };
  } catch (error) {
    stop.signal.throwIfAborted();
    // An error page's body is not wanted either.
    stop.abort();
    throw error instanceof EffectError ? error : new EffectError('', explainFailure(address, adviceForFiles));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** Browsers tell a page nothing about why a request failed, so the address has to. */
function explainFailure(address: string, adviceForFiles = ''): string {
  if (address.startsWith('file:'))
    return `A page opened from a file may not read other files. ${adviceForFiles}`.trim();
  const isOwn = address.startsWith(`${globalThis.location?.origin}/`) || !/^https?:/.test(address);
  return isOwn
    ? "It could not be reached, or the page's Content Security Policy forbids it."
    : 'It could not be reached, or its site does not allow its use here (CORS).';
}
