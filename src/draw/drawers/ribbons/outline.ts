/** Finds the two edges of a strip, so that its triangles cover each point once, also around a sharp corner. */
import { distanceBetween, NODE_SIZE, Node, type Nodes } from './nodes.ts';

/** A rib runs from one edge of the strip, through a joint, to the other. */
export const Rib = {
  /** The joint's place in its list. */
  joint: 0,
  /** The way on to the next rib. */
  wayX: 1,
  wayY: 2,
  /** Two points, each with x and y: the edge at the picture's top, and the one at its bottom. */
  top: 3,
  bottom: 5,
} as const;
export const RIB_SIZE = 7;

/** A corner stays pointed while the cosine of its turn is above this: up to 120°, where the point is a width long. */
const SHARPEST_POINT = -0.5;
/** Half-widths. Edges that would meet further back than this belong to a strip that lies on itself. */
export const LONGEST_INNER_CORNER = 8;
const MOST_FAN_RIBS = 12;

export class Outline {
  ribs = new Float64Array(64 * RIB_SIZE);
  end = 0;
  /** For `untangle`: groups of neighbouring ribs that share one point. Each has its first rib, and that point. */
  private readonly groups: number[] = [];
  private meetX = 0;
  private meetY = 0;

  /** `tolerance` is how far a round corner may be cut. */
  trace({ values, end }: Nodes, isRound: boolean, tolerance: number): void {
    this.end = 0;
    let inX = 1;
    let inY = 0;
    for (let at = 0; at < end; at += NODE_SIZE) {
      const dx = at + NODE_SIZE < end ? values[at + NODE_SIZE] - values[at] : 0;
      const dy = at + NODE_SIZE < end ? values[at + NODE_SIZE + 1] - values[at + 1] : 0;
      const length = Math.sqrt(dx * dx + dy * dy);
      const outX = length > 0 ? dx / length : inX;
      const outY = length > 0 ? dy / length : inY;
      if (at === 0) {
        inX = outX;
        inY = outY;
      }
      const cosine = inX * outX + inY * outY;
      // The point of a turn by a small angle sticks out by half × angle² / 8.
      const sticksOut = isRound && (values[at + Node.half] * (1 - cosine)) / 4 > tolerance;
      if (sticksOut || cosine < SHARPEST_POINT) {
        const turn = Math.atan2(inX * outY - inY * outX, cosine);
        const wanted = Math.abs(turn) * Math.sqrt(values[at + Node.half] / (8 * tolerance));
        const ribs = Math.min(MOST_FAN_RIBS, Math.max(3, Math.ceil(wanted)));
        const [along, across] = [Math.cos(turn / ribs), Math.sin(turn / ribs)];
        for (let rib = 1; rib < ribs; rib++) {
          const turnedX = inX * along - inY * across;
          const turnedY = inX * across + inY * along;
          this.addRib(values, at, inX, inY, turnedX, turnedY);
          inX = turnedX;
          inY = turnedY;
        }
      }
      this.addRib(values, at, inX, inY, outX, outY);
      inX = outX;
      inY = outY;
    }
    this.untangle(values, Rib.top);
    this.untangle(values, Rib.bottom);
  }

  /** Its ends are half a width from the way in, and from the way out. */
  private addRib(values: Float64Array, joint: number, inX: number, inY: number, outX: number, outY: number): void {
    if (this.end === this.ribs.length) {
      const grown = new Float64Array(this.end * 2);
      grown.set(this.ribs);
      this.ribs = grown;
    }
    const { ribs, end: at } = this;
    const reach = values[joint + Node.half] / (1 + inX * outX + inY * outY);
    const downX = -(inY + outY) * reach;
    const downY = (inX + outX) * reach;
    ribs[at + Rib.joint] = joint;
    ribs[at + Rib.wayX] = outX;
    ribs[at + Rib.wayY] = outY;
    ribs[at + Rib.top] = values[joint] - downX;
    ribs[at + Rib.top + 1] = values[joint + 1] - downY;
    ribs[at + Rib.bottom] = values[joint] + downX;
    ribs[at + Rib.bottom + 1] = values[joint + 1] + downY;
    this.end += RIB_SIZE;
  }

  /**
   * Inside a corner the edge runs backwards and makes a loop, which would be covered twice. The ribs of such a loop all
   * end where the edge before it meets the edge after it.
   */
  private untangle(values: Float64Array, side: number): void {
    const { ribs, groups, end } = this;
    let top = 0;
    for (let last = 0; last < end; last += RIB_SIZE) {
      let first = last;
      let x = ribs[last + side];
      let y = ribs[last + side + 1];
      while (top > 0) {
        const between = first - RIB_SIZE;
        const progress =
          (x - groups[top - 2]) * ribs[between + Rib.wayX] + (y - groups[top - 1]) * ribs[between + Rib.wayY];
        if (progress >= 0) break;
        top -= 3;
        first = groups[top];
        this.findMeeting(values, side, first, last);
        x = this.meetX;
        y = this.meetY;
      }
      groups[top++] = first;
      groups[top++] = x;
      groups[top++] = y;
    }
    for (let at = end - RIB_SIZE; at >= 0; at -= RIB_SIZE) {
      if (at < groups[top - 3]) top -= 3;
      ribs[at + side] = groups[top - 2];
      ribs[at + side + 1] = groups[top - 1];
    }
  }

  /** Where the edge into one rib meets the edge out of a later one. */
  private findMeeting(values: Float64Array, side: number, first: number, last: number): void {
    const { ribs } = this;
    const into = Math.max(0, first - RIB_SIZE);
    const [inX, inY, outX, outY] = [
      ribs[into + Rib.wayX],
      ribs[into + Rib.wayY],
      ribs[last + Rib.wayX],
      ribs[last + Rib.wayY],
    ];
    const dx = ribs[last + side] - ribs[first + side];
    const dy = ribs[last + side + 1] - ribs[first + side + 1];
    const half = Math.max(values[ribs[first] + Node.half], values[ribs[last] + Node.half]);
    const further = (dx * outY - dy * outX) / (inX * outY - inY * outX);
    // Past the ends of the strip, the point would be a spike.
    const longerLeg = Math.max(
      distanceBetween(values, 0, ribs[first]),
      distanceBetween(values, ribs[last], ribs[this.end - RIB_SIZE]),
    );
    const turnsBack = inX * outX + inY * outY < 0;
    const meets = turnsBack
      ? further <= 0 && -further < Math.min(LONGEST_INNER_CORNER * half, longerLeg + half)
      : Math.abs(further) <= 2 * half;
    // Edges that are almost parallel meet anywhere or nowhere, so halfway will do.
    this.meetX = ribs[first + side] + (meets ? inX * further : dx / 2);
    this.meetY = ribs[first + side + 1] + (meets ? inY * further : dy / 2);
  }
}
