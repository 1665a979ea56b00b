/** Finds what a file's text holds besides its wrapping. What is dropped keeps its line breaks, for messages. */

const blank = (text: string): string => text.replace(/[^\r\n]+/g, '');

/** Where XML settings start, under a title or under a browser's remark about style sheets. */
export function withoutHeading(text: string): string {
  const start = text.slice(0, 2000).search(/<(?:\?xml|!doctype plist|plist|particleEmitterConfig)\b/i);
  return start > 0 && !/[{<]/.test(text.slice(0, start)) ? blank(text.slice(0, start)) + text.slice(start) : text;
}

/** The scripts of a page or a component, and the objects in its attributes. Undefined for markup that has none. */
export function codeInMarkup(text: string): string | undefined {
  const openings = /<script\b[^<>]*>|=\s?\{(?=\s*\{)|[\w\]]=(["'])(?=\s*\{)/gi;
  const parts: string[] = [];
  let done = 0;
  for (let match = openings.exec(text); match; match = openings.exec(text)) {
    const from = openings.lastIndex;
    // JSX's braces have no mark at their end, and the rest of such a file is code anyway.
    const closing = new RegExp(match[1] ?? (match[0][0] === '<' ? '</script' : '$'), 'gi');
    closing.lastIndex = from;
    const to = closing.exec(text)?.index ?? text.length;
    parts.push(blank(text.slice(done, from)), text.slice(from, to), ';');
    done = openings.lastIndex = to;
  }
  return parts.length > 0 ? parts.join('') : undefined;
}
