import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const HEARTH = [400, 490];

export const fire: Effect = parseEffect({
  version: 1,
  name: 'Fire',
  origin: HEARTH,
  layers: [
    {
      name: 'glow',
      emit: { position: [400, 430], rate: 5, space: 'emitter', prewarm: 1 },
      life: [0.4, 0.8],
      look: {
        texture: 'glow',
        size: [480, 520],
        sizeFactor: [0.85, 1.1],
        color: '#ff4a12',
        alpha: swell(0.3, 0.4),
        blend: 'add',
      },
    },
    {
      name: 'smoke',
      emit: { position: [400, 270], shape: { type: 'circle', radius: 30 }, rate: 6, prewarm: 3 },
      life: [2, 3],
      velocityY: [-120, -80],
      turbulence: { strength: 25, size: 160 },
      look: {
        texture: 'smoke',
        size: 170,
        scale: ease(0.5, 1.3),
        rotation: [0, 360],
        spin: [-30, 30],
        color: through('#8a3c1c', '#4a4048', '#3a3c4c'),
        alpha: swell(0.25, 0.3),
      },
    },
    {
      name: 'flames',
      emit: { position: HEARTH, shape: { type: 'rect', size: [140, 14] }, rate: 78, prewarm: 1.5 },
      life: [0.6, 1.25],
      // A negative outward speed draws the flames together as they rise.
      aim: 'outward',
      angle: 0,
      speed: [-60, -10],
      velocityY: [-90, -30],
      gravity: [0, -390],
      turbulence: { strength: 38, size: 90, frequency: 1.1 },
      look: {
        texture: 'flame',
        size: [104, 180],
        sizeFactor: [0.6, 1.15],
        rotation: [-10, 10],
        scale: through(0.3, 0.85, 1, 0.7, 0.25),
        color: through('#ff5e24', '#ff5018', '#f03a0c', '#c01c08'),
        alpha: swell(0.46, 0.12, 0.55),
        blend: 'add',
      },
    },
    {
      name: 'core',
      emit: { position: HEARTH, shape: { type: 'rect', size: [90, 10] }, rate: 28, prewarm: 1 },
      life: [0.35, 0.7],
      velocityY: [-70, -20],
      gravity: [0, -300],
      look: {
        texture: 'flame',
        size: [56, 96],
        sizeFactor: [0.6, 1.1],
        rotation: [-12, 12],
        scale: through(0.5, 1, 0.6),
        color: through('#ffe0d0', '#ffb890', '#ff8a30'),
        alpha: swell(0.3, 0.25),
        blend: 'add',
      },
    },
    {
      name: 'coals',
      emit: { position: [400, 516], shape: { type: 'rect', size: [130, 10] }, rate: 24, space: 'emitter', prewarm: 1 },
      life: [0.5, 1],
      look: {
        texture: 'glow',
        size: [130, 64],
        sizeFactor: [0.5, 1.1],
        color: '#ff6a1c',
        alpha: swell(0.55, 0.5),
        blend: 'add',
      },
    },
    {
      name: 'embers',
      emit: { position: [400, 470], shape: { type: 'rect', size: [130, 40] }, rate: 50, prewarm: 3 },
      life: [1, 3],
      speed: [80, 220],
      angle: [245, 295],
      gravity: [0, -110],
      drag: 0.8,
      turbulence: { strength: 75, size: 110, frequency: 0.5 },
      look: {
        texture: 'soft',
        size: 3.6,
        sizeFactor: [0.5, 1.2],
        stretch: 0.05,
        color: through('#ffe9a8', '#ffa030', '#ff4a10'),
        alpha: through(0, 1, 1, 0.5, 1, 0.4, 0.8, 0),
        blend: 'add',
      },
    },
  ],
});
