import { choice, flag, optional, range } from '../param.ts';
import { ANGLE, SPEED, TIME, VELOCITY } from './quantities.ts';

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
