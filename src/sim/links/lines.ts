import { type Links, linkCap } from '../../effect/schema/links.ts';
import { hexToRgba, type Rgba } from '../../math/color.ts';
import type { Frame } from '../frame.ts';
import type { PoseSettings } from '../kernels/pose.ts';
import { Link } from './link-list.ts';
import { linkPoints, packColor } from './points.ts';
import { Records } from './records.ts';
import { LinkSearch } from './search.ts';

/** The numbers of a line's end. A line has the lesser alpha and the lesser width of its two. */
const End = { x: 0, y: 1, alpha: 2, width: 3, red: 4, green: 5, blue: 6 } as const;
const END_LENGTH = 8;
/** Every WebGL2 device takes a texture of 2,048 rows. Only a full layer of faint particles could make more lines. */
const MOST_LINES = 2048 * 1024;

/** A line as a drawer with no shader takes it. Its colour, 0xRRGGBB, is the mean of its ends'. */
export type Line = Record<'fromX' | 'fromY' | 'toX' | 'toY' | 'color' | 'alpha' | 'width', number>;

/** One frame's lines, for any drawer. They depend on that frame alone, so scrubbing and export are exact. */
export class LinkLines {
  readonly search = new LinkSearch();
  readonly links = this.search.links;
  readonly ends = new Records(END_LENGTH);
  private readonly line: Line = { fromX: 0.5, fromY: 0.5, toX: 0.5, toY: 0.5, color: 0, alpha: 0.5, width: 0.5 };

  get count(): number {
    return this.links.count;
  }

  find(frame: Frame, pose: PoseSettings): void {
    const { links } = frame.plan.source.look;
    this.links.count = this.ends.count = 0;
    if (links === 'none' || links.width === 0) return;
    const hasPointer = frame.world.hasPointer && links.pointer.distance > 0;
    if (links.distance > 0 || hasPointer) linkPoints.gather(frame, pose, links);
    if (links.distance > 0) this.addPairs(links);
    if (hasPointer) this.addPointer(links, frame.world);
    this.links.count = Math.min(this.count, MOST_LINES);
  }

  /** The object is reused. */
  read(index: number): Line {
    const { line, links } = this;
    const { values } = this.ends;
    const from = links.values[index * links.length + Link.from] * END_LENGTH;
    const to = links.values[index * links.length + Link.to] * END_LENGTH;
    const strength = links.values[index * links.length + Link.strength];
    line.fromX = values[from + End.x];
    line.fromY = values[from + End.y];
    line.toX = values[to + End.x];
    line.toY = values[to + End.y];
    line.alpha = strength * Math.min(values[from + End.alpha], values[to + End.alpha]);
    line.width = Math.min(values[from + End.width], values[to + End.width]);
    line.color = packColor(
      (values[from + End.red] + values[to + End.red]) / 2,
      (values[from + End.green] + values[to + End.green]) / 2,
      (values[from + End.blue] + values[to + End.blue]) / 2,
    );
    return line;
  }

  private addPairs(links: Links): void {
    const { x, y, count } = linkPoints;
    const color = withOpacity(links.color, links.opacity);
    this.ends.reserve(count);
    for (let i = 0; i < count; i++) this.addEnd(i, x[i], y[i], color, links.width);
    this.search.run(linkPoints, links.distance, linkCap(links, count));
  }

  /** Each line gets two ends of its own, since it has another colour than those between particles. */
  private addPointer({ pointer, color: usual, width }: Links, { pointerX, pointerY }: Frame['world']): void {
    const { x, y, scale, count } = linkPoints;
    const { links, ends } = this;
    const color = withOpacity(pointer.color === 'same' ? usual : pointer.color, pointer.opacity);
    for (let i = 0; i < count; i++) {
      const dx = x[i] - pointerX;
      const dy = y[i] - pointerY;
      const reach = pointer.distance * scale[i];
      if (!(dx * dx + dy * dy < reach * reach)) continue;
      links.reserve(1);
      links.offer(ends.count, ends.count + 1, dx * dx + dy * dy, reach);
      ends.reserve(2);
      this.addEnd(i, x[i], y[i], color, width);
      this.addEnd(i, pointerX, pointerY, color, width);
    }
  }

  private addEnd(point: number, x: number, y: number, color: Rgba, width: number): void {
    const { values } = this.ends;
    const at = this.ends.count++ * END_LENGTH;
    const tint = linkPoints.color[point];
    values[at + End.x] = x;
    values[at + End.y] = y;
    values[at + End.alpha] = color[3] * linkPoints.alpha[point];
    values[at + End.width] = width * linkPoints.scale[point];
    values[at + End.red] = (color[0] * (tint >> 16)) / 255;
    values[at + End.green] = (color[1] * ((tint >> 8) & 0xff)) / 255;
    values[at + End.blue] = (color[2] * (tint & 0xff)) / 255;
  }
}

function withOpacity(hex: string, opacity: number): Rgba {
  const [red, green, blue, alpha] = hexToRgba(hex);
  return [red, green, blue, alpha * opacity];
}

/** One instance serves every layer in turn. */
export const linkLines = new LinkLines();
