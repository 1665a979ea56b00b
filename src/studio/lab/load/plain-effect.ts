import { parseEffect } from '../../../effect/parse.ts';

/** The lab's own effect: what most effects do, and every path can. Links name it, so it must stay as it is. */
export const plainEffect = parseEffect({
  version: 1,
  name: 'Plain spray',
  size: [900, 600],
  layers: [
    {
      name: 'spray',
      emit: { position: [450, 585], shape: { type: 'rect', size: [260, 10] }, rate: 10_000 },
      life: [1.6, 2.4],
      speed: [330, 760],
      angle: [-110, -70],
      gravity: [0, 520],
      look: {
        texture: 'circle',
        size: 3,
        color: [
          [0, '#e8f7ff'],
          [0.2, '#5cc0ff'],
          [0.5, '#8f7bff'],
          [0.75, '#ff7fb6'],
          [1, '#ffc46b'],
        ],
        alpha: [
          [0, 0],
          [0.08, 0.8],
          [0.8, 0.8],
          [1, 0],
        ],
      },
    },
  ],
});
