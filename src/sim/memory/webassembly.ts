/**
 * WebAssembly as text in a script. A byte is one printable character, after a prefix if it is beyond the first 80. The same
 * bytes always give the same text, so it gzips nearly as well as the binary does, and far better than base64.
 */

const PAGE_BYTES = 65_536;
const FIRST_DIGIT = 40;
const DIGITS = 80;
/** Added to each byte, so that 0xfd, which starts every SIMD instruction, needs no prefix. */
const OFFSET = 3;

export function encodeModule(binary: Uint8Array): string {
  return Array.from(binary, (byte) => {
    const value = (byte + OFFSET) & 0xff;
    const prefix = value < DIGITS ? [] : [FIRST_DIGIT + DIGITS - 1 + Math.floor(value / DIGITS)];
    return String.fromCharCode(...prefix, FIRST_DIGIT + (value % DIGITS));
  }).join('');
}

export function decodeModule(text: string): Uint8Array<ArrayBuffer> {
  const binary = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0, base = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - FIRST_DIGIT;
    if (digit < DIGITS) binary[length++] = base + digit - OFFSET;
    base = Math.max(0, digit - DIGITS + 1) * DIGITS;
  }
  return binary.subarray(0, length);
}

/** Null where a CSP forbids WebAssembly, or the engine lacks what the module uses. */
export function compileModule(text: string): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(decodeModule(text));
  } catch {
    return null;
  }
}

/** One that cannot grow. @throws {RangeError} if the browser refuses. */
export function createMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}
