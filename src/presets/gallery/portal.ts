import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const CENTRE = [400, 300];
const rim = (inner: number, outer: number, rate: number): object => ({
  position: CENTRE,
  shape: { type: 'ring', radius: [inner, outer] },
  rate,
  prewarm: 2.5,
});

export const portal: Effect = parseEffect({
  version: 1,
  name: 'Portal',
  origin: CENTRE,
  layers: [
    {
      name: 'depths',
      emit: rim(140, 175, 28),
      life: [1.8, 2.5],
      orbit: { speed: [70, 110], endRadius: [20, 50] },
      look: {
        texture: 'smoke',
        size: [190, 80],
        scale: ease(1, 0.3),
        align: 'velocity',
        color: through('#1f9dff', '#5a3dff', '#a01fd0'),
        alpha: swell(0.42, 0.2, 0.4),
        blend: 'add',
      },
    },
    {
      name: 'inflow',
      emit: rim(175, 192, 420),
      life: [1.4, 2.4],
      orbit: { speed: [90, 170], endRadius: [4, 30] },
      look: {
        texture: 'streak',
        size: [3, 1.7],
        sizeFactor: [0.6, 1.2],
        stretch: 0.08,
        color: through('#5fe0ff', '#6a7dff', '#e060ff'),
        alpha: swell(0.7, 0.15, 0.5),
        blend: 'add',
      },
    },
    {
      name: 'glow',
      emit: rim(192, 198, 80),
      life: [0.6, 1],
      orbit: { speed: 120 },
      look: {
        texture: 'soft',
        size: [150, 64],
        align: 'velocity',
        color: '#1478ff',
        alpha: swell(0.22, 0.4),
        blend: 'add',
      },
    },
    {
      name: 'rim',
      emit: rim(187, 203, 1100),
      life: [0.3, 0.8],
      orbit: { speed: [150, 260] },
      turbulence: { strength: 18, size: 60, frequency: 0.8 },
      look: {
        texture: 'soft',
        size: [8, 3],
        stretch: 0.05,
        palette: ['#2fd0ff', '#3f8cff', '#8ff5ff'],
        alpha: swell(0.7, 0.3),
        blend: 'add',
      },
    },
    {
      name: 'sparks',
      emit: rim(196, 203, 600),
      life: [0.3, 1],
      aim: 'outward',
      angle: [68, 88],
      speed: [160, 500],
      drag: 1.8,
      look: {
        texture: 'streak',
        size: [3, 2.4],
        sizeFactor: [0.5, 1.2],
        stretch: 0.06,
        color: through('#b8f8ff', '#2fb0ff', '#7a4dff'),
        alpha: ease(1, 0, 'in'),
        blend: 'add',
      },
    },
    {
      name: 'eye',
      emit: { position: CENTRE, rate: 2, prewarm: 1.5 },
      life: 1.5,
      look: {
        texture: 'glow',
        size: 240,
        scale: ease(1.2, 0.6),
        color: '#d078ff',
        alpha: swell(0.75, 0.5),
        blend: 'add',
      },
    },
  ],
});
