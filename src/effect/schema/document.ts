import { motionFields } from '../forces/index.ts';
import { FORMAT_VERSION, LIMITS } from '../limits.ts';
import { extent, flag, group, list, number, optional, point, text } from '../param.ts';
import { bodyParam, edgesParam, meetsSharedParam, obstaclesParam, sharedObstaclesParam } from './contacts.ts';
import { emitParam, subEmittersParam, trailParam } from './emit.ts';
import { imagesParam } from './images.ts';
import { bindingsParam, inputsParam } from './inputs.ts';
import { keyframesParam } from './keyframes.ts';
import { launchFields } from './launch.ts';
import { lookParam } from './look.ts';
import { COORDINATE, COUNT, LENGTH } from './quantities.ts';
import { targetParam } from './target.ts';

export const layerParam = group('One kind of particle, drawn in one call.', {
  name: text('', 'What panels, sub-emitters and trails call it.'),
  visible: flag(true, 'A hidden layer still runs, and still feeds its sub-emitters.'),
  capacity: optional(
    'auto',
    number(
      10_000,
      { ...COUNT, slider: [1, 1e6] },
      'The most alive at once; births past it are dropped. `auto` is what the emission needs.',
    ),
  ),
  emit: emitParam,
  keyframes: keyframesParam,
  ...launchFields,
  ...motionFields,
  target: targetParam,
  edges: edgesParam,
  body: bodyParam,
  obstacles: obstaclesParam,
  sharedObstacles: meetsSharedParam,
  subEmitters: subEmittersParam,
  trail: trailParam,
  look: lookParam,
  bindings: bindingsParam,
});

export const effectParam = group('A Flurry effect.', {
  version: number(
    FORMAT_VERSION,
    { unit: '', limits: [1, FORMAT_VERSION], slider: [1, FORMAT_VERSION], whole: true },
    'The format version. Required.',
  ),
  name: text('', "The effect's title."),
  tickRate: number(
    60,
    { unit: 'Hz', limits: [1, LIMITS.tickRate], slider: [10, 240] },
    'Simulation ticks each second. Drawing is smooth at any rate.',
  ),
  seed: number(
    1,
    { unit: '', limits: [0, 999_999_999], slider: [1, 1000], whole: true },
    'Another seed gives other random particles. A program or a page can give its own instead.',
  ),
  size: extent(
    [800, 600],
    { ...LENGTH, limits: [1, 1e6], slider: [100, 2000] },
    'The world that the effect was made for, and starts in.',
  ),
  fillsBox: flag(false, {
    label: 'Fills its box',
    description: "On a page, the world takes its element's size, pixel for pixel, instead of being scaled to it.",
  }),
  origin: point([0, 0], COORDINATE, 'The point of the world that `play` puts at (x, y), and turns and scales about.'),
  images: imagesParam,
  inputs: inputsParam,
  obstacles: sharedObstaclesParam,
  layers: list(layerParam, [0, LIMITS.layers], 'Drawn in order, the last on top. Required.'),
});

/** An effect document with every default filled in. It is plain JSON. */
export type Effect = typeof effectParam.default;
export type Layer = typeof layerParam.default;
export type Shape = Layer['emit']['shape'];
export type Look = Layer['look'];
