import type { ImageFile } from './picture.ts';
import { decodePng } from './png.ts';

/** A larger picture is not worth decoding for a remark. */
const MOST_PIXELS = 1024 * 1024;

/** How many times as much light a picture gives as it would if its alpha counted twice. 1 where that cannot be told. */
export function softnessOf({ type, bytes, width, height }: ImageFile): number {
  if (type !== 'png' || width * height > MOST_PIXELS) return 1;
  try {
    const { data } = decodePng(bytes, width, height);
    let [once, twice] = [0, 0];
    for (let at = 3; at < data.length; at += 4) {
      once += data[at];
      twice += (data[at] * data[at]) / 255;
    }
    return twice > 0 ? once / twice : 1;
  } catch {
    return 1;
  }
}
