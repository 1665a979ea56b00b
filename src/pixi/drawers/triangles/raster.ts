/** Fills triangles on the CPU, by the rules of a GPU: a pixel on an edge that two share belongs to one of them. */

import { type Triangles, VERTEX_WORDS, Vertex } from '../../../draw/drawers/ribbons/triangles.ts';
import { type Canvas, createPainter } from '../../../draw/textures/canvas.ts';
import { clamp } from '../../../math/scalar.ts';

/** A picture's premultiplied channels, from 0 to 1. */
export interface Texels {
  width: number;
  height: number;
  isCrisp: boolean;
  data: Float32Array;
}

/** A larger picture is read at this size. */
const LARGEST_SIDE = 512;

export function texelsOf(canvas: Canvas, isCrisp: boolean): Texels {
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.min(side, LARGEST_SIDE));
  const painter = createPainter(width, height);
  painter.drawImage(canvas, 0, 0, width, height);
  const bytes = painter.getImageData(0, 0, width, height).data;
  const data = Float32Array.from(bytes, (byte, at) => (byte / 255) * (at % 4 === 3 ? 1 : bytes[at | 3] / 255));
  return { width, height, isCrisp, data };
}

/** What is blended across a triangle: `u`, `v` times its weight, the weight, and four channels. */
const Blended = { u: 0, v: 1, weight: 2, color: 3 } as const;
const BLENDED = 7;

export class Raster {
  private left = 0;
  private top = 0;
  private width = 0;
  private height = 0;
  /** Premultiplied channels. They are all 0 between a `finish` and the next `begin`. */
  private pixels = new Float32Array(0);
  private bytes = new Uint8ClampedArray(0);
  /** The values at the triangle's three corners, and then as a plane: at its first corner, and for each pixel across and down. */
  private readonly corners = new Float64Array(3 * BLENDED);
  private readonly here = new Float64Array(BLENDED);

  begin(left: number, top: number, width: number, height: number): void {
    Object.assign(this, { left, top, width, height });
    if (this.pixels.length >= width * height * 4) return;
    this.pixels = new Float32Array(width * height * 4);
    this.bytes = new Uint8ClampedArray(width * height * 4);
  }

  /** The vertices are in the target's pixels. */
  fill(triangles: Triangles, pictures: Texels[], adds: boolean): void {
    const { floats, indices, indexCount } = triangles;
    for (let at = 0; at < indexCount; at += 3) {
      const first = indices[at] * VERTEX_WORDS;
      const picture = pictures[floats[first + Vertex.picture]];
      this.fillTriangle(
        triangles,
        first,
        indices[at + 1] * VERTEX_WORDS,
        indices[at + 2] * VERTEX_WORDS,
        picture,
        adds,
      );
    }
  }

