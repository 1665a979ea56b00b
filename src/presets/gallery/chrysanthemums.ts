import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const byShell = { palette: ['#ff4f7a', '#38a8ff', '#ff8a30', '#b060ff', '#30e890'], paletteBy: 'burst', blend: 'add' };

function tail(length: number, more?: object): object {
  return { mode: 'particle', length, width: ease(1, 0.25, 'out'), alpha: ease(1, 0), caps: 'round', ...more };
}

function rockets(name: string, emit: object, angle: number, subEmitters: object[]): object {
  return {
    name,
    emit,
    life: [1.2, 1.4],
    speed: [430, 490],
    angle: [angle - 3, angle + 3],
    gravity: [0, 260],
    subEmitters,
    look: { texture: 'beam', size: 14, color: '#ffd9a0', blend: 'add', ribbon: tail(0.45) },
  };
}

const shell = (x: number, prewarm: number): object => ({
  position: [x, 610],
  scatter: [120, 0],
  bursts: [{ count: 1, interval: 1.5 }],
  prewarm,
});
const FLOWER = [
  { layer: 'flash', count: 1 },
  { layer: 'petals', count: 110, inherit: 0.15 },
  { layer: 'pistil', count: 44, inherit: 0.15 },
];

/** Fireworks in which every spark draws one unbroken line. */
export const chrysanthemums: Effect = parseEffect({
  version: 1,
  name: 'Chrysanthemums',
  origin: [400, 610],
  layers: [
    rockets('left rockets', shell(270, 3), 264, FLOWER),
    rockets('right rockets', shell(530, 6.75), 276, FLOWER),
    rockets(
      'willow rockets',
      { position: [400, 610], bursts: [{ time: 0.4, count: 1, interval: 4.5 }], prewarm: 3 },
      270,
      [{ layer: 'willow', count: 90 }],
    ),
    {
      name: 'flash',
      life: 0.7,
      look: { ...byShell, texture: 'glow', size: 420, scale: ease(0.6, 1, 'out'), alpha: ease(0.7, 0) },
    },
    {
      name: 'willow',
      life: [2.4, 3.2],
      speed: [90, 380],
      gravity: [0, 80],
      drag: 1.6,
      look: {
        texture: 'beam',
        size: 12,
        alpha: swell(0.9, 0.04, 0.6),
        blend: 'add',
        ribbon: tail(1.7, { color: through('#fff0c8', '#ffb040', '#d06010') }),
      },
    },
    {
      name: 'petals',
      life: [1.3, 1.7],
      speed: [210, 440],
      gravity: [0, 55],
      drag: 2.1,
      subEmitters: [{ layer: 'crackle', count: 3, chance: 0.5 }],
      look: { ...byShell, texture: 'beam', size: 17, alpha: swell(1, 0.05, 0.65), ribbon: tail(0.9) },
    },
    {
      name: 'pistil',
      life: [0.8, 1.2],
      speed: [50, 170],
      gravity: [0, 45],
      drag: 2.1,
      look: {
        texture: 'beam',
        size: 8,
        color: '#ffeccb',
        alpha: swell(0.9, 0.15, 0.5),
        blend: 'add',
        ribbon: tail(0.4),
      },
    },
    {
      name: 'crackle',
      life: [0.3, 0.7],
      speed: [10, 60],
      gravity: [0, 50],
      drag: 3,
      look: { texture: 'sparkle', size: 12, color: '#ffe9bd', alpha: through(1, 0.1, 1, 0.1, 0.8, 0), blend: 'add' },
    },
  ],
});
