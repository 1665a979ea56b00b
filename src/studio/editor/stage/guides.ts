/** An effect's geometry as outlines and grips, in the world's pixels. */
import type { Effect, Layer, Shape } from '../../../effect/schema/document.ts';
import { type Pair, RADIANS_PER_DEGREE } from '../../../math/scalar.ts';
import type { Path } from '../document/path.ts';

export type Role = 'emitter' | 'force' | 'obstacle';

export interface Grip {
  label: string;
  /** The origin is the effect's own. Every other grip is the selected layer's. */
  role: Role | 'origin';
  /** It moves a whole thing, rather than sizes it. */
  isCentre?: boolean;
  at: Pair;
  /** The values, by their paths in its owner, that put the grip at a point. */
  moveTo(point: Pair): [Path, unknown][];
}

export interface Guides {
  /** SVG path data. */
  outlines: Record<Role, string>;
  grips: Grip[];
}

/** A polyline with more corners is edited as text. */
const MOST_CORNERS = 48;
/** The launch arrow reaches as far as the fastest particle goes in this many seconds. */
const ARROW_SECONDS = 0.5;

const { round, abs } = Math;
const plus = (a: Pair, b: Pair): Pair => [a[0] + b[0], a[1] + b[1]];
const minus = (a: Pair, b: Pair): Pair => [round(a[0] - b[0]), round(a[1] - b[1])];
const distance = (a: Pair, b: Pair): number => round(Math.hypot(a[0] - b[0], a[1] - b[1]));
const bearing = (from: Pair, to: Pair): number =>
  round(Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS_PER_DEGREE);
const along = (from: Pair, degrees: number, length: number): Pair =>
  plus(from, [Math.cos(degrees * RADIANS_PER_DEGREE) * length, Math.sin(degrees * RADIANS_PER_DEGREE) * length]);
const lineThrough = (points: Pair[]): string => `M${points.join(' ')}`;
const arcPoints = (centre: Pair, radius: number, from: number, to: number): Pair[] =>
  Array.from({ length: 65 }, (_, index) => along(centre, from + ((to - from) * index) / 64, radius));

/** Collects the guides of one thing with a centre. */
class GuideBuilder {
  readonly centre: Pair;
  private readonly guides: Guides;
  private readonly role: Role;
  private readonly name: string;

  constructor(guides: Guides, role: Role, name: string, centre: Pair, path: Path) {
    this.guides = guides;
    this.role = role;
    this.name = name;
    this.centre = centre;
    guides.grips.push({
      label: `${name} position`,
      role,
      isCentre: true,
      at: centre,
      moveTo: (to) => [[path, to.map(round)]],
    });
  }

  outline(points: Pair[]): void {
    this.guides.outlines[this.role] += lineThrough(points);
  }

  grip(what: string, at: Pair, moveTo: Grip['moveTo']): void {
    this.guides.grips.push({ label: `${this.name} ${what}`, role: this.role, at, moveTo });
  }

  circle(what: string, radius: number, path: Path, [from, to]: Pair = [0, 360]): void {
    if (radius === 0) return;
    this.outline(arcPoints(this.centre, radius, from, abs(to - from) > 360 ? from + 360 : to));
    this.grip(what, along(this.centre, from, radius), (point) => [[path, Math.max(1, distance(point, this.centre))]]);
  }

  box([width, height]: Pair, path: Path): void {
    const corner = (x: number, y: number): Pair => plus(this.centre, [(x * width) / 2, (y * height) / 2]);
    this.outline([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)]);
    this.grip('size', corner(1, 1), (to) => [
      [path, to.map((value, axis) => round(abs(value - this.centre[axis]) * 2))],
    ]);
  }
}

function addShapeGuides(builder: GuideBuilder, shape: Shape): void {
  const { centre } = builder;
  const path = (...keys: Path): Path => ['emit', 'shape', ...keys];
  if ('size' in shape) builder.box(shape.size, path('size'));
  else if (shape.type === 'circle') builder.circle('radius', shape.radius, path('radius'), shape.arc);
  else if (shape.type === 'fan') builder.circle('radius', shape.radius, path('radius'));
  else if (shape.type === 'ring') {
    builder.circle('inner radius', shape.radius[0], path('radius', 0), shape.arc);
    builder.circle('outer radius', shape.radius[1], path('radius', 1), shape.arc);
  } else if (shape.type === 'line') {
    const ends = [-0.5, 0.5].map((share) => along(centre, shape.angle, shape.length * share));
    builder.outline(ends);
    builder.grip('line end', ends[1], (to) => [
      [path('length'), distance(to, centre) * 2],
      [path('angle'), bearing(centre, to)],
    ]);
  } else if (shape.type === 'polyline') {
    for (const corners of shape.paths) builder.outline(corners.map((corner) => plus(centre, corner)));
    if (shape.paths.flat().length > MOST_CORNERS) return;
    for (const [line, corners] of shape.paths.entries()) {
      for (const [index, corner] of corners.entries())
        builder.grip(`path ${line + 1} corner ${index + 1}`, plus(centre, corner), (to) => [
          [path('paths', line, index), minus(to, centre)],
        ]);
    }
  }
}

/** A wedge for the launch. Its grip turns the wedge and scales the speeds. */
function addLaunchGuides(builder: GuideBuilder, { angle, speed, aim }: Layer): void {
  const { centre } = builder;
  const fastest = Math.max(...speed);
  if (aim !== 'angle' || fastest <= 0 || abs(angle[1] - angle[0]) >= 360) return;
  const middle = (angle[0] + angle[1]) / 2;
  const reach = fastest * ARROW_SECONDS;
  builder.outline([centre, ...arcPoints(centre, reach, ...angle), centre]);
  builder.grip('launch', along(centre, middle, reach), (to) => {
    const turn = bearing(centre, to) - middle;
    const factor = Math.max(1, distance(to, centre)) / reach;
    return [
      [['angle'], angle.map((end) => round(end + turn - 360 * round(turn / 360)))],
      [['speed'], speed.map((end) => round(end * factor))],
    ];
  });
}

export function originGrip({ origin }: Effect): Grip {
  return { label: 'Origin', role: 'origin', at: origin, moveTo: (to) => [[['origin'], to.map(round)]] };
}

/** `hasEmitter` is false for a layer that is only born at other particles, where its position means nothing. */
export function guidesOf(layer: Layer | undefined, hasEmitter: boolean): Guides {
  const guides: Guides = { outlines: { emitter: '', force: '', obstacle: '' }, grips: [] };
  if (!layer) return guides;
  if (hasEmitter) {
    const builder = new GuideBuilder(guides, 'emitter', 'Emitter', layer.emit.position, ['emit', 'position']);
    addShapeGuides(builder, layer.emit.shape);
    addLaunchGuides(builder, layer);
  }
  for (const [index, { position, radius }] of layer.forces.entries()) {
    const builder = new GuideBuilder(guides, 'force', `Force ${index + 1}`, position, ['forces', index, 'position']);
    builder.circle('radius', radius, ['forces', index, 'radius']);
  }
  for (const [index, solid] of layer.obstacles.entries()) {
    const builder = new GuideBuilder(guides, 'obstacle', `Obstacle ${index + 1}`, solid.position, [
      'obstacles',
      index,
      'position',
    ]);
    if (solid.type === 'box') builder.box(solid.size, ['obstacles', index, 'size']);
    else if (solid.type === 'circle') builder.circle('radius', solid.radius, ['obstacles', index, 'radius']);
  }
  return guides;
}
