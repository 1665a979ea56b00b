import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { Color } from 'pixi.js';
import type { Encoder } from './encoder.ts';
import { frameTime } from './settings.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** Levels of 255. The quantiser tells colours apart in steps of this size, which would show as bands in a glow. */
const DITHER = 8;

/** An ordered pattern stays put from frame to frame, where diffused error would crawl. */
function dither({ data, width }: ImageData): Uint8ClampedArray {
  const result = data.slice();
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const offset = ((BAYER[((pixel / width) & 3) * 4 + ((pixel % width) & 3)] - 7.5) / 16) * DITHER;
    for (let at = pixel * 4; at < pixel * 4 + 3; at++) result[at] += offset;
  }
  return result;
}

export const encodeGif: Encoder = async (frames, settings) => {
  const gif = GIFEncoder();
  const [red, green, blue] = new Color(settings.color).toUint8RgbArray();
  let index = 0;
  for await (const frame of frames) {
    const { data, width, height } = frame;
    // Each frame has its own palette. The background keeps an exact place in all of them, or it would flicker.
    const palette = [[red, green, blue], ...quantize(data, 255)];
    const indices = applyPalette(dither(frame), palette);
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) indices[at / 4] = 0;
    const delay = (frameTime(settings, index + 1) - frameTime(settings, index)) * 1000;
    gif.writeFrame(indices, width, height, { palette, delay });
    index++;
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
};
