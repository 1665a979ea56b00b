import { EffectError } from './error.ts';
import { messageOf } from './error-message.ts';
import { LIMITS } from './limits.ts';
import { formatCount, quote } from './messages.ts';

// An unclosed string or comment matches to the end, so no pattern rescans the text.
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|//[^\r\n]*|/\*[^]*?(?:\*/|$)`, 'g');
const STRING_OR_LOOSE_MARK = new RegExp(String.raw`${STRING}|,(?=\s*[\]}])|[^\S \t\r\n]`, 'g');

export function checkDocumentSize(characters: number): void {
  if (characters <= LIMITS.documentSize) return;
  const limit = formatCount(LIMITS.documentSize);
  throw new EffectError(
    '',
    `The document is too large: ${formatCount(characters)} characters, and the limit is ${limit}.`,
  );
}

/** Reads JSON as people edit it: with a byte order mark, comments, trailing commas or no-break spaces. */
export function parseJsonText(text: string): unknown {
  checkDocumentSize(text.length);
  return parseJsonOfAnySize(text);
}

/** For a caller with a limit of its own. */
export function parseJsonOfAnySize(text: string): unknown {
  if (text.trim() === '') throw new EffectError('', 'The document is empty.');
  try {
    return JSON.parse(text);
  } catch {
    return parseLoosely(text);
  }
}

function parseLoosely(text: string): unknown {
  // Blanks take the place of what is removed, so positions in an error still point into the user's text.
  const blank = (match: string): string => (match[0] === '"' ? match : ' '.repeat(match.length));
  try {
    return JSON.parse(text.replace(STRING_OR_COMMENT, blank).replace(STRING_OR_LOOSE_MARK, blank));
  } catch (error) {
    throw new EffectError('', `The document is not valid JSON: ${locate(messageOf(error), text)}.`);
  }
}

/** Turns an engine's "at position 120" into a line and the text there. */
function locate(reason: string, text: string): string {
  const match = /(?: in JSON)? at position (\d+).*/s.exec(reason);
  if (!match) return reason.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ');
  const position = Number(match[1]);
  const line = text.slice(0, position).split(/\r\n?|\n/).length;
  return `${reason.slice(0, match.index)} on line ${line}, at ${quote(text.slice(position, position + 20))}`;
}
