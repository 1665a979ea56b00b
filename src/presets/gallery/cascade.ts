import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell, through } from '../curves.ts';

const STONES = [
  { position: [385, 185], radius: 48 },
  { position: [262, 345], radius: 58 },
  { position: [530, 325], radius: 66 },
  { position: [410, 470], radius: 42 },
];

/** Obstacles are not drawn, so each has a still particle of its own size. */
const outlines = STONES.map(({ position, radius }, index) => ({
  name: `stone ${index + 1}`,
  emit: { position, count: 1 },
  life: 'forever',
  look: { texture: 'halo', size: radius * 2.1, color: '#7f9cff', alpha: 0.7 },
}));

const pouring = {
  life: [2.8, 3.3],
  speed: [60, 110],
  angle: [86, 94],
  gravity: [0, 420],
  drag: 0.35,
  edges: { bottom: 'kill' },
};
const spout = { position: [400, -10], shape: { type: 'line', length: 90 }, prewarm: 3 };
const stones = (restitution: number): object[] => STONES.map((stone) => ({ type: 'circle', ...stone, restitution }));

export const cascade: Effect = parseEffect({
  version: 1,
  name: 'Cascade',
  origin: [400, 300],
  layers: [
    ...outlines,
    {
      name: 'stream',
      emit: { ...spout, rate: 1500 },
      ...pouring,
      obstacles: stones(0.22),
      look: {
        texture: 'soft',
        size: 3.2,
        sizeFactor: [0.6, 1.2],
        stretch: 0.04,
        color: through('#ffc84a', '#ff7a30', '#ff3f8f', '#8a4dff', '#3f8cff'),
        alpha: swell(0.75, 0.05, 0.9),
        blend: 'add',
      },
    },
    {
      name: 'beads',
      emit: { ...spout, rate: 36 },
      ...pouring,
      obstacles: stones(0.65),
      look: {
        texture: 'glow',
        size: 13,
        sizeFactor: [0.5, 1.2],
        color: through('#fff0c0', '#ffb070', '#ff8ad0'),
        alpha: swell(1, 0.05, 0.8),
        blend: 'add',
      },
    },
  ],
});
