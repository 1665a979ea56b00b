import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease } from '../curves.ts';

const SLANT = 100;

/** Drops that die part-way down the ground, so that their splashes lie at many depths. */
function drops(name: string, rate: number, speed: number, ground: [number, number], look: object): object {
  const top = -40;
  const fall = speed * Math.sin((SLANT * Math.PI) / 180);
  return {
    name,
    emit: { position: [455, top], shape: { type: 'line', length: 940 }, stretch: true, rate, prewarm: 2 },
    life: ground.map((y) => Number(((y - top) / fall).toFixed(3))),
    speed,
    angle: SLANT,
    look: { texture: 'streak', color: '#b5d2ff', sizeFactor: [0.6, 1.2], stretch: 0.04, ...look },
  };
}

const ripple = { texture: 'ring', sizeFactor: [0.5, 1.2], scale: ease(0.1, 1, 'out'), color: '#9cc4ff' };

export const rain: Effect = parseEffect({
  version: 1,
  name: 'Rain',
  origin: [400, 300],
  layers: [
    {
      name: 'mist',
      emit: { position: [400, 500], stretch: true, count: 1 },
      life: 'forever',
      look: { texture: 'glow', size: [2200, 380], color: '#3f6cc0', alpha: 0.5 },
    },
    drops('far rain', 850, 560, [450, 490], { size: [4, 1.4], alpha: 0.36 }),
    {
      ...drops('middle rain', 220, 800, [475, 530], { size: [6, 1.9], alpha: 0.6 }),
      subEmitters: [
        { layer: 'far ripples', count: 1, chance: 0.7 },
        { layer: 'spray', count: 2 },
      ],
    },
    { name: 'far ripples', life: [0.4, 0.7], look: { ...ripple, size: [38, 8], alpha: ease(0.6, 0) } },
    { name: 'ripples', life: [0.5, 1], look: { ...ripple, size: [84, 20], alpha: ease(0.9, 0) } },
    {
      name: 'spray',
      life: [0.22, 0.42],
      speed: [80, 230],
      angle: [220, 315],
      gravity: [0, 900],
      look: {
        texture: 'soft',
        size: 3.6,
        sizeFactor: [0.6, 1.2],
        stretch: 0.015,
        color: '#d5e8ff',
        alpha: ease(0.9, 0, 'in'),
      },
    },
    {
      ...drops('near rain', 55, 1100, [530, 590], { size: [10, 2.8], stretch: 0.055, alpha: 0.9 }),
      subEmitters: [
        { layer: 'ripples', count: 2 },
        { layer: 'spray', count: 7 },
      ],
    },
  ],
});
