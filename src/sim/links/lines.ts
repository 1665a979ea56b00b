import { linkCap } from '../../effect/schema/links.ts';
import { hexToRgba } from '../../math/color.ts';
import type { Frame } from '../frame.ts';
import type { PoseSettings } from '../kernels/pose.ts';
import { linkPoints, packColor } from './points.ts';
import { LinkSearch, type PairSink } from './search.ts';

/** A line's numbers in `LinkLines.values`. Colours are 0xRRGGBB, which a Float32 holds exactly. */
export const Line = { fromX: 0, fromY: 1, toX: 2, toY: 3, fromColor: 4, toColor: 5, alpha: 6, width: 7 } as const;
export const LINE_LENGTH = 8;
/** There is always room for a multiple of this many lines, so that they can be uploaded as whole rows of a texture. */
export const LINES_IN_ROW = 1024;
/** Every WebGL2 device takes a texture of this many rows. Only a full layer of faint particles could make more lines. */
const MOST_LINES = 2048 * LINES_IN_ROW;
/** Fainter lines change no pixel. */
const FAINTEST = 0.5 / 255;

/** One frame's lines, for any drawer. They depend on that frame alone, so scrubbing and export are exact. */
export class LinkLines implements PairSink {
  count = 0;
  values = new Float32Array(LINES_IN_ROW * LINE_LENGTH);
  readonly search = new LinkSearch();
  /** Of the lines being added. The colours are by point. */
  private colors = new Int32Array(0);
  private opacity = 1;
  private width = 1;

  find(frame: Frame, pose: PoseSettings): void {
    const { links } = frame.plan.source.look;
    this.count = 0;
    if (links === 'none') return;
    const { distance, pointer } = links;
    const hasPointer = frame.world.hasPointer && pointer.distance > 0;
    this.width = links.width;
    if (links.width === 0 || (distance === 0 && !hasPointer)) return;
    linkPoints.gather(frame, pose, links);
    if (this.colors.length < linkPoints.count) this.colors = new Int32Array(linkPoints.x.length);
    if (distance > 0) {
      this.paint(links.color, links.opacity);
      this.search.run(linkPoints, distance, linkCap(links, linkPoints.count), this);
    }
    if (hasPointer) {
      this.paint(pointer.color === 'same' ? links.color : pointer.color, pointer.opacity);
      this.addPointer(frame.world.pointerX, frame.world.pointerY, pointer.distance);
    }
  }

  addPair(a: number, b: number, strength: number): void {
    const { x, y, alpha, scale } = linkPoints;
    const fainter = alpha[a] < alpha[b] ? alpha[a] : alpha[b];
    this.add(a, x[b], y[b], this.colors[b], strength * fainter, scale[a] < scale[b] ? scale[a] : scale[b]);
  }

  private addPointer(pointerX: number, pointerY: number, distance: number): void {
    const { x, y, alpha, scale, count } = linkPoints;
    for (let i = 0; i < count; i++) {
      const strength = 1 - Math.sqrt((x[i] - pointerX) ** 2 + (y[i] - pointerY) ** 2) / (distance * scale[i]);
      this.add(i, pointerX, pointerY, this.colors[i], strength * alpha[i], scale[i]);
    }
  }

  private add(from: number, toX: number, toY: number, toColor: number, strength: number, scale: number): void {
    const alpha = strength * this.opacity;
    if (!(alpha >= FAINTEST)) return;
    if (this.count === MOST_LINES) return;
    const at = this.count++ * LINE_LENGTH;
    if (at === this.values.length) this.grow();
    const { values } = this;
    values[at + Line.fromX] = linkPoints.x[from];
    values[at + Line.fromY] = linkPoints.y[from];
    values[at + Line.toX] = toX;
    values[at + Line.toY] = toY;
    values[at + Line.fromColor] = this.colors[from];
    values[at + Line.toColor] = toColor;
    values[at + Line.alpha] = alpha;
    values[at + Line.width] = this.width * scale;
  }

  private paint(hex: string, opacity: number): void {
    const [red, green, blue, alpha] = hexToRgba(hex);
    const { color, count } = linkPoints;
    this.opacity = opacity * alpha;
    for (let i = 0; i < count; i++) {
      const own = color[i];
      this.colors[i] = packColor(
        (red * (own >> 16)) / 255,
        (green * ((own >> 8) & 0xff)) / 255,
        (blue * (own & 0xff)) / 255,
      );
    }
  }

  private grow(): void {
    const old = this.values;
    this.values = new Float32Array(old.length * 2);
    this.values.set(old);
  }
}

/** The layers take turns with it. */
export const linkLines = new LinkLines();
