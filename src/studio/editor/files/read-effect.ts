import { EffectError } from '../../../effect/error.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { toBinaryText } from './bytes.ts';

export interface ReadEffect {
  effect: Effect;
  /** What had to be guessed. */
  warnings: string[];
}

/** Files that people mistake for an effect, by how they start. */
const FOREIGN: [start: string, what: string][] = [
  ['PK\x03\x04', 'a zip archive. Unpack it and open the JSON file inside'],
  ['\x1f\x8b', 'a gzip archive. Unpack it first'],
  ['%PDF', 'a PDF document, not an effect'],
  ['{\\rtf', 'rich text. Save it as plain text'],
];

/** JSON starts with ASCII, so without a byte order mark the zero bytes tell UTF-16 and its order. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

function decodeText(bytes: Uint8Array, warnings: string[]): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    warnings.push('The file is not UTF-8, so it was read as Windows-1252. Check the accents in its names and texts.');
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Text copied from a chat or a README comes with its code fence. Lines keep their numbers. */
function unfence(text: string): string {
  const opening = /^\s*```\w*/.exec(text)?.[0];
  const rest = text.trimEnd();
  return opening && rest.endsWith('```') ? opening.replace(/\S/g, '') + rest.slice(opening.length, -3) : text;
}

/** Turns a file's bytes into an effect. It needs no DOM. @throws {EffectError} */
export function readEffect(bytes: Uint8Array): ReadEffect {
  const head = toBinaryText(bytes.subarray(0, 8));
  const foreign = FOREIGN.find(([start]) => head.startsWith(start));
  if (foreign) throw new EffectError('', `It is ${foreign[1]}.`);
  const warnings: string[] = [];
  const text = decodeText(bytes, warnings);
  if (text.includes('\0')) throw new EffectError('', 'It is neither an image nor text in UTF-8 or UTF-16.');
  if (text.trimStart().startsWith('<')) throw new EffectError('', 'It is XML or a web page, and an effect is JSON.');
  return { effect: parseEffect(unfence(text)), warnings };
}
