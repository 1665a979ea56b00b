import { type Links, linkCap } from '../../effect/schema/links.ts';
import { hexToRgba } from '../../math/color.ts';
import type { Frame } from '../frame.ts';
import type { PoseSettings } from '../kernels/pose.ts';
import { linkPoints, packColor } from './points.ts';
import { LinkSearch } from './search.ts';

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
export class LinkLines {
  count = 0;
  values = new Float32Array(0);
  readonly search = new LinkSearch();
  /** By point, for the lines being added. */
  private colors = new Int32Array(0);

  find(frame: Frame, pose: PoseSettings): void {
    const { links } = frame.plan.source.look;
    this.count = 0;
    if (links === 'none' || links.width === 0) return;
    const hasPointer = frame.world.hasPointer && links.pointer.distance > 0;
    if (links.distance > 0 || hasPointer) linkPoints.gather(frame, pose, links);
    if (links.distance > 0) this.addPairs(links);
    if (hasPointer) this.addPointer(links, frame.world);
    this.count = Math.min(this.count, MOST_LINES);
  }

  private addPairs(links: Links): void {
    this.search.run(linkPoints, links.distance, linkCap(links, linkPoints.count));
    const { points, strengths, count } = this.search.links;
    const opacity = links.opacity * this.paint(links.color);
    const values = this.reserve(count);
    const { x, y, alpha, scale } = linkPoints;
    const { colors } = this;
    const { width } = links;
    let at = 0;
    for (let link = 0; link < count; link++) {
      const a = points[link * 2];
      const b = points[link * 2 + 1];
      const shown = strengths[link] * opacity * (alpha[a] < alpha[b] ? alpha[a] : alpha[b]);
      if (shown < FAINTEST) continue;
      values[at + Line.fromX] = x[a];
      values[at + Line.fromY] = y[a];
      values[at + Line.toX] = x[b];
      values[at + Line.toY] = y[b];
      values[at + Line.fromColor] = colors[a];
      values[at + Line.toColor] = colors[b];
      values[at + Line.alpha] = shown;
      values[at + Line.width] = width * (scale[a] < scale[b] ? scale[a] : scale[b]);
      at += LINE_LENGTH;
    }
    this.count = at / LINE_LENGTH;
  }

  private addPointer({ pointer, color, width }: Links, { pointerX, pointerY }: Frame['world']): void {
    const { x, y, alpha, scale, count } = linkPoints;
    const opacity = pointer.opacity * this.paint(pointer.color === 'same' ? color : pointer.color);
    const values = this.reserve(count);
    for (let i = 0; i < count; i++) {
      const dx = x[i] - pointerX;
      const dy = y[i] - pointerY;
      const shown = (1 - Math.sqrt(dx * dx + dy * dy) / (pointer.distance * scale[i])) * opacity * alpha[i];
      if (!(shown >= FAINTEST)) continue;
      const at = this.count++ * LINE_LENGTH;
      values[at + Line.fromX] = x[i];
      values[at + Line.fromY] = y[i];
      values[at + Line.toX] = pointerX;
      values[at + Line.toY] = pointerY;
      values[at + Line.fromColor] = values[at + Line.toColor] = this.colors[i];
      values[at + Line.alpha] = shown;
      values[at + Line.width] = width * scale[i];
    }
  }

  /** Fills `colors`, and returns the colour's own alpha. */
  private paint(hex: string): number {
    const [red, green, blue, alpha] = hexToRgba(hex);
    const { color, count } = linkPoints;
    if (this.colors.length < count) this.colors = new Int32Array(color.length);
    for (let i = 0; i < count; i++) {
      const own = color[i];
      this.colors[i] = packColor(
        (red * (own >> 16)) / 255,
        (green * ((own >> 8) & 0xff)) / 255,
        (blue * (own & 0xff)) / 255,
      );
    }
    return alpha;
  }

  private reserve(more: number): Float32Array {
    const old = this.values;
    const wanted = this.count + more;
    if (wanted * LINE_LENGTH <= old.length) return old;
    this.values = new Float32Array(Math.ceil((wanted * 1.25) / LINES_IN_ROW) * LINES_IN_ROW * LINE_LENGTH);
    this.values.set(old);
    return this.values;
  }
}

/** The layers take turns with it. */
export const linkLines = new LinkLines();
