/** One quick pass over JSON or source code, which applies the limits before any parser recurses into it. */
import { isImageName } from '../files.ts';
import { checkNesting, checkParts } from '../limits.ts';

export interface Outline {
  /** Where the outermost object literals start and end. */
  spans: [number, number][];
  /** Strings outside them that name an image file. */
  imageNames: string[];
  /** Characters outside strings and comments. */
  codeLength: number;
}

/** An object literal starts with a key or a spread, and a block of statements does not. */
const LITERAL_START = /[\w$]{1,200}\s{0,200}:|\.\.\.|["']/y;

export function scan(text: string): Outline {
  const outline: Outline = { spans: [], imageNames: [], codeLength: text.length };
  const marks = /["'`{}[\]]|\/[/*]/g;
  let [depth, parts] = [0, 0];
  let open: { start: number; depth: number } | undefined;
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const { 0: mark, index } = match;
    if (mark === '{' || mark === '[') {
      checkNesting(++depth);
      checkParts(++parts);
      if (!open && mark === '{' && startsLiteral(text, index + 1)) open = { start: index, depth };
    } else if (mark === '}' || mark === ']') {
      if (open?.depth === depth) {
        outline.spans.push([open.start, index + 1]);
        open = undefined;
      }
      depth = Math.max(0, depth - 1);
    } else {
      const isComment = mark[0] === '/';
      marks.lastIndex = isComment ? endOfComment(text, index) : endOfString(text, index);
      outline.codeLength -= marks.lastIndex - index - 1;
      const content = open || isComment ? '' : text.slice(index + 1, marks.lastIndex - 1);
      if (isImageName(content.slice(-5))) outline.imageNames.push(content);
    }
  }
  if (open) outline.spans.push([open.start, text.length]);
  return outline;
}

function startsLiteral(text: string, from: number): boolean {
  let index = from;
  for (;;) {
    if (/\s/.test(text.charAt(index))) index++;
    else if (text.startsWith('//', index) || text.startsWith('/*', index)) index = endOfComment(text, index);
    else break;
  }
  LITERAL_START.lastIndex = index;
  return LITERAL_START.test(text);
}

function endOfComment(text: string, start: number): number {
  const end = text[start + 1] === '/' ? /[\r\n]/g : /\*\//g;
  end.lastIndex = start + 2;
  return end.test(text) ? end.lastIndex : text.length;
}

/** An unclosed string ends with its line. */
function endOfString(text: string, start: number): number {
  const quote = text[start];
  for (let index = start + 1; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === quote || (quote !== '`' && (character === '\n' || character === '\r'))) return index + 1;
  }
  return text.length;
}
