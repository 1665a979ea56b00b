/** The numbers of one point on a strip. */
export const Node = {
  x: 0,
  y: 1,
  /** Half of the width. */
  half: 2,
  red: 3,
  green: 4,
  blue: 5,
  alpha: 6,
  erosion: 7,
  /** From 0 at the head to 1 at the end. */
  along: 8,
  /** In its picture. It rises towards the head. */
  u: 9,
  /** Ticks since its birth, and until its death. */
  age: 10,
  left: 11,
  /** What has been added to its place to undo wraps. `mix` leaves these alone. */
  shiftX: 12,
  shiftY: 13,
} as const;
export const NODE_SIZE = 14;

/** A list of points, oldest first. It grows to fit, and is then reused. Places in it count numbers, not points. */
export class Nodes {
  values = new Float64Array(64 * NODE_SIZE);
  end = 0;

  /** The place of a new last point. Read `values` again afterwards. */
  add(): number {
    if (this.end === this.values.length) {
      const grown = new Float64Array(this.end * 2);
      grown.set(this.values);
      this.values = grown;
    }
    this.end += NODE_SIZE;
    return this.end - NODE_SIZE;
  }

  /** Adds a copy of the point at `from` in some values. */
  copy(values: Float64Array, from: number): number {
    const at = this.add();
    for (let field = 0; field < NODE_SIZE; field++) this.values[at + field] = values[from + field];
    return at;
  }

  /** Takes the point at `at` this share of the way to the one at `towards` in some values. */
  mix(at: number, values: Float64Array, towards: number, share: number): void {
    const own = this.values;
    for (let field = 0; field < Node.shiftX; field++)
      own[at + field] += (values[towards + field] - own[at + field]) * share;
  }
}

export function distanceBetween(values: Float64Array, one: number, other: number): number {
  const dx = values[other + Node.x] - values[one + Node.x];
  const dy = values[other + Node.y] - values[one + Node.y];
  return Math.sqrt(dx * dx + dy * dy);
}

/** What is the same all along a strip. */
export interface StripStyle {
  picture: number;
  pattern: number;
  edgeColor: number;
}

/** Takes the points [from, to) of a list as one strip. */
export type StripVisitor = (nodes: Nodes, from: number, to: number, style: StripStyle) => void;
