import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const CHEST = [270, 470];
const COUNTER = [670, 100];
const everyRound = { duration: 0.55, loop: true, pause: 2.05 };

export const coins: Effect = parseEffect({
  version: 1,
  name: 'Coins to a counter',
  origin: CHEST,
  layers: [
    {
      name: 'chest glow',
      emit: { position: CHEST, burst: 1, ...everyRound },
      life: 1,
      look: {
        texture: 'glow',
        size: 420,
        scale: ease(0.5, 1, 'out'),
        color: '#ff9a1c',
        alpha: swell(0.9, 0.08, 0.4),
        blend: 'add',
      },
    },
    {
      name: 'counter glow',
      emit: { position: COUNTER, count: 1 },
      look: { texture: 'glow', size: 220, color: '#ff9a1c', alpha: 0.5, blend: 'add' },
    },
    {
      name: 'glitter',
      life: [0.25, 0.55],
      speed: [0, 30],
      gravity: [0, 90],
      look: {
        texture: 'sparkle',
        size: 15,
        sizeFactor: [0.4, 1.2],
        scale: swell(1, 0.15),
        color: through('#fff0b0', '#ffb020', '#ff6a10'),
        blend: 'add',
      },
    },
    {
      name: 'coins',
      emit: { position: CHEST, shape: { type: 'line', length: 40 }, burst: 8, rate: 58, ...everyRound },
      life: [1.35, 1.9],
      speed: [480, 900],
      angle: [238, 296],
      gravity: [0, 1000],
      drag: 0.9,
      target: { position: COUNTER, from: 0.4 },
      trail: { layer: 'glitter', rate: 22 },
      subEmitters: [
        { layer: 'chimes', count: 1, chance: 0.4 },
        { layer: 'sparks', count: 3 },
      ],
      look: {
        texture: 'coin',
        flipbook: { frames: 12, rate: 30, randomStart: true },
        size: 38,
        sizeFactor: [0.8, 1.1],
        scale: [
          [0, 0.3, 'out'],
          [0.1, 1],
          [0.7, 1],
          [1, 0.7],
        ],
        rotation: [-25, 25],
        color: '#ffd52e',
      },
    },
    {
      name: 'counter',
      emit: { position: COUNTER, count: 1 },
      look: { texture: 'coin', flipbook: { frames: 12, rate: 0 }, size: 76, color: '#ffd52e' },
    },
    {
      name: 'chimes',
      life: 0.45,
      look: {
        texture: 'halo',
        size: 170,
        scale: ease(0.42, 1, 'out'),
        color: '#ffc850',
        alpha: ease(0.4, 0),
        blend: 'add',
      },
    },
    {
      name: 'sparks',
      emit: { shape: { type: 'ring', radius: 34 } },
      life: [0.25, 0.5],
      aim: 'outward',
      angle: 0,
      speed: [120, 320],
      drag: 4,
      look: {
        texture: 'sparkle',
        size: 20,
        sizeFactor: [0.5, 1.1],
        scale: swell(1, 0.2),
        color: '#ffe9a0',
        blend: 'add',
      },
    },
  ],
});
