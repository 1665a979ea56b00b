import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const nozzle = { position: [400, 510], prewarm: 3 };
const falling = {
  life: 3,
  gravity: [0, 520],
  edges: { bottom: 'kill', margin: [0, 0, 0, -80] },
  subEmitters: [
    { layer: 'splashes', count: 1, chance: 0.35 },
    { layer: 'ripples', count: 1, chance: 0.02 },
  ],
};
const water = {
  texture: 'soft',
  sizeFactor: [0.5, 1.2],
  stretch: 0.03,
  color: through('#8fe3ff', '#4aa8ff', '#2f7dff', '#2f7dff'),
  blend: 'add',
};

/** Jets at even angles, each frayed a little. */
function jets(name: string, rays: number, spread: number, speed: number): object {
  return {
    name,
    emit: { ...nozzle, shape: { type: 'fan', rays, radius: 8 }, rate: rays * 170 },
    speed: [speed - 6, speed + 6],
    angle: [270 - spread, 270 + spread],
    velocityX: [-4, 4],
    ...falling,
    look: { ...water, size: 4, alpha: swell(0.7, 0.08, 0.9) },
  };
}

export const fountain: Effect = parseEffect({
  version: 1,
  name: 'Fountain',
  origin: nozzle.position,
  layers: [
    {
      name: 'pool',
      emit: { position: [400, 522], count: 1 },
      life: 'forever',
      look: { texture: 'soft', size: [760, 110], color: '#1760d0', alpha: 0.45, blend: 'add' },
    },
    {
      name: 'ripples',
      life: [0.9, 1.6],
      velocityY: [-4, 10],
      look: {
        texture: 'ring',
        size: [110, 22],
        sizeFactor: [0.5, 1.2],
        scale: ease(0.1, 1, 'out'),
        color: '#6fc4ff',
        alpha: ease(0.45, 0),
        blend: 'add',
      },
    },
    {
      name: 'mist',
      emit: { ...nozzle, shape: { type: 'line', length: 460 }, rate: 7 },
      life: [2, 3],
      velocityY: [-28, -8],
      look: {
        texture: 'smoke',
        size: [190, 110],
        scale: ease(0.5, 1.2),
        color: '#4aa0ff',
        alpha: swell(0.16, 0.3),
        blend: 'add',
      },
    },
    {
      name: 'plume',
      emit: { ...nozzle, rate: 650 },
      speed: [590, 680],
      angle: [267, 273],
      ...falling,
      look: { ...water, size: 4.6, alpha: swell(0.6, 0.15, 0.9) },
    },
    jets('high jets', 2, 11, 570),
    jets('middle jets', 2, 17, 500),
    jets('low jets', 2, 27, 420),
    {
      name: 'splashes',
      life: [0.25, 0.55],
      speed: [50, 170],
      angle: [225, 315],
      gravity: [0, 600],
      look: { texture: 'soft', size: 3.2, color: '#a8e2ff', alpha: ease(0.8, 0, 'in'), blend: 'add' },
    },
  ],
});
