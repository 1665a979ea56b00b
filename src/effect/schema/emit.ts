import { LIMITS } from '../limits.ts';
import { choice, extent, flag, group, list, nameOf, number, optional, point, type Quantity } from '../param.ts';
import { COORDINATE, COUNT, FRACTION, LENGTH, TIME } from './quantities.ts';
import { shapeParam } from './shapes.ts';

const RATE: Quantity = { unit: '/s', limits: [0, 1e8], slider: [0, 1e5], log: true };
const inherit = (description: string): ReturnType<typeof number> =>
  number(0, { unit: '×', limits: [-100, 100], slider: [-1, 2] }, { label: 'Inherit velocity', description });

const timedBurst = group('A burst at a set time, which may repeat.', {
  time: number(0, TIME, 'When it first fires, from the start of the emission.'),
  count: number(20, { ...COUNT, slider: [0, 1e4] }, 'Particles each time.'),
  interval: number(0, { ...TIME, slider: [0, 5] }, 'The time between repeats; 0 fires once.'),
  times: optional('forever', number(3, { ...COUNT, slider: [1, 100] }, 'How often it fires, where `interval` is set.')),
  chance: number(1, FRACTION, 'The chance that each particle is born.'),
});

export const emitParam = group(
  { label: 'Emission', description: 'When and where particles are born.' },
  {
    position: point([0, 0], COORDINATE, "The emitter's place in the world."),
    shape: shapeParam,
    stretch: flag(false, {
      label: 'Stretch with world',
      description: "Position, shape and scatter grow and shrink with the world, from the document's `size`.",
    }),
    rate: number(0, RATE, { main: true, description: 'Particles born each second, spread evenly through each tick.' }),
    burst: number(0, COUNT, { main: true, description: 'Particles born together when the emission starts.' }),
    count: number(0, COUNT, 'Keeps this many alive: the missing are born at once, and lowering it thins the layer.'),
    countByArea: flag(false, {
      label: 'Count follows area',
      description: "`count` is for the document's `size`, and grows and shrinks with the world's area.",
    }),
    perClick: number(
      0,
      { ...COUNT, slider: [0, 1000] },
      'Particles born at the very point of each click, whatever the shape.',
    ),
    perDistance: number(
      0,
      { unit: '/px', limits: [0, 1e4], slider: [0, 10], log: true },
      'Particles born for each pixel that the emitter moves.',
    ),
    bursts: list(timedBurst, [0, 32], { label: 'Timed bursts', description: 'Further bursts at set times.' }),
    repeatWhenEmpty: flag(false, 'Fires `burst` again on the tick after the last particle dies.'),
    scatter: extent([0, 0], LENGTH, 'Each burst happens at one random point of this rectangle around `position`.'),
    delay: number(0, TIME, 'The wait before the emission starts.'),
    duration: optional('forever', number(2, TIME, 'How long the emission lasts.')),
    loop: flag(false, 'Starts the emission again after `duration` and `pause`.'),
    pause: number(0, TIME, 'The gap between loops.'),
    prewarm: number(
      0,
      { ...TIME, limits: [0, LIMITS.prewarmSeconds] },
      'Starts as if the layer had run for this long.',
    ),
    space: choice(['world', 'emitter'], 'Particles stay in the world, or move along with the emitter.'),
    inherit: inherit("The share of the emitter's velocity that a particle is born with."),
  },
);

const target = nameOf('layer', '', 'The name of the layer that the new particles belong to.');

export const subEmittersParam = list(
  group("Fires another layer's shape and launch at a particle.", {
    on: choice(['death', 'birth', 'impact'], 'When: an impact is a bounce off a wall, an obstacle or another body.'),
    layer: target,
    count: number(10, { ...COUNT, slider: [0, 1e4] }, 'Particles each time.'),
    chance: number(1, FRACTION, 'The chance that it fires.'),
    inherit: inherit("The share of the parent's velocity that each is born with."),
  }),
  [0, 8],
  {
    label: 'Sub-emitters',
    description: `Particles that make particles, in chains of up to ${LIMITS.subEmitterDepth} steps.`,
  },
);

export const trailParam = group('Particles of another layer, left along the true path of each particle.', {
  layer: { ...target, description: 'The name of the layer that draws the trail; empty for none.' },
  rate: number(
    60,
    { ...RATE, limits: [0, 1e4], slider: [0, 1000] },
    'Trail particles that each one leaves in a second.',
  ),
  inherit: inherit("The share of the parent's velocity that each is born with."),
});
