import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from './curves.ts';

const blownAway = {
  speed: [0, 14],
  gravity: [70, -60],
  drag: 0.4,
  turbulence: { strength: 42, size: 110, frequency: 0.25 },
};

export const dissolve: Effect = parseEffect({
  version: 1,
  name: 'Dissolving text',
  layers: [
    {
      name: 'letters',
      emit: {
        position: [400, 310],
        shape: { type: 'text', text: 'Flurry', size: [600, 220] },
        burst: 16_000,
        duration: 0.1,
        loop: true,
        pause: 4.7,
        prewarm: 0.5,
      },
      // Each grain stands still, heats up, and hands over to a mote of dust.
      life: [2.2, 3.3],
      subEmitters: [
        { layer: 'dust', count: 1, chance: 0.6 },
        { layer: 'glints', count: 1, chance: 0.008 },
      ],
      look: {
        texture: 'circle',
        size: 3.6,
        scale: [
          [0, 0, 'out'],
          [0.18, 1],
          [0.85, 1],
          [1, 0.6],
        ],
        color: [
          [0, '#3f7dff'],
          [0.2, '#d8f0ff'],
          [0.72, '#d8f0ff'],
          [1, '#ffb347'],
        ],
        palette: ['#ffffff', '#e4ecff'],
      },
    },
    {
      name: 'dust',
      life: [0.8, 2.1],
      ...blownAway,
      look: {
        texture: 'soft',
        size: 3.4,
        sizeFactor: [0.6, 1.2],
        scale: ease(1, 0.5),
        stretch: 0.025,
        color: through('#ffb347', '#ff6a4a', '#e0409f', '#6a4dff'),
        alpha: ease(1, 0, 'in'),
        blend: 'add',
      },
    },
    {
      name: 'glints',
      life: [0.8, 1.8],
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
