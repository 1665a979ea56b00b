import type { Pair } from '../../math/scalar.ts';
import { EffectError } from '../error.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../messages.ts';
import {
  added,
  choice,
  extent,
  flag,
  four,
  group,
  list,
  number,
  oneOrMore,
  point,
  range,
  text,
  type VectorParam,
  variant,
} from '../param.ts';
import { ANGLE, COORDINATE, FRACTION, LENGTH, OFFSET, SPEED } from './quantities.ts';

export const EDGE_MODES = ['none', 'kill', 'wrap', 'respawn', 'bounce'] as const;
export const SIDES = ['left', 'top', 'right', 'bottom'] as const;

const side = choice(['same', ...EDGE_MODES], "This side's own mode; `same` follows `mode`.");
const restitution = number(1, FRACTION, 'The share of the speed into the surface that a bounce gives back.');

export const edgesParam = group("What happens at the world's four sides.", {
  mode: choice(EDGE_MODES, 'A particle that leaves dies, comes in opposite, is born again at the emitter, or bounces.'),
  left: side,
  top: side,
  right: side,
  bottom: side,
  margin: four([...SIDES], { ...COORDINATE, slider: [-300, 300] }, 'Moves each side outwards, or inwards if negative.'),
  restitution,
  rebound: choice(
    ['mirror', 'clamp'],
    'A bounce mirrors the overshoot back inside, or puts a body that touches the wall against it.',
  ),
  friction: extent(
    [0, 0],
    { ...SPEED, slider: [0, 300] },
    {
      label: 'Contact friction',
      description: 'Speed lost along and into the wall on each tick of contact, never past zero.',
    },
    ['along', 'into'],
  ),
});

export const bodyParam = group('The solid circle that walls, obstacles and other bodies meet.', {
  radius: range(
    0,
    { ...LENGTH, limits: [0, 1e4], slider: [0, 100] },
    'Drawn together with `mass` and `look.sizeFactor`: the largest go together.',
  ),
  mass: range(
    1,
    { unit: '', limits: [0.001, 1e6], slider: [0.1, 100], log: true },
    'Decides who gives way in a collision.',
  ),
  collide: flag(false, 'Bodies of this layer bounce off each other.'),
  restitution: { ...restitution, description: 'The share of the closing speed that a collision gives back.' },
});

export const SOLID_TILE = '#';

const angle = number(0, ANGLE, 'Turns it clockwise about `position`.');
const placed = (what: string): { position: VectorParam<Pair> } => ({ position: point([400, 400], COORDINATE, what) });
const surface = {
  mode: choice(['bounce', 'kill', 'stick'], 'A particle that meets it bounces, dies, or stays where it landed.'),
  restitution: { ...restitution, default: 0.5 },
  friction: number(0, FRACTION, 'The share of the speed along the surface that each contact takes.'),
  name: added(text('', 'What `setObstacle` calls it.')),
};
const centred = placed('Its centre in the world.');
const path = list(
  point([0, 0], OFFSET, 'A corner, from `position`.'),
  [2, LIMITS.obstaclePoints],
  'Corners joined in order.',
);

export const obstacleParam = variant('A solid in the world.', {
  box: group('A rectangle.', {
    size: extent([200, 40], LENGTH, 'Width and height.'),
    ...centred,
    angle: added(angle),
    ...surface,
  }),
  circle: group('A disc.', { radius: number(60, LENGTH, 'From the centre to the rim.'), ...centred, ...surface }),
  polyline: group('Lines through points. Inside a closed one is open space.', {
    paths: {
      ...oneOrMore(path, [1, LIMITS.obstaclePoints / 2], 'A list of paths, each a list of [x, y].'),
      default: [
        [
          [-150, -40],
          [0, 40],
          [150, -40],
        ],
      ] as Pair[][],
    },
    closed: flag(false, "Joins each path's last point to its first."),
    oneWay: flag(false, 'Solid only from the left of its direction: from above, for a line drawn from left to right.'),
    thickness: number(0, { ...LENGTH, slider: [0, 60] }, 'The width of the line, which has round ends.'),
    ...placed('The point of the world that its own are measured from.'),
    angle,
    ...surface,
  }),
  grid: group('Square tiles.', {
    rows: {
      ...list(
        text('', 'One character for each tile.', LIMITS.tiles),
        [0, LIMITS.tiles],
        `From the top down. \`${SOLID_TILE}\` is solid, and any other character open.`,
      ),
      default: ['#......#', '##....##', '########'] as string[],
    },
    cell: number(16, { ...LENGTH, limits: [0.1, 1e4], slider: [4, 128] }, 'The side of a tile.'),
    ...placed('Its top left corner in the world.'),
    angle,
    ...surface,
  }),
});

export type Obstacle = typeof obstacleParam.default;

/** In degrees. A circle has none. */
export const angleOf = (obstacle: Obstacle): number => (obstacle.type === 'circle' ? 0 : (obstacle.angle ?? 0));

export const obstaclesParam = list(
  obstacleParam,
  [0, LIMITS.obstacles],
  'Solids that this layer meets. They are not drawn.',
);
export const sharedObstaclesParam = {
  ...obstaclesParam,
  description: 'Solids that every layer meets. They are not drawn.',
};
export const meetsSharedParam = flag(true, "It meets the effect's own `obstacles`, and those that a program adds.");

/** Refuses obstacles, each given with its path, that have too many points between them. */
export function checkPoints(obstacles: [Obstacle, string][]): void {
  let points = 0;
  for (const [obstacle, at] of obstacles) {
    for (const corners of obstacle.type === 'polyline' ? obstacle.paths : []) points += corners.length;
    if (points <= LIMITS.obstaclePoints) continue;
    const counts = [points, LIMITS.obstaclePoints].map(formatCount);
    throw new EffectError(
      `${at}.paths`,
      `got ${counts[0]} points in obstacles so far, expected up to ${counts[1]} in all.`,
    );
  }
}
