import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const COLORS = ['#ff2f5f', '#1f8cff', '#ff6a1f', '#9a3fff', '#1fe07a'];
const byShell = { palette: COLORS, paletteBy: 'burst', blend: 'add' };
const rocket = {
  gravity: [0, 260],
  trail: { layer: 'rocket trail', rate: 200 },
  look: { texture: 'glow', size: 18, color: '#ffe2b0', blend: 'add' },
};

/** Rockets that each burst in the next colour. */
function shells(name: string, x: number, angle: number, prewarm: number): object {
  return {
    name,
    emit: { position: [x, 610], scatter: [120, 0], bursts: [{ count: 1, interval: 1.5 }], prewarm },
    life: [1.15, 1.35],
    speed: [400, 490],
    angle: [angle - 4, angle + 4],
    ...rocket,
    subEmitters: [
      { layer: 'flash', count: 1 },
      { layer: 'stars', count: 84, inherit: 0.15 },
      { layer: 'heart', count: 180, inherit: 0.15 },
    ],
  };
}

export const fireworks: Effect = parseEffect({
  version: 1,
  name: 'Fireworks',
  origin: [400, 610],
  layers: [
    {
      name: 'rocket trail',
      life: [0.3, 1],
      speed: [0, 22],
      gravity: [0, 50],
      look: {
        texture: 'soft',
        size: 5,
        scale: ease(1, 0.4),
        color: through('#ffe2a0', '#ff8a2a'),
        alpha: ease(0.9, 0),
        blend: 'add',
      },
    },
    // The longer prewarm puts the right side half a beat, and two colours, ahead.
    shells('left rockets', 280, 263, 3),
    shells('right rockets', 520, 277, 6.75),
    {
      name: 'willow rockets',
      emit: { position: [400, 610], bursts: [{ time: 0.4, count: 1, interval: 4.5 }], prewarm: 3 },
      life: 1.5,
      angle: [267, 273],
      speed: [470, 490],
      ...rocket,
      subEmitters: [{ layer: 'willow', count: 60 }],
    },
    {
      name: 'flash',
      life: 0.7,
      look: { ...byShell, texture: 'glow', size: 460, scale: ease(0.6, 1, 'out'), alpha: ease(0.9, 0) },
    },
    {
      name: 'willow trails',
      life: [0.9, 1.8],
      speed: [0, 5],
      gravity: [0, 12],
      look: {
        texture: 'soft',
        size: 4.2,
        color: through('#ffd98a', '#f09a30', '#b8500e'),
        alpha: ease(0.7, 0, 'in'),
        blend: 'add',
      },
    },
    {
      name: 'willow',
      life: [1.9, 2.7],
      speed: [110, 370],
      gravity: [0, 75],
      drag: 1.6,
      trail: { layer: 'willow trails', rate: 42 },
      look: { texture: 'glow', size: 10, color: '#ffe2a0', alpha: swell(1, 0.05, 0.7), blend: 'add' },
    },
    {
      name: 'star trails',
      life: [0.5, 0.9],
      look: {
        ...byShell,
        texture: 'soft',
        size: [12, 3.6],
        align: 'velocity',
        scale: ease(1, 0.3),
        alpha: ease(0.75, 0),
      },
    },
    {
      name: 'stars',
      life: [1.1, 1.5],
      speed: [210, 400],
      gravity: [0, 55],
      drag: 2.1,
      trail: { layer: 'star trails', rate: 42, inherit: 0.02 },
      subEmitters: [{ layer: 'crackle', count: 7, chance: 0.6 }],
      look: { ...byShell, texture: 'glow', size: 20, scale: ease(1, 0.6, 'in') },
    },
    {
      name: 'heart',
      life: [0.7, 1.3],
      speed: [30, 180],
      gravity: [0, 45],
      drag: 2.1,
      look: { texture: 'soft', size: 3.5, stretch: 0.08, color: '#ffeccb', alpha: swell(0.9, 0.15, 0.5), blend: 'add' },
    },
    {
      name: 'crackle',
      life: [0.25, 0.7],
      speed: [20, 120],
      gravity: [0, 50],
      drag: 4,
      look: {
        texture: 'sparkle',
        size: 13,
        sizeFactor: [0.5, 1.2],
        color: '#ffe9bd',
        alpha: through(1, 0.1, 1, 0.1, 0.8, 0),
        blend: 'add',
      },
    },
  ],
});
