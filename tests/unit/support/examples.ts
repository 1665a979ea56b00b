// One case for each declared behaviour, so that a new one is compared on every path without anyone adding a test.
import { FORCES } from '../../../src/effect/forces/index.ts';
import { windParams } from '../../../src/effect/forces/wind.ts';
import { EDGE_MODES, obstaclesParam } from '../../../src/effect/schema/contacts.ts';
import { launchFields } from '../../../src/effect/schema/launch.ts';
import { shapeParam } from '../../../src/effect/schema/shapes.ts';

/** A value that switches a parameter on, from the low end of its slider. In a world of 200 px it stays in sight. */
function exampleOf(param) {
  const at = (share) => {
    const value = param.slider[0] + (param.slider[1] - param.slider[0]) * share;
    return param.whole ? Math.round(value) : value;
  };
  // A place's slider starts left of the world, and a size's at 0.
  const share = param.slider?.[0] < 0 ? 0.23 : 0.06;
  const kinds = {
    number: () => at(share),
    range: () => [at(share), at(share * 1.5)],
    vector: () => param.parts.map((_, part) => at(share + part * 0.02)),
    curve: () => [
      [0, at(0.5)],
      [0.5, at(0.6)],
      [1, at(0.5)],
    ],
    flag: () => true,
    optional: () => exampleOf(param.inner),
    group: () => examplesOf(param.fields),
    list: () => (param.item.kind === 'variant' ? eachType(param.item) : param.default),
  };
  return kinds[param.kind]?.() ?? param.default;
}

const examplesOf = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, exampleOf(field)]));
const eachType = ({ types }) => Object.entries(types).map(([type, group]) => ({ type, ...exampleOf(group) }));

const KEYED_VALUES = {
  rate: [0, 2, 0.5],
  position: [
    [0, 0],
    [40, -30],
    [-20, -50],
  ],
  angle: [0, 200, 90],
  speed: [0.5, 2, 0],
};

/** Pairs of a name and the keys of a layer. */
export function declaredCases() {
  const { aim, wholePixels, velocityX, velocityY } = launchFields;
  return [
    ...[windParams, ...FORCES.map(({ params }) => params), { velocityX, velocityY }, { wholePixels }].map((params) => [
      Object.keys(params).join(' and '),
      examplesOf(params),
    ]),
    ...aim.choices.slice(1).map((choice) => [`aiming ${choice}`, { aim: choice, angle: [0, 40] }]),
    ...eachType(shapeParam).map((shape) => [`the shape ${shape.type}`, { emit: { shape } }]),
    ['a target', { target: { position: [150, 40], from: 0.1 } }],
    ['a target that holds', { life: 1, target: { position: [100, 100], shape: 'ring', until: 0.2, release: 0.3 } }],
    ...Object.entries(KEYED_VALUES).map(([track, values]) => [
      `keyframes of the ${track}`,
      {
        emit: { rate: 500 },
        keyframes: { [track]: values.map((value, at) => ({ time: at * 0.15, value })), turnWithPath: true },
      },
    ]),
    ...EDGE_MODES.slice(1).map((mode) => [
      `sides that ${mode}`,
      // Mortal particles that respawn among births stay on the CPU.
      { edges: { mode }, ...(mode === 'respawn' && { life: 'forever' }) },
    ]),
    ...eachType(obstaclesParam.item).flatMap((obstacle) =>
      obstaclesParam.item.types[obstacle.type].fields.mode.choices.map((mode) => [
        `a ${obstacle.type} that ${mode}s`,
        { obstacles: [{ ...obstacle, position: [170, 170], mode }] },
      ]),
    ),
  ];
}
