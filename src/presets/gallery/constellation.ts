import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell, through } from '../curves.ts';

/** Wider than the world, so that lines run off its sides. */
const sky = { position: [400, 300], shape: { type: 'rect', size: [920, 720] }, stretch: true };

export const constellation: Effect = parseEffect({
  version: 1,
  name: 'Constellation',
  origin: [400, 300],
  layers: [
    {
      name: 'nebula',
      emit: { ...sky, count: 7 },
      life: [14, 22],
      speed: [2, 6],
      look: {
        texture: 'soft',
        size: 620,
        sizeFactor: [0.7, 1.2],
        palette: ['#2448ff', '#7a30e0', '#1080c0'],
        alpha: swell(0.13, 0.4, 0.6),
        blend: 'add',
      },
    },
    {
      name: 'far stars',
      emit: { ...sky, count: 420 },
      life: [3, 7],
      speed: [0, 2],
      look: {
        texture: 'soft',
        size: 4,
        sizeFactor: [0.5, 1.1],
        color: '#c4d4ff',
        alpha: through(0, 0.8, 0.4, 0.9, 0),
        blend: 'add',
      },
    },
    {
      name: 'far web',
      emit: { ...sky, count: 190 },
      life: [12, 20],
      speed: [3, 9],
      look: {
        texture: 'soft',
        size: 5,
        color: '#7f9cff',
        alpha: swell(0.8, 0.12, 0.85),
        blend: 'add',
        links: { distance: 85, width: 0.8, color: '#5a78ff', opacity: 0.5 },
      },
    },
    {
      name: 'stars',
      emit: { ...sky, count: 110 },
      life: [12, 20],
      speed: [8, 22],
      look: {
        texture: 'glow',
        size: 30,
        sizeFactor: [0.6, 1.5],
        palette: ['#8fdcff', '#8fdcff', '#a8b4ff', '#ffb8e8', '#ffffff'],
        alpha: swell(1, 0.1, 0.88),
        blend: 'add',
        links: {
          distance: 150,
          width: 1.3,
          perParticle: 7,
          followColor: true,
          pointer: { distance: 210 },
        },
      },
    },
    {
      name: 'glints',
      emit: { ...sky, count: 7 },
      life: [1.5, 3],
      speed: 0,
      look: {
        texture: 'sparkle',
        size: 26,
        scale: swell(1, 0.5),
        color: '#dfe8ff',
        alpha: swell(0.9, 0.5),
        blend: 'add',
      },
    },
  ],
});
