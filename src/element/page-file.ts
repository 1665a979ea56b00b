/** Opens a page config in plain JSON by itself, and loads the other importers for any other file. */
import type { Fetched } from '../draw/fetch-bytes.ts';
import { withRetries } from '../draw/retry.ts';
import { decodeText } from '../effect/decode-text.ts';
import { readPlainPage } from '../formats/plain-page.ts';
import type { Simulate } from './foreign-file.ts';
import { fileNameOf, logWarnings, type Opened } from './opened.ts';

export async function openPageFileFirst(file: Fetched, signal: AbortSignal, simulate: Simulate): Promise<Opened> {
  signal.throwIfAborted();
  const name = fileNameOf(file.address);
  const page = readPlainPage(decodeText(file.bytes), name);
  if (!page) return (await withRetries(() => import('./foreign-file.ts'))).openForeignFile(file, signal, simulate);
  logWarnings(name, page.warnings);
  return { effect: page.effect, background: page.background };
}
