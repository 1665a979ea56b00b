import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const blownAway = {
  speed: [0, 14],
  gravity: [45, -75],
  drag: 0.4,
  turbulence: { strength: 42, size: 110, frequency: 0.25 },
};

export const dissolve: Effect = parseEffect({
  version: 1,
  name: 'Dissolving text',
  origin: [400, 310],
  layers: [
    {
      name: 'letters',
      emit: {
        position: [400, 310],
        shape: { type: 'text', text: 'Flurry', size: [600, 220] },
        burst: 13_000,
        duration: 0.1,
        loop: true,
        pause: 5.3,
        prewarm: 0.8,
      },
      // Each grain stands still, heats up, and hands over to a mote of dust.
      life: [2.6, 3.8],
      subEmitters: [
        { layer: 'dust', count: 1, chance: 0.65 },
        { layer: 'glints', count: 1, chance: 0.008 },
      ],
      look: {
        texture: 'circle',
        size: 3.9,
        scale: [
          [0, 0, 'inOut'],
          [0.25, 1],
          [0.85, 1],
          [1, 0.6],
        ],
        color: [
          [0, '#3f7dff'],
          [0.28, '#d8f0ff'],
          [0.75, '#d8f0ff'],
          [1, '#ffb347'],
        ],
        palette: ['#ffffff', '#e4ecff'],
      },
    },
    {
      name: 'dust',
      life: [1.2, 2.6],
      ...blownAway,
      look: {
        texture: 'soft',
        size: 4.4,
        sizeFactor: [0.6, 1.2],
        scale: ease(1, 0.5),
        stretch: 0.025,
        color: through('#ffb347', '#ff6a4a', '#f04ab8', '#7a6aff'),
        alpha: swell(1, 0.01, 0.6),
        blend: 'add',
      },
    },
    {
      name: 'glints',
      life: [1, 2.2],
      ...blownAway,
      look: {
        texture: 'sparkle',
        size: 20,
        sizeFactor: [0.5, 1.2],
        scale: swell(1, 0.25),
        color: '#ffe2a8',
        blend: 'add',
      },
    },
  ],
});
