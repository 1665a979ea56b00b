/** An effect's geometry as outlines and grips, in the world's pixels. */
import type { Effect, Layer, Shape } from '../../../effect/schema/document.ts';
import type { Path } from '../document/path.ts';
import {
  along,
  arcPoints,
  bearing,
  distance,
  type Grip,
  GuideBuilder,
  type Guides,
  KEY_PIXELS,
  minus,
  plus,
} from './guide-builder.ts';
import { addObstacleGuides } from './obstacle-guides.ts';
import { addPathGuides, motionAt } from './path-guides.ts';

/** A polyline with more corners is edited as text. */
const MOST_CORNERS = 48;
/** The launch arrow reaches as far as the fastest particle goes in this many seconds. */
const ARROW_SECONDS = 0.5;

const { round, abs } = Math;

function addShapeGuides(builder: GuideBuilder, shape: Shape, owner: 'emit' | 'target'): void {
  const { centre } = builder;
  const path = (...keys: Path): Path => [owner, 'shape', ...keys];
  if ('size' in shape) builder.box(shape.size, path('size'));
  else if (shape.type === 'circle') builder.circle('radius', shape.radius, path('radius'), shape.arc);
  else if (shape.type === 'fan') builder.circle('radius', shape.radius, path('radius'));
  else if (shape.type === 'ring') {
    builder.circle('inner radius', shape.radius[0], path('radius', 0), shape.arc);
    builder.circle('outer radius', shape.radius[1], path('radius', 1), shape.arc);
  } else if (shape.type === 'line') {
    const ends = [-0.5, 0.5].map((share) => along(centre, shape.angle, shape.length * share));
    builder.outline(ends);
    const line = (length: number, angle: number): [Path, unknown][] => [
      [path('length'), length],
      [path('angle'), angle],
    ];
    builder.grip('line end', ends[1], (to) => line(distance(to, centre) * 2, bearing(centre, to)), {
      nudge: ([dx, dy]) => line(Math.max(0, shape.length + dx * KEY_PIXELS * 2), shape.angle + dy),
      arrows: '← → for the length and ↑ ↓ to turn it',
    });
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
  const turnBy = (turn: number): [Path, unknown] => [
    ['angle'],
    angle.map((end) => round(end + turn - 360 * round(turn / 360))),
  ];
  const reachTo = (pixels: number): [Path, unknown] => [
    ['speed'],
    speed.map((end) => round((end * Math.max(1, pixels)) / reach)),
  ];
  builder.grip(
    'launch',
    along(centre, middle, reach),
    (to) => [turnBy(bearing(centre, to) - middle), reachTo(distance(to, centre))],
    {
      nudge: ([dx, dy]) => [dx ? turnBy(dx) : reachTo(reach - dy * KEY_PIXELS)],
      arrows: '← → to turn it and ↑ ↓ for the speed',
    },
  );
}

export function originGrip({ origin }: Effect): Grip {
  return { label: 'Origin', role: 'origin', isShared: true, at: origin, moveTo: (to) => [[['origin'], to.map(round)]] };
}

/**
 * As they are at a moment of the effect. `hasEmitter` is false for a layer that is only born at other particles, where
 * its position means nothing.
 */
export function guidesOf(layer: Layer | undefined, hasEmitter: boolean, seconds = 0): Guides {
  const guides: Guides = { outlines: {}, grips: [], gaps: [] };
  if (!layer) return guides;
  const { emit, target, look } = layer;
  if (hasEmitter) {
    const motion = motionAt(layer, seconds);
    const builder = new GuideBuilder(guides, 'emitter', 'Emitter', emit.position, ['emit', 'position'], motion);
    addShapeGuides(builder, emit.shape, 'emit');
    addLaunchGuides(builder, layer);
    addPathGuides(guides, layer);
  }
  if (look.links !== 'none') {
    // A ruler, which shows how far any one particle reaches. Its grip keeps clear of those of a round shape.
    const builder = new GuideBuilder(guides, 'links', 'Link', emit.position);
    builder.circle('distance', look.links.distance, ['look', 'links', 'distance'], [135, 495]);
  }
  if (target !== 'none') {
    const builder = new GuideBuilder(guides, 'target', 'Target', target.position, ['target', 'position']);
    addShapeGuides(builder, target.shape, 'target');
  }
  for (const [index, { position, radius }] of layer.forces.entries()) {
    const builder = new GuideBuilder(guides, 'force', `Force ${index + 1}`, position, ['forces', index, 'position']);
    builder.circle('radius', radius, ['forces', index, 'radius']);
  }
  addObstacleGuides(guides, layer.obstacles, false);
  return guides;
}
