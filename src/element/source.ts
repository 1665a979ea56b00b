/** Turns what an element was given into an effect. */

import { fetchEffectFile, withImagesFrom } from '../draw/download.ts';
import { withRetries } from '../draw/retry.ts';
import { decodeText } from '../effect/decode-text.ts';
import { EffectError } from '../effect/error.ts';
import { messageOf } from '../effect/error-message.ts';
import { quote } from '../effect/messages.ts';
import { parseEffect } from '../effect/parse.ts';
import { BareSimulation } from '../sim/bare-simulation.ts';
import { loadImporter } from './build.ts';
import type { Opened } from './foreign-file.ts';

export type Source = { preset: string } | { src: string } | { document: unknown };

export async function loadSource(source: Exclude<Source, { preset: string }>, signal: AbortSignal): Promise<Opened> {
  if ('document' in source) return { effect: parseEffect(source.document) };
  try {
    return await loadFile(new URL(source.src, document.baseURI).href, signal);
  } catch (error) {
    const shown = source.src.startsWith('data:') ? quote(source.src) : JSON.stringify(source.src);
    throw new EffectError('', `src ${shown}: ${messageOf(error)}`);
  }
}

async function loadFile(src: string, signal: AbortSignal): Promise<Opened> {
  const { bytes, address } = await fetchEffectFile(src, signal);
  const text = decodeText(bytes);
  let ownError: unknown;
  try {
    return { effect: withImagesFrom(address, parseEffect(text)) };
  } catch (error) {
    if (text.trim() === '') throw error;
    if (/"layers"\s*:/.test(text)) ownError = error;
  }
  // Many servers answer a missing file with their front page. A page that holds a config has the word "particles".
  if (/^\s*<(!doctype html|html)/i.test(text) && !/particle|lifetime|layers/i.test(text))
    throw new EffectError('', 'It is a web page, not an effect.');
  // The importer forgives more in a Flurry file too, and gives the parser's message for the rest.
  const open = await withRetries(loadImporter).catch((error: unknown) => Promise.reject(ownError ?? error));
  // What other tools' files become needs none of the engine's optional parts.
  const opened = await open({ bytes, address }, signal, (effect) => new BareSimulation(effect, {}, {}));
  return { ...opened, effect: withImagesFrom(address, opened.effect) };
}
