/** Blanks what copying leaves around a file's text: byte order marks, Markdown fences, padding and end marks. */
export function tidyText(text: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === '\0' || text[end - 1] === '\x1a')) end--;
  return text.slice(0, end).replace(/[\ufeff\u200b]|^```\w*[ \t]*$/gm, '');
}
