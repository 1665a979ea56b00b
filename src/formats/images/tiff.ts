import { decode } from 'tiff';
import { checkImageSize, IMPORT_LIMITS, LimitError } from '../limits.ts';
import { type Pixels, toPixels } from './pixels.ts';

const ENTRY_BYTES = 12;
const EXTRA_SAMPLES = 338;
/** Size, depth, compression, colour model, strips, orientation, planes, predictor, palette, tiles and sample format. */
const PIXEL_TAGS = [256, 257, 258, 259, 262, 273, 274, 277, 278, 279, 284, 317, 320, 322, 339];
const PALETTE_COLOR = 3;

/** A copy in which the decoder skips all other tags. Those it follows (EXIF) can form loops. */
function withOnlyTags(bytes: Uint8Array, tags: number[]): Uint8Array {
  const copy = bytes.slice();
  const view = new DataView(copy.buffer);
  const isLittle = copy[0] === 0x49;
  const directory = view.getUint32(4, isLittle);
  const wanted = new Set(tags);
  for (let index = 0; index < view.getUint16(directory, isLittle); index++) {
    const entry = directory + 2 + index * ENTRY_BYTES;
    if (!wanted.delete(view.getUint16(entry, isLittle))) view.setUint16(entry + 2, 0);
    else if (view.getUint32(entry + 4, isLittle) > bytes.length) throw new Error('the TIFF’s directory is damaged');
  }
  return copy;
}

/** The first page. Throws where it is damaged, or of a kind that no particle editor writes. */
export function decodeTiff(bytes: Uint8Array): Pixels {
  const [head] = decode(withOnlyTags(bytes, [...PIXEL_TAGS, EXTRA_SAMPLES]), { pages: [0], ignoreImageData: true });
  const { width, height, components: channels, bitsPerSample, compression } = head;
  checkImageSize(width, height);
  const isPlain = !head.fields.has(322) && (head.planarConfiguration !== 2 || channels === 1);
  if (!isPlain || ![1, 2, 3, 4].includes(channels) || ![1, 8, 16].includes(bitsPerSample))
    throw new Error('the TIFF is tiled, planar or of an unusual depth');
  if (compression > 1) {
    const packed = head.stripByteCounts.reduce((sum, count) => sum + count, 0);
    if (packed > IMPORT_LIMITS.compressedTiffBytes)
      throw new LimitError(
        'The compressed TIFF is too large; save it as PNG',
        IMPORT_LIMITS.compressedTiffBytes,
        'bytes',
      );
  }
  if (head.stripOffsets.length * head.rowsPerStrip < height) throw new Error('the TIFF lacks some of its rows');

  // Without the tag the decoder leaves premultiplied colours alone, which it would let overflow.
  const [{ data }] = decode(withOnlyTags(bytes, PIXEL_TAGS), { pages: [0] });
  const palette =
    head.type === PALETTE_COLOR ? head.palette?.map((color) => color.map((part) => part >> 8)) : undefined;
  const layout = { width, height, channels, palette, full: 2 ** bitsPerSample - 1 };
  const pixels = toPixels(layout, (row, index) => data[row * width * channels + index]);
  if (head.associatedAlpha) unpremultiply(pixels.data);
  return pixels;
}

function unpremultiply(data: Uint8Array): void {
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3 && data[at + 3] > 0; channel++)
      data[channel] = Math.min(255, Math.round((data[channel] * 255) / data[at + 3]));
  }
}
