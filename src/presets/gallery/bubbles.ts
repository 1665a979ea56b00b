import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const below = { position: [400, 660], shape: { type: 'line', length: 720 }, stretch: true, prewarm: 9 };
const drifting = { gravity: [0, -4], turbulence: { strength: 20, size: 220, frequency: 0.12 } };
const film = {
  texture: 'bubble',
  color: through('#c8f4ff', '#ffe0fa', '#d0ffee', '#dcdcff', '#ffffff'),
  blend: 'screen',
};

export const bubbles: Effect = parseEffect({
  version: 1,
  name: 'Bubbles',
  origin: [400, 300],
  layers: [
    {
      name: 'fizz',
      emit: { ...below, rate: 22 },
      life: [5, 9],
      velocityY: [-80, -35],
      ...drifting,
      look: {
        ...film,
        size: 12,
        sizeFactor: [0.3, 1.4],
        sway: { distance: 5, frequency: [0.4, 0.9] },
        alpha: swell(0.8, 0.1, 0.7),
      },
    },
    {
      name: 'bubbles',
      emit: { ...below, rate: 6 },
      life: [3, 9],
      velocityX: [-14, 14],
      velocityY: [-95, -50],
      ...drifting,
      subEmitters: [
        { layer: 'pop', count: 1 },
        { layer: 'droplets', count: 18 },
      ],
      look: { ...film, size: 64, sizeFactor: [0.45, 1.3], scale: ease(0.85, 1.1), rotation: [-20, 20] },
    },
    {
      name: 'giants',
      emit: { ...below, position: [400, 690], rate: 0.55 },
      life: 9,
      velocityY: [-100, -75],
      ...drifting,
      look: { ...film, size: 135, sizeFactor: [0.8, 1.2], alpha: swell(0.9, 0.05, 0.9) },
    },
    {
      name: 'pop',
      life: 0.18,
      look: {
        texture: 'halo',
        size: 84,
        scale: ease(0.7, 1, 'out'),
        color: '#c8ecff',
        alpha: ease(0.5, 0),
        blend: 'screen',
      },
    },
    {
      name: 'droplets',
      emit: { shape: { type: 'ring', radius: [22, 30] } },
      life: [0.25, 0.6],
      aim: 'outward',
      angle: [-10, 10],
      speed: [50, 150],
      gravity: [0, 260],
      drag: 3,
      look: {
        texture: 'soft',
        size: 4,
        sizeFactor: [0.6, 1.2],
        color: '#d8f2ff',
        alpha: ease(1, 0, 'in'),
        blend: 'screen',
      },
    },
  ],
});
