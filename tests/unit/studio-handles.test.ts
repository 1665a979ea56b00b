import { expect, test } from 'vitest';
import { setAt } from '../../src/studio/editor/document/path.ts';
import { nudged } from '../../src/studio/editor/stage/guide-builder.ts';
import { guidesOf } from '../../src/studio/editor/stage/guides.ts';
import { effectOf } from './support/effects.ts';

const ARROWS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const LINE = [
  [
    [0, 0],
    [400, 0],
  ],
];
const gripsOf = (layer) => guidesOf(layer, true).grips;

function press(layer, label, step) {
  const copy = structuredClone(layer);
  const grip = gripsOf(layer).find((each) => each.label === label);
  for (const [path, value] of nudged(grip, step)) setAt(copy, path, value);
  return copy;
}

test.each([
  { type: 'line', length: 900, angle: 30 },
  { type: 'ring', radius: [100, 400], arc: [90, 300] },
  { type: 'rect', size: [100, 40] },
  { type: 'polyline', paths: LINE },
])('every arrow key moves every handle, and the opposite one takes it back: $type', (shape) => {
  const [layer] = effectOf({
    emit: { rate: 1, shape },
    speed: [0, 900],
    angle: [-105, -80],
    keyframes: {
      position: [
        { time: 0, value: [0, 0] },
        { time: 1, value: [50, 0] },
      ],
    },
    target: { shape },
    forces: [{ radius: 200 }],
    obstacles: [
      { type: 'circle', radius: 300 },
      { type: 'box', size: [600, 20] },
      { type: 'polyline', paths: LINE },
      { type: 'grid', cell: 16, rows: ['#'.repeat(40)] },
    ],
    look: { links: {} },
  }).layers;
  const labels = gripsOf(layer).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(['Emitter launch', 'Obstacle 2 angle', 'Obstacle 4 tile size']));
  for (const label of labels) {
    for (const [dx, dy] of ARROWS) {
      const moved = press(layer, label, [dx, dy]);
      expect(JSON.stringify(moved), `${label} ${dx},${dy}`).not.toBe(JSON.stringify(layer));
      expect(JSON.stringify(press(moved, label, [-dx, -dy])), `${label} ${dx},${dy}`).toBe(JSON.stringify(layer));
    }
  }
});

test('on the launch handle, left and right only turn it, and up and down only change the speed', () => {
  const [layer] = effectOf({ emit: { rate: 1 }, speed: [200, 400], angle: [-100, -80] }).layers;
  expect(press(layer, 'Emitter launch', [10, 0])).toMatchObject({ speed: [200, 400], angle: [-90, -70] });
  expect(press(layer, 'Emitter launch', [0, -10])).toMatchObject({ speed: [220, 440], angle: [-100, -80] });
});
