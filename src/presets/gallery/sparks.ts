import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const TORCH = [250, 270];
const floor = { bottom: 'bounce', margin: [0, 0, 0, -70], restitution: 0.55 };
const hot = { texture: 'streak', color: through('#fff6d8', '#ffc44d', '#ff8a1e', '#e8400c'), blend: 'add' };

export const sparks: Effect = parseEffect({
  version: 1,
  name: 'Sparks',
  origin: TORCH,
  layers: [
    {
      name: 'glare',
      emit: { position: TORCH, rate: 24, prewarm: 0.2 },
      life: [0.06, 0.16],
      look: {
        texture: 'glow',
        size: 260,
        sizeFactor: [0.5, 1.1],
        color: '#ff9a40',
        alpha: swell(0.35, 0.3),
        blend: 'add',
      },
    },
    {
      name: 'sparks',
      emit: { position: TORCH, rate: 380, bursts: [{ count: 70, interval: 0.7 }], prewarm: 2 },
      life: [0.6, 2.2],
      speed: [200, 700],
      angle: [-62, 8],
      gravity: [0, 820],
      drag: 0.9,
      edges: floor,
      subEmitters: [
        { on: 'death', layer: 'splinters', count: 7, chance: 0.2, inherit: 0.4 },
        { on: 'impact', layer: 'floor glow', count: 1, chance: 0.3 },
      ],
      look: { ...hot, size: [4, 2.8], sizeFactor: [0.5, 1.2], stretch: 0.065, alpha: swell(1, 0.04, 0.75) },
    },
    {
      name: 'spray',
      emit: { position: TORCH, rate: 220, prewarm: 1 },
      life: [0.15, 0.7],
      speed: [60, 380],
      gravity: [0, 600],
      drag: 2,
      edges: floor,
      look: { ...hot, size: [3, 1.6], stretch: 0.045, alpha: ease(1, 0, 'in') },
    },
    {
      name: 'splinters',
      life: [0.12, 0.3],
      speed: [80, 220],
      drag: 5,
      edges: floor,
      look: { ...hot, size: [2, 1.5], stretch: 0.06, alpha: ease(1, 0, 'in') },
    },
    {
      name: 'floor glow',
      life: [0.25, 0.5],
      look: { texture: 'glow', size: [90, 16], color: '#ff7a1e', alpha: ease(0.4, 0, 'out'), blend: 'add' },
    },
    {
      name: 'arc',
      emit: { position: TORCH, rate: 40, prewarm: 0.2 },
      life: [0.04, 0.1],
      look: {
        texture: 'sparkle',
        size: 110,
        sizeFactor: [0.4, 1.2],
        rotation: [0, 90],
        color: '#cfe4ff',
        alpha: 0.8,
        blend: 'add',
      },
    },
  ],
});
