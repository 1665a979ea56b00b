import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const meadow = { position: [400, 350], shape: { type: 'rect', size: [820, 460] }, stretch: true };
const wandering = {
  life: [5, 9],
  speed: [15, 45],
  turbulence: { strength: 26, size: 140, frequency: 0.15 },
  speedLimit: 90,
  forces: [{ type: 'attractor', strength: 24, radius: 320, followPointer: true }],
};
const blinking = {
  texture: 'glow',
  alpha: through(0, 1, 0.9, 0.1, 0.1, 1, 1, 0.15, 0.9, 0),
  palette: ['#d8ff5a', '#ffe45a', '#a8ff6a'],
  blend: 'add',
};

export const fireflies: Effect = parseEffect({
  version: 1,
  name: 'Fireflies',
  origin: [400, 300],
  layers: [
    {
      name: 'ground mist',
      emit: { ...meadow, position: [400, 560], shape: { type: 'rect', size: [800, 90] }, count: 14 },
      life: [6, 10],
      velocityX: [-12, 12],
      look: { texture: 'smoke', size: [460, 200], color: '#14806a', alpha: swell(0.12, 0.4, 0.6), blend: 'add' },
    },
    {
      name: 'far fireflies',
      emit: { ...meadow, count: 170 },
      life: [5, 9],
      speed: [3, 14],
      turbulence: { strength: 10 },
      look: { ...blinking, size: 14, sizeFactor: [0.5, 1.2], color: '#b0d8b0' },
    },
    {
      name: 'pollen',
      life: [1, 2],
      speed: [2, 12],
      gravity: [0, 6],
      look: { texture: 'soft', size: 4, scale: ease(1, 0.3), color: '#a8f050', alpha: ease(0.7, 0), blend: 'add' },
    },
    {
      name: 'fireflies',
      emit: { ...meadow, count: 64, prewarm: 2 },
      ...wandering,
      trail: { layer: 'pollen', rate: 4 },
      look: { ...blinking, size: 60, sizeFactor: [0.5, 1.2] },
    },
    {
      name: 'out of focus',
      emit: { ...meadow, count: 9 },
      life: [5, 9],
      speed: [10, 30],
      look: {
        texture: 'soft',
        size: 70,
        sizeFactor: [0.6, 1.3],
        color: '#c8f050',
        alpha: swell(0.2, 0.5),
        blend: 'add',
      },
    },
  ],
});
