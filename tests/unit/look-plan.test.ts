import { expect, test } from 'vitest';
import { parseEffect } from '../../src/effect/parse.ts';
import { planLook } from '../../src/effect/plan/look.ts';

const line = (start, end, easing) => [easing ? [0, start, easing] : [0, start], [1, end]];

test.each([
  ['constants', { scale: 3, color: 'gold', alpha: 0.5 }, false, false],
  ['straight lines', { scale: line(90, 0), color: line('red', 'blue'), alpha: line(1, 0) }, false, false],
  ['an eased scale', { scale: line(1, 2, 'out') }, true, false],
  ['a tiny eased scale', { scale: line(0, 0.001, 'in') }, true, false],
  [
    'a slight bend in one channel',
    {
      color: [
        [0, '#000000'],
        [0.5, '#000100'],
        [1, '#000000'],
      ],
    },
    false,
    true,
  ],
  ['two fades multiplied', { color: line('#ffffffff', '#ffffff00'), alpha: line(1, 0) }, false, true],
])('a look with %s reads its table only for what is curved', (_name, look, hasCurvedScale, hasCurvedColor) => {
  const [layer] = parseEffect({ version: 1, layers: [{ look }] }).layers;
  expect(planLook(layer.look, { min: 60, size: 0 }, 60)).toMatchObject({ hasCurvedScale, hasCurvedColor });
});
