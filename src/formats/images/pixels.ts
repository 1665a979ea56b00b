/** RGBA, 8 bits a channel, with straight alpha. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface SampleLayout {
  width: number;
  height: number;
  /** Grey or RGB, each perhaps with alpha, or one index into `palette`. */
  channels: number;
  /** The value of a sample at full strength. */
  full: number;
  palette?: number[][];
}

/** `sampleAt(row, index)` gives a row's samples in order. */
export function toPixels(layout: SampleLayout, sampleAt: (row: number, index: number) => number): Pixels {
  const { width, height, channels, full, palette } = layout;
  const data = new Uint8Array(width * height * 4).fill(255);
  const colors = channels < 3 ? 1 : 3;
  const level = (y: number, index: number): number => Math.round((sampleAt(y, index) * 255) / full);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (palette) {
        data.set(palette[sampleAt(y, x)] ?? [0, 0, 0], at);
        continue;
      }
      for (let channel = 0; channel < 3; channel++) data[at + channel] = level(y, x * channels + (channel % colors));
      if (channels > colors) data[at + 3] = level(y, x * channels + colors);
    }
  }
  return { width, height, data };
}

/** The same picture, centred on a larger or smaller clear canvas. Growing and shrinking again loses nothing. */
export function recentre(source: Pixels, width: number, height: number): Pixels {
  const data = new Uint8Array(width * height * 4);
  const left = Math.trunc((width - source.width) / 2);
  const top = Math.trunc((height - source.height) / 2);
  const rowBytes = Math.min(width, source.width) * 4;
  for (let y = Math.max(0, top); y < Math.min(height, top + source.height); y++) {
    const from = ((y - top) * source.width + Math.max(0, -left)) * 4;
    data.set(source.data.subarray(from, from + rowBytes), (y * width + Math.max(0, left)) * 4);
  }
  return { width, height, data };
}
