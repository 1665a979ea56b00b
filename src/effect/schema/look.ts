import { LIMITS } from '../limits.ts';
import {
  choice,
  color,
  curve,
  extent,
  flag,
  four,
  gradient,
  group,
  nameOf,
  number,
  oneOrMore,
  optional,
  type Quantity,
  range,
} from '../param.ts';
import { linksParam } from './links.ts';
import { bySpeedParam, erosionParam, pulseParam, swellParam } from './look-options.ts';
import { ANGLE, FACTOR, FRACTION, FREQUENCY, LENGTH, TURN_RATE } from './quantities.ts';
import { ribbonParam } from './ribbon.ts';

/** The textures that need no image, and how many pictures each holds. */
export const BUILT_IN_TEXTURES = {
  square: 1,
  circle: 1,
  soft: 1,
  glow: 1,
  ring: 1,
  halo: 1,
  star: 1,
  sparkle: 1,
  streak: 1,
  bubble: 1,
  flakes: 7,
  smoke: 4,
  flame: 4,
  leaves: 3,
  slash: 1,
  bolt: 4,
  shard: 4,
  heart: 1,
  coin: 12,
  puff: 16,
  triangle: 1,
  diamond: 1,
  pentagon: 1,
  hexagon: 1,
  heptagon: 1,
  octagon: 1,
  beam: 1,
  wisps: 1,
  blade: 1,
} as const;
export type BuiltInTexture = keyof typeof BUILT_IN_TEXTURES;

/** The regular ones among them, from three sides up. */
export const POLYGONS = ['triangle', 'diamond', 'pentagon', 'hexagon', 'heptagon', 'octagon'] as const;

const CHANNELS = ['red', 'green', 'blue', 'alpha'];
const FRAMES: Quantity = { unit: '', limits: [1, LIMITS.frames], slider: [1, 16], whole: true };
const SIZE: Quantity = { ...LENGTH, limits: [0, 1e4], slider: [0.5, 500], log: true };
const PART: Quantity = { unit: '', limits: [-100, 100], slider: [0, 1] };

export const lookParam = group('How particles are drawn. None of it changes their motion.', {
  texture: oneOrMore(nameOf('texture', 'square', 'A built-in texture, or a name from `images`.'), [1, LIMITS.frames], {
    main: true,
    description: `One or more of ${Object.keys(BUILT_IN_TEXTURES)
      .map((name) => `\`${name}\``)
      .join(', ')}, or names from \`images\`.`,
  }),
  size: extent([8, 8], SIZE, { main: true, description: 'Width and height at scale 1.' }),
  fit: choice(
    ['auto', 'stretch', 'contain', 'own'],
    "`stretch` fills `size`, `contain` keeps a picture's shape inside it, and `own` draws it at its own size. `auto` contains text and stretches the rest.",
  ),
  anchor: optional(
    'auto',
    extent(
      [0.5, 0.5],
      PART,
      "The point of the picture that is on the particle, as a Sprite's. `auto` is a texture's own, or else the centre.",
      ['x', 'y'],
    ),
  ),
  flip: extent(
    [0, 0],
    FRACTION,
    { label: 'Flip chance', description: 'The chance that a particle is mirrored: left to right, and top to bottom.' },
    ['x', 'y'],
  ),
  pixels: choice(
    ['auto', 'smooth', 'crisp'],
    "`crisp` is for pixel art. `auto` is as a Sprite: a texture's own scale mode, or Pixi's default for an image.",
  ),
  sizeFactor: range(1, FACTOR, "Scales each particle's size for its whole life."),
  scale: curve(1, FACTOR, { label: 'Scale over life', description: 'Scales the size from birth to death.' }),
  color: gradient('#ffffff', { label: 'Colour', main: true, description: 'Tints the texture from birth to death.' }),
  alpha: curve(1, FRACTION, { label: 'Alpha over life', description: 'Opacity from birth to death.' }),
  palette: oneOrMore(
    color('#ffffff', 'A colour.'),
    [0, LIMITS.paletteColors],
    'Each particle is also tinted by one of these.',
  ),
  paletteBy: choice(
    ['particle', 'burst'],
    'A random colour for each particle, or the next for each burst, which its sub-emitters pass on.',
  ),
  blend: choice(['normal', 'add', 'screen', 'multiply'], {
    main: true,
    description: "How it mixes with what is behind. `normal` takes on an ancestor's blend mode.",
  }),
  rotation: range(0, ANGLE, 'The angle at birth.'),
  spin: range(0, TURN_RATE, 'Clockwise turning speed.'),
  endRotation: optional('none', range(0, ANGLE, 'The angle that `rotation` turns to, steadily, by the end of life.')),
  align: choice(
    ['none', 'velocity', 'launch'],
    "Turns the texture's right side to the way it moves, or the way it was launched.",
  ),
  stretch: number(
    0,
    { unit: 's', limits: [0, 10], slider: [0, 0.3] },
    'Lengthens a particle backwards by the way it covers in this time, and aligns it.',
  ),
  tumble: range(0, FREQUENCY, 'Flips over this often, like paper in the air.'),
  sway: group('A gentle swing from side to side.', {
    distance: number(0, { ...LENGTH, slider: [0, 100] }, 'How far to each side.'),
    frequency: range([0.2, 0.5], FREQUENCY, 'Swings each second.'),
  }),
  vary: group(
    { label: 'Variation', description: 'Random offsets, up to ± these, that blend from birth to death.' },
    {
      startScale: number(0, FACTOR, 'Added to `scale` at birth.'),
      endScale: number(0, FACTOR, 'Added to `scale` at death.'),
      startColor: four(
        CHANNELS,
        { ...FACTOR, unit: '', slider: [0, 1] },
        { label: 'Start colour', description: 'Added to each channel at birth.' },
      ),
      endColor: four(
        CHANNELS,
        { ...FACTOR, unit: '', slider: [0, 1] },
        { label: 'End colour', description: 'Added to each channel at death.' },
      ),
    },
  ),
  pulse: pulseParam,
  swell: swellParam,
  bySpeed: bySpeedParam,
  erosion: erosionParam,
  sheet: extent([1, 1], FRAMES, 'Cuts each image into a grid of pictures, read row by row.', ['columns', 'rows']),
  pick: choice(['random', 'ordered'], 'How each particle gets its picture, or its flipbook, where there are several.'),
  flipbook: group('Plays pictures one after another.', {
    frames: number(1, FRAMES, 'Pictures in one flipbook; 1 is a still.'),
    rate: optional(
      'life',
      number(
        12,
        { unit: '/s', limits: [0, 1000], slider: [0, 60] },
        'Pictures each second; `life` plays them once over the life.',
      ),
    ),
    loop: flag(true, 'Starts again after the last picture.'),
    randomStart: flag(false, 'Starts at a random picture.'),
  }),
  onTop: choice(['newest', 'oldest'], 'Which particles cover the others.'),
  ribbon: ribbonParam,
  links: linksParam,
});
