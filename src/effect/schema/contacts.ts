import { choice, extent, flag, four, group, list, number, point, range, variant } from '../param.ts';
import { COORDINATE, FRACTION, LENGTH, SPEED } from './quantities.ts';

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

const solid = {
  position: point([400, 400], COORDINATE, 'Its centre in the world.'),
  mode: choice(['bounce', 'kill'], 'What happens to a particle that meets it.'),
  restitution: { ...restitution, default: 0.5 },
  friction: number(0, FRACTION, 'The share of the speed along the surface that each contact takes.'),
};

export const obstaclesParam = list(
  variant('A solid in the world.', {
    box: group('An upright rectangle.', { size: extent([200, 40], LENGTH, 'Width and height.'), ...solid }),
    circle: group('A disc.', { radius: number(60, LENGTH, 'From the centre to the rim.'), ...solid }),
  }),
  [0, 16],
  'Solids that particles bounce off or die on. They are not drawn.',
);
