import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const vent = { position: [360, 540], shape: { type: 'circle', radius: 10 }, prewarm: 4 };
const rising = {
  angle: [250, 290],
  gravity: [20, -62],
  drag: 0.7,
  turbulence: { strength: 22, size: 170, frequency: 0.15 },
};

const puff = { texture: 'circle', sizeFactor: [0.6, 1.1], rotation: [0, 360] };

/** One flat tone of the smoke. Its discs run together into a cloud, which round holes then eat away. */
function billows(name: string, size: number, rate: number, seconds: number, color: unknown): object {
  const erosion = {
    amount: [
      [0.35, 0],
      [1, 1],
    ],
    noise: 'bubbles',
    grain: 1.3,
    inward: 0.3,
    edgeWidth: 0,
  };
  return {
    name,
    emit: { ...vent, rate },
    life: [seconds * 0.75, seconds],
    speed: [170, 235],
    ...rising,
    look: { ...puff, size, scale: ease(0.2, 1, 'out'), spin: [-25, 25], color, erosion },
  };
}

/** Discs that are eaten from the rim as they rise, which leaves tongues. */
function flame(name: string, size: number, seconds: number, color: unknown, edgeColor: string): object {
  const erosion = { amount: ease(0.1, 0.9), noise: 'bubbles', grain: 1.5, inward: 0.45, edgeWidth: 0.1, edgeColor };
  return {
    name,
    emit: { ...vent, rate: 22 },
    life: [seconds * 0.75, seconds * 1.2],
    speed: [110, 190],
    ...rising,
    look: { ...puff, size, scale: ease(0.55, 1, 'out'), spin: [-60, 60], color, erosion },
  };
}

export const toonSmoke: Effect = parseEffect({
  version: 1,
  name: 'Toon smoke',
  origin: vent.position,
  layers: [
    {
      name: 'glow',
      emit: { position: [360, 485], count: 1 },
      life: 'forever',
      look: { texture: 'glow', size: [400, 250], color: '#ff6a2a', alpha: 0.5, blend: 'add' },
    },
    billows('shade', 170, 26, 3.6, through('#7a2c48', '#4b3768', '#48508c', '#5c6cae')),
    billows('smoke', 132, 19, 3.4, through('#d8583e', '#96608c', '#8088c4', '#a4b4e8')),
    billows('light', 92, 10, 3.2, through('#ff9a4a', '#d8909c', '#c4c4ec', '#eef4ff')),
    flame('fire', 112, 1, through('#ffb62e', '#ff8226', '#f4502e'), '#ee4430'),
    flame('core', 70, 0.6, through('#fffbe0', '#ffe467', '#ffc23a'), '#ffc23a'),
    {
      name: 'embers',
      emit: { ...vent, rate: 9 },
      life: [1.2, 2.4],
      speed: [160, 340],
      ...rising,
      angle: [235, 305],
      drag: 1.3,
      look: {
        texture: 'circle',
        size: 7,
        sizeFactor: [0.5, 1.1],
        scale: swell(1, 0.05, 0.6),
        stretch: 0.04,
        bySpeed: { slow: 40, fast: 220, color: through('#f0502a', '#ffb030', '#fff3b0') },
      },
    },
  ],
});