  /** The picture, times these colours, which are packed as ABGR. */
  finish(tints: number[]): ImageData {
    const { pixels, width, height } = this;
    const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) =>
      tints.reduce((all, tint) => (all * ((tint >>> shift) & 0xff)) / 255, 255),
    );
    const bytes = this.bytes.subarray(0, width * height * 4).fill(0);
    for (let at = 0; at < bytes.length; at += 4) {
      if (pixels[at + 3] <= 0) continue;
      const covered = Math.min(1, pixels[at + 3]);
      bytes[at] = (pixels[at] / covered) * red;
      bytes[at + 1] = (pixels[at + 1] / covered) * green;
      bytes[at + 2] = (pixels[at + 2] / covered) * blue;
      bytes[at + 3] = covered * alpha;
    }
    pixels.fill(0, 0, bytes.length);
    return new ImageData(bytes, width, height);
  }

  private fillTriangle(triangles: Triangles, a: number, b: number, c: number, picture: Texels, adds: boolean): void {
    const { floats } = triangles;
    const { corners, here, left, top, width } = this;
    const [x, y] = [floats[a], floats[a + 1]];
    const [toBX, toBY, toCX, toCY] = [floats[b] - x, floats[b + 1] - y, floats[c] - x, floats[c + 1] - y];
    const area = toBX * toCY - toBY * toCX;
    if (area === 0) return;
    this.readCorner(triangles, a, 0);
    this.readCorner(triangles, b, BLENDED);
    this.readCorner(triangles, c, 2 * BLENDED);
    for (let value = 0; value < BLENDED; value++) {
      const toB = corners[BLENDED + value] - corners[value];
      const toC = corners[2 * BLENDED + value] - corners[value];
      corners[BLENDED + value] = (toB * toCY - toC * toBY) / area;
      corners[2 * BLENDED + value] = (toC * toBX - toB * toCX) / area;
    }
    const firstRow = Math.max(top, Math.ceil(Math.min(y, floats[b + 1], floats[c + 1]) - 0.5));
    const endRow = Math.min(top + this.height, Math.ceil(Math.max(y, floats[b + 1], floats[c + 1]) - 0.5));
    for (let row = firstRow; row < endRow; row++) {
      // The row's middle crosses two of the edges. The third gives NaN.
      const [ab, bc, ca] = [
        crossing(floats, a, b, row + 0.5),
        crossing(floats, b, c, row + 0.5),
        crossing(floats, c, a, row + 0.5),
      ];
      const one = Number.isNaN(ab) ? bc : ab;
      const other = Number.isNaN(ca) ? bc : ca;
      const endColumn = Math.min(left + width, Math.ceil(Math.max(one, other) - 0.5));
      for (let column = Math.max(left, Math.ceil(Math.min(one, other) - 0.5)); column < endColumn; column++) {
        for (let value = 0; value < BLENDED; value++)
          here[value] =
            corners[value] +
            corners[BLENDED + value] * (column + 0.5 - x) +
            corners[2 * BLENDED + value] * (row + 0.5 - y);
        this.paint(((row - top) * width + column - left) * 4, picture, triangles.tiles, adds);
      }
    }
  }

  /** Erosion shows as a fade. */
  private readCorner({ floats, words }: Triangles, vertex: number, at: number): void {
    const { corners } = this;
    const kept = 1 - (words[vertex + Vertex.burn] & 0xffff) / 0xffff;
    corners[at + Blended.u] = floats[vertex + Vertex.u];
    corners[at + Blended.v] = floats[vertex + Vertex.v] * floats[vertex + Vertex.weight];
    corners[at + Blended.weight] = floats[vertex + Vertex.weight];
    for (let channel = 0; channel < 4; channel++)
      corners[at + Blended.color + channel] = (((words[vertex + Vertex.color] >>> (channel * 8)) & 0xff) / 255) * kept;
  }

  private paint(pixel: number, { width, height, data, isCrisp }: Texels, tiles: boolean, adds: boolean): void {
    const { here, pixels } = this;
    const u = tiles ? here[Blended.u] - Math.floor(here[Blended.u]) : here[Blended.u];
    const x = clamp(u * width - 0.5, 0, width - 1);
    const y = clamp((here[Blended.v] / here[Blended.weight]) * height - 0.5, 0, height - 1);
    const column = isCrisp ? Math.round(x) : Math.floor(x);
    const row = isCrisp ? Math.round(y) : Math.floor(y);
    const across = isCrisp ? 0 : x - column;
    const down = isCrisp ? 0 : y - row;
    const corner = (row * width + column) * 4;
    const right = across > 0 ? 4 : 0;
    const below = down > 0 ? width * 4 : 0;
    let kept = 1;
    for (let channel = 3; channel >= 0; channel--) {
      const at = corner + channel;
      const upper = data[at] + (data[at + right] - data[at]) * across;
      const lower = data[at + below] + (data[at + below + right] - data[at + below]) * across;
      const value = (upper + (lower - upper) * down) * here[Blended.color + channel];
      if (channel === 3 && !adds) kept = 1 - value;
      pixels[pixel + channel] = value + pixels[pixel + channel] * kept;
    }
  }
}

/** Where an edge crosses a height, or NaN. It goes from the upper end, so both triangles on the edge find the same. */
function crossing(floats: Float32Array, one: number, other: number, y: number): number {
  const upper = floats[one + 1] < floats[other + 1] ? one : other;
  const lower = one + other - upper;
  if (y < floats[upper + 1] || y >= floats[lower + 1]) return Number.NaN;
  return (
    floats[upper] +
    ((floats[lower] - floats[upper]) * (y - floats[upper + 1])) / (floats[lower + 1] - floats[upper + 1])
  );
}
