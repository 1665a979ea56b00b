import { Decompress, type FlateError, FlateErrorCode } from 'fflate';

/** Deflate expands by about 1,000 times at most, so one piece adds no more than 4 MB. */
const CHUNK_BYTES = 4096;

/** Inflates gzip or zlib data, and gives up with undefined as soon as it passes `limit` bytes. */
export function inflate(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Decompress((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
    try {
      stream.push(packed.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= packed.length);
    } catch (error) {
      // Padding after a whole gzip stream is taken for the bad header of another.
      if (length === 0 || (error as FlateError).code !== FlateErrorCode.InvalidHeader) throw error;
      start = packed.length;
    }
    if (length > limit) return undefined;
  }
  return joinBytes(parts);
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let length = 0;
  for (const part of parts) {
    joined.set(part, length);
    length += part.length;
  }
  return joined;
}
