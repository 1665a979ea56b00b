import { choice, curve, flag, group, list, number, optional, point, range, variant } from '../param.ts';
import {
  ACCELERATION,
  ANGLE,
  COORDINATE,
  FACTOR,
  FREQUENCY,
  LENGTH,
  SPEED,
  TIME,
  TURN_RATE,
  VELOCITY,
} from './quantities.ts';

export const launchFields = {
  life: optional(
    'forever',
    range(
      [1, 2],
      { ...TIME, slider: [0.05, 60], log: true },
      {
        label: 'Lifetime',
        main: true,
        description: 'How long a particle lives.',
      },
    ),
  ),
  speed: range(0, { ...VELOCITY, slider: SPEED.slider }, { main: true, description: 'Launch speed.' }),
  angle: range([0, 360], ANGLE, { main: true, description: 'Launch direction: 0° is right and 90° is down.' }),
  aim: choice(
    ['angle', 'outward', 'quadrants'],
    '`outward` measures `angle` from the way out of the shape; `quadrants` mirrors the launch up-left, down-right, down-left and up-right in turn.',
  ),
  velocityX: range(0, VELOCITY, { label: 'Velocity x', description: 'Added to the launch, to the right.' }),
  velocityY: range(0, VELOCITY, { label: 'Velocity y', description: 'Added to the launch, downwards.' }),
  wholePixels: flag(
    false,
    'Birthplaces, `velocityX`, `velocityY` and `jitter` are whole pixels a tick, each value as likely.',
  ),
};

const fieldOfForce = {
  position: point([400, 300], COORDINATE, 'Its centre in the world.'),
  strength: number(800, { ...ACCELERATION, slider: [0, 5000] }, 'The acceleration at the centre.'),
  radius: number(
    250,
    LENGTH,
    'The acceleration falls evenly to nothing at this distance; 0 reaches everywhere in full.',
  ),
  followPointer: flag(false, 'Sits at the pointer while there is one.'),
};

export const motionFields = {
  gravity: point([0, 0], ACCELERATION, { main: true, description: 'A constant acceleration.' }),
  drag: number(
    0,
    { unit: '/s', limits: [0, 1000], slider: [0, 20], log: true },
    {
      label: 'Friction',
      main: true,
      description: 'Air friction: a drag d keeps e^(-d) of the speed each second.',
    },
  ),
  wind: point([0, 0], VELOCITY, 'The velocity of the air, which carries every particle along.'),
  gust: group('A sideways wind that swells and fades.', {
    strength: number(0, SPEED, 'The most that it adds to or takes from the wind.'),
    frequency: number(0.15, { ...FREQUENCY, slider: [0, 2] }, 'Gusts each second, roughly.'),
  }),
  jitter: range(0, SPEED, 'A random step left or right, drawn anew each tick.'),
  speedOverLife: curve(
    1,
    { ...FACTOR, limits: [-1000, 1000], slider: [0, 2] },
    'Scales how far the velocity carries a particle.',
  ),
  speedLimit: optional('none', number(400, SPEED, 'The speed that no force can take a particle past.')),
  radial: range(0, ACCELERATION, 'Acceleration away from where the emitter was at birth.'),
  tangential: range(0, ACCELERATION, 'Acceleration clockwise around where the emitter was at birth.'),
  orbit: group('Carries particles around where the emitter was at birth.', {
    speed: range(0, TURN_RATE, 'Clockwise turning speed.'),
    endRadius: optional(
      'keep',
      range(0, LENGTH, 'The distance that a particle reaches, steadily, at the end of its life.'),
    ),
  }),
  turbulence: group('Curl noise: eddies that stir particles without bunching them.', {
    strength: number(0, { ...SPEED, slider: [0, 500] }, "The eddies' typical speed."),
    size: number(120, { ...LENGTH, limits: [1, 1e6], slider: [10, 1000], log: true }, 'The width of an eddy.'),
    frequency: number(0.2, { ...FREQUENCY, slider: [0, 2] }, 'How quickly the eddies change.'),
  }),
  weave: group('A sideways course that repeats along the way travelled.', {
    offset: curve(
      0,
      { ...COORDINATE, slider: [-100, 100] },
      'The offset to the right of the heading, over one `length`.',
    ),
    length: number(200, { ...LENGTH, limits: [1, 1e6], slider: [10, 1000] }, 'The distance after which it repeats.'),
  }),
  forces: list(
    variant('A force around a point.', {
      attractor: group('Pulls inwards.', fieldOfForce),
      repulsor: group('Pushes outwards.', fieldOfForce),
      vortex: group('Pushes around, clockwise; a negative strength turns the other way.', {
        ...fieldOfForce,
        strength: { ...fieldOfForce.strength, slider: [-5000, 5000] },
      }),
    }),
    [0, 16],
    'Attractors, repulsors and vortices.',
  ),
};
