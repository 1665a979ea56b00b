/** Text from bytes, however an editor saved them. */
export function decodeText(bytes: Uint8Array): string {
  const wide = findUtf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

/** By the byte order mark or, since every format starts with ASCII, by which of the first bytes are zero. */
function findUtf16([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

function decodeLegacy(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252').decode(bytes);
  const declared = /^<\?xml[^>]*encoding=["'](?!utf-?16|utf-?8)([\w-]+)/i.exec(western.slice(0, 100))?.[1];
  try {
    return declared ? new TextDecoder(declared).decode(bytes) : western.replace(/^ï»¿/, '');
  } catch {
    return western;
  }
}

/** Neither UTF-16, which has zero bytes, nor read as UTF-8. */
export function isInCodePage(bytes: Uint8Array): boolean {
  return !bytes.includes(0) && new TextDecoder().decode(bytes) !== decodeText(bytes);
}
