/** The parts of a look that are off until they are asked for. */
import type { Curve } from '../../math/curve.ts';
import { choice, color, curve, gradient, group, number, optional, range } from '../param.ts';
import { gestureFields } from './gesture.ts';
import { FACTOR, FRACTION, FREQUENCY, SPEED } from './quantities.ts';

const NONE_TO_ALL: Curve = [
  [0, 0],
  [1, 1],
];

export const bySpeedParam = optional(
  'none',
  group('Size and colour that follow the speed. They multiply those over life.', {
    slow: number(0, SPEED, 'The speed at which `scale` and `color` start.'),
    fast: number(300, SPEED, 'The speed at which they end.'),
    scale: curve(1, FACTOR, { label: 'Scale by speed', description: 'Scales the size, from `slow` to `fast`.' }),
    color: gradient('#ffffff', { label: 'Colour by speed', description: 'Tints and fades, from `slow` to `fast`.' }),
  }),
);

export const erosionParam = optional(
  'none',
  group('Burns a particle away through noise, behind a coloured edge.', {
    amount: {
      ...curve(0, FRACTION, { label: 'Burnt over life', description: 'How much is gone, from birth to death.' }),
      default: NONE_TO_ALL,
    },
    noise: choice(['clouds', 'bubbles'], 'Ragged holes, as in burning paper, or round ones, as in cartoon smoke.'),
    grain: number(
      3,
      { unit: '', limits: [0.1, 64], slider: [1, 16], log: true },
      'About how many holes fit along a picture.',
    ),
    inward: number(0, FRACTION, 'At 0 it burns everywhere at once. At 1 it burns from the rim to the centre.'),
    softness: number(0, FRACTION, 'Blurs the outline of the holes.'),
    edgeWidth: number(
      0.1,
      { ...FRACTION, slider: [0, 0.5] },
      'The share of the picture that glows just before it goes.',
    ),
    edgeColor: color('#ff9a3c', { label: 'Edge colour', description: "It takes the place of the particle's own." }),
  }),
);

const pulseFields = {
  to: number(1, { ...FACTOR, slider: [0, 2] }, 'The factor at the far end of each pulse; 1 is no pulse.'),
  frequency: range([0.3, 0.6], FREQUENCY, 'Pulses each second.'),
  start: range([0, 1], FRACTION, 'How far into a pulse a particle is born. At 0.5 it is at `to`.'),
};
const sizePulse = group({ label: 'Size pulse', description: 'Multiplies the size.' }, pulseFields);
export const STEADY = sizePulse.default;
export type Pulse = typeof STEADY;

export const pulseParam = optional(
  'none',
  group('Size and opacity that go evenly back and forth, however long a particle lives.', {
    size: sizePulse,
    alpha: group({ label: 'Alpha pulse', description: 'Multiplies the opacity.' }, pulseFields),
  }),
);

export const swellParam = optional(
  'none',
  group('Size and opacity that change near the pointer.', {
    ...gestureFields,
    scale: optional(
      'same',
      number(3, { ...FACTOR, slider: [0, 20] }, 'The multiple of `size` that a particle reaches.'),
    ),
    alpha: optional(
      'same',
      number(
        1,
        { ...FACTOR, unit: '', slider: [0, 1] },
        'The opacity that it reaches. Above 1, it is opaque further out.',
      ),
    ),
  }),
);
