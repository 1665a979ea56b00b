import { choice, group, number, optional, point } from '../param.ts';
import { COORDINATE, FRACTION, FREQUENCY, TIME } from './quantities.ts';
import { shapeParam } from './shapes.ts';

export const targetParam = optional(
  'none',
  group('Leads each particle to a place, whatever its speed and the forces on it.', {
    position: point([400, 300], COORDINATE, "The place in the world. An emitter's `target` replaces it."),
    shape: { ...shapeParam, description: 'Gives each particle a place of its own, around `position`.' },
    from: number(0, FRACTION, 'The share of its life at which a particle sets off.'),
    until: number(1, FRACTION, 'The share of its life at which it arrives. Below 1, it then stays there on a spring.'),
    easing: choice(['inOut', 'in', 'out', 'linear'], 'How it covers the way: `in` arrives at full speed.'),
    spring: number(
      1,
      { ...FREQUENCY, limits: [0, 100] },
      'How quickly one that has arrived swings back when it is pushed away.',
    ),
    damping: number(
      0.5,
      { unit: '', limits: [0, 100], slider: [0, 2] },
      'How soon the swinging ends: at 1 it does not overshoot.',
    ),
    release: number(1, FRACTION, 'The share of its life at which the spring lets go.'),
    time: number(
      2,
      { ...TIME, limits: [0.001, 1e6], slider: [0.1, 10] },
      { label: 'Time if endless', description: 'What the shares are of, where `life` is `"forever"`.' },
    ),
  }),
);
