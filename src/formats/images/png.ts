import { decode } from 'fast-png';
import { signature } from '../files.ts';
import { inflate, joinBytes } from './inflate.ts';
import { type Pixels, toPixels } from './pixels.ts';
import type { Tags } from './write.ts';

/** A chunk has its length and type before its data, and a checksum after it. */
const CHUNK_HEAD = 8;
const CHUNK_FRAME = 12;
const SIGNATURE_LENGTH = 8;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
/** Samples in a pixel, by colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

function chunksOf(bytes: Uint8Array): { type: string; whole: Uint8Array; data: Uint8Array }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const chunks = [];
  for (let start = SIGNATURE_LENGTH; start + CHUNK_FRAME <= bytes.length && chunks.at(-1)?.type !== 'IEND'; ) {
    const whole = bytes.subarray(start, start + CHUNK_FRAME + view.getUint32(start));
    chunks.push({ type: signature(whole.subarray(4), 4), whole, data: whole.subarray(CHUNK_HEAD, -4) });
    start += whole.length;
  }
  return chunks;
}

/** The short texts that a PNG carries beside its pixels. */
export function readTags(bytes: Uint8Array): Tags {
  const texts = chunksOf(bytes).filter(({ type }) => type === 'tEXt');
  return Object.fromEntries(texts.map(({ data }) => signature(data, 100).split('\0')));
}

/** Throws where the file is damaged. The caller has checked `width` and `height`, which bound the work. */
export function decodePng(bytes: Uint8Array, width: number, height: number): Pixels {
  // The decoder inflates without a bound, so it gets no colour profile, and pixel data that is known to fit.
  const chunks = chunksOf(bytes).filter(({ type }) => PIXEL_CHUNKS.includes(type));
  if (chunks.at(-1)?.type !== 'IEND') throw new Error('the PNG is cut off');
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') !== 0) throw new Error('the PNG has no single header');
  const [bits, colorType] = chunks[0].data.subarray(8);
  const rowBytes = Math.ceil((width * CHANNELS[colorType] * Math.min(bits, 16)) / 8);
  const packed = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  // Interlacing spends a few more bytes on each row.
  const rows = rowBytes > 0 ? inflate(packed, (rowBytes + 8) * (height + 8)) : undefined;
  if (!rows || rows.length < (rowBytes + 1) * height) throw new Error('the PNG’s pixels do not fit its size');

  const plain = joinBytes([bytes.subarray(0, SIGNATURE_LENGTH), ...chunks.map(({ whole }) => whole)]);
  const { data, depth, channels, palette, transparency } = decode(plain, { checkCrc: true });
  const full = 2 ** depth - 1;
  const sampleAt = (row: number, index: number): number =>
    depth >= 8
      ? data[row * width * channels + index]
      : (data[row * rowBytes + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & full;
  const pixels = toPixels({ width, height, channels, full, palette: colorType === 3 ? palette : undefined }, sampleAt);
  for (let pixel = 0; transparency && pixel < width * height; pixel++) {
    const [row, first] = [Math.floor(pixel / width), (pixel % width) * channels];
    if (transparency.every((key, channel) => sampleAt(row, first + channel) === key)) pixels.data[pixel * 4 + 3] = 0;
  }
  return pixels;
}
