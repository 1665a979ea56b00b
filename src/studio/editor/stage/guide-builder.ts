/** What guides are made of: outlines and grips, in the world's pixels. */
import type { Effect } from '../../../effect/schema/document.ts';
import { type Pair, RADIANS_PER_DEGREE } from '../../../math/scalar.ts';
import type { Path } from '../document/path.ts';
import { turned } from '../document/turned.ts';

/** Each has a colour in styles/stage.css. */
export const ROLES = ['path', 'emitter', 'links', 'target', 'force', 'obstacle', 'wall'] as const;
export type Role = (typeof ROLES)[number];

export interface Grip {
  /** It also tells the grip from the others. */
  label: string;
  role: Role | 'origin';
  /** Its owner is the effect itself, and not the selected layer. */
  isShared?: boolean;
  /** A `centre` moves a whole thing, and a `rider` is a centre that passes over other grips. A `key` shows its `text`. */
  look?: 'centre' | 'rider' | 'key' | 'turn';
  text?: string;
  /** To the nearest other grip of its thing. It is not shown where it would crowd that, until the stage is zoomed. */
  room?: number;
  at: Pair;
  /** The values, by their paths in its owner, that put the grip at a point. */
  moveTo(point: Pair): [Path, unknown][];
  /**
   * The values after an arrow key, for a grip that stands for an angle or a length. A few pixels across its way, or
   * less than a whole degree, would change nothing.
   */
  nudge?(step: Pair): [Path, unknown][];
  /** What the arrow keys do, where that is not plain. */
  arrows?: string;
  /** Takes what it stands for out of the layer at that index. */
  remove?(effect: Effect, layer: number): void;
}

/** A place where a press adds a grip, which the same press then drags. */
export interface Gap {
  label: string;
  role: Role;
  at: Pair;
  /** To the nearest grip. It is not shown where it would crowd that. */
  room: number;
  /** Returns the new grip's label. */
  fill(effect: Effect, layer: number): string;
}

export interface Guides {
  /** SVG path data. */
  outlines: Partial<Record<Role, string>>;
  grips: Grip[];
  gaps: Gap[];
}

/** How far a thing is from its place in the document, and how far it is turned about that, in degrees. */
export interface Motion {
  offset: Pair;
  turn: number;
}

const { round, abs } = Math;
export const plus = (a: Pair, b: Pair): Pair => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Pair, b: Pair): Pair => [round(a[0] - b[0]), round(a[1] - b[1])];
export const distance = (a: Pair, b: Pair): number => round(Math.hypot(a[0] - b[0], a[1] - b[1]));
export const bearing = (from: Pair, to: Pair): number =>
  round(Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS_PER_DEGREE);
export const along = (from: Pair, degrees: number, length: number): Pair =>
  plus(from, [Math.cos(degrees * RADIANS_PER_DEGREE) * length, Math.sin(degrees * RADIANS_PER_DEGREE) * length]);
export const arcPoints = (centre: Pair, radius: number, from: number, to: number): Pair[] =>
  Array.from({ length: 65 }, (_, index) => along(centre, from + ((to - from) * index) / 64, radius));

/** Pixels of the world for one press of an arrow key. An angle changes by one degree. */
export const KEY_PIXELS = 2;

/** How many steps longer an arrow key makes what points this way: as it lies, or else right and up for longer. */
export function stepsOutward([dx, dy]: Pair, degrees: number): number {
  const [outward] = turned([dx, dy], -degrees);
  const steps = abs(dx + dy);
  return steps * Math.sign(abs(outward) > steps / 2 ? outward : dx - dy);
}

/** The values after an arrow key, whose direction and strength `step` has. */
export const nudged = (grip: Grip, step: Pair): [Path, unknown][] =>
  grip.nudge?.(step) ?? grip.moveTo(plus(grip.at, [step[0] * KEY_PIXELS, step[1] * KEY_PIXELS]));

export function addOutline({ outlines }: Guides, role: Role, points: Pair[]): void {
  outlines[role] = `${outlines[role] ?? ''}M${points.join(' ')}`;
}

/** Collects the guides of one thing with a centre. Its methods take points as they are with the thing at rest. */
export class GuideBuilder {
  readonly centre: Pair;
  private readonly guides: Guides;
  private readonly role: Role;
  private readonly name: string;
  private readonly motion: Motion | undefined;

  /** `path` leads to the centre. Without it, the centre is another thing's and gets no grip. */
  constructor(guides: Guides, role: Role, name: string, centre: Pair, path?: Path, motion?: Motion) {
    this.guides = guides;
    this.role = role;
    this.name = name;
    this.centre = centre;
    this.motion = motion;
    if (!path) return;
    const offset = motion?.offset ?? [0, 0];
    guides.grips.push({
      label: `${name} position`,
      role,
      look: motion ? 'rider' : 'centre',
      at: plus(centre, offset),
      moveTo: (to) => [[path, minus(to, offset)]],
    });
  }

  outline(points: Pair[]): void {
    addOutline(
      this.guides,
      this.role,
      points.map((point) => this.moved(point)),
    );
  }

  grip(what: string, at: Pair, moveTo: Grip['moveTo'], keys: Pick<Grip, 'nudge' | 'arrows'> = {}): void {
    const [label, role] = [`${this.name} ${what}`, this.role];
    this.guides.grips.push({ label, role, at: this.moved(at), moveTo: (to) => moveTo(this.atRest(to)), ...keys });
  }

  circle(what: string, radius: number, path: Path, [from, to]: Pair = [0, 360]): void {
    if (radius === 0) return;
    this.outline(arcPoints(this.centre, radius, from, abs(to - from) > 360 ? from + 360 : to));
    const direction = from + (this.motion?.turn ?? 0);
    this.grip(what, along(this.centre, from, radius), (point) => [[path, Math.max(1, distance(point, this.centre))]], {
      nudge: (step) => [[path, Math.max(1, round(radius) + stepsOutward(step, direction) * KEY_PIXELS)]],
    });
  }

  box([width, height]: Pair, path: Path): void {
    const corner = (x: number, y: number): Pair => plus(this.centre, [(x * width) / 2, (y * height) / 2]);
    this.outline([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)]);
    this.grip('size', corner(1, 1), (to) => [
      [path, to.map((value, axis) => round(abs(value - this.centre[axis]) * 2))],
    ]);
  }

  private moved(point: Pair): Pair {
    const { centre, motion } = this;
    if (!motion) return point;
    return plus(plus(centre, motion.offset), turned([point[0] - centre[0], point[1] - centre[1]], motion.turn));
  }

  private atRest(point: Pair): Pair {
    const { centre, motion } = this;
    if (!motion) return point;
    const [x, y] = this.moved(centre);
    return plus(centre, turned([point[0] - x, point[1] - y], -motion.turn));
  }
}
