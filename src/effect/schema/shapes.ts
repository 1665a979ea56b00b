import { LIMITS } from '../limits.ts';
import {
  added,
  choice,
  extent,
  flag,
  group,
  list,
  nameOf,
  number,
  oneOrMore,
  optional,
  point,
  range,
  text,
  variant,
} from '../param.ts';
import { fontFields } from './images.ts';
import { ANGLE, LENGTH, OFFSET } from './quantities.ts';

const arc = range([0, 360], ANGLE, 'The part of the full turn that is used.');
const spread = choice(
  ['area', 'radius'],
  'Even over the area, or even along the radius, which is denser at the centre.',
);
const path = list(point([0, 0], OFFSET, 'A corner, from `position`.'), [2, LIMITS.points], 'Corners joined in order.');
const steps = added(
  optional(
    'random',
    number(
      60,
      { unit: '', limits: [1, 1e6], slider: [2, 500], whole: true },
      {
        label: 'In order',
        description: 'Particles take their places in order, this many from end to end. Each burst starts again.',
      },
    ),
  ),
);
const pixels = {
  colors: added(flag(false, { label: 'Its colours', description: "Tints each particle with its pixel's colour." })),
  even: added(flag(false, 'Covers it evenly, without the gaps and clumps of chance.')),
};

export const shapeParam = variant('Where particles are born, around `position`.', {
  point: group('Exactly at `position`.', {}),
  line: group('On a straight line centred on `position`.', {
    length: number(200, LENGTH, 'From end to end.'),
    angle: number(0, ANGLE, 'The way it runs; 0° is level.'),
    steps,
  }),
  rect: group('Inside a rectangle centred on `position`.', {
    size: extent([100, 100], LENGTH, 'Width and height.'),
  }),
  circle: group('Inside a circle.', {
    radius: number(50, LENGTH, 'From the centre to the rim.'),
    arc,
    spread,
  }),
  ring: group('Between two circles; on one, where the radii are equal.', {
    radius: range([80, 100], LENGTH, 'The inner and the outer radius.'),
    arc,
    spread,
  }),
  polyline: group('On one or more open paths, evenly by length.', {
    paths: {
      ...oneOrMore(path, [1, 256], 'A list of paths, each a list of [x, y].'),
      default: [
        [
          [-100, 50],
          [0, -50],
          [100, 50],
        ],
      ] as [number, number][][],
    },
    steps,
  }),
  fan: group("Along rays spread evenly over the layer's `angle`, one ray after another.", {
    rays: number(12, { unit: '', limits: [1, 1e6], slider: [1, 100], whole: true }, 'How many directions.'),
    radius: number(0, LENGTH, 'How far along its ray a particle starts.'),
  }),
  image: group('On the opaque pixels of an image.', {
    image: nameOf('texture', 'star', 'A name from `images`, or a built-in texture.'),
    size: extent([300, 300], LENGTH, 'The box that the image is fitted into.'),
    ...pixels,
  }),
  text: group('On the letters of a text.', {
    text: text('Flurry', 'What it says. A line break starts a new line.', 500),
    ...fontFields,
    size: extent([600, 200], LENGTH, 'The box that the text is fitted into.'),
    ...pixels,
  }),
});
