import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** The origin is on the surface of level water. */
export const splash: Effect = /* @__PURE__ */ gamePreset('Splash', [256, 160], () => [
  {
    name: 'ripples',
    emit: { bursts: [{ count: 1, interval: 0.2, times: 2 }] },
    life: 0.65,
    look: {
      texture: 'ring',
      size: [140, 30],
      scale: ease(0.15, 1, 'out'),
      color: through('#70c8ff', '#2568e8'),
      alpha: ease(1, 0, 'in'),
    },
  },
  {
    name: 'crown',
    emit: { shape: { type: 'fan', rays: 9, radius: 8 }, burst: 9 },
    life: [0.3, 0.42],
    speed: [170, 320],
    angle: [232, 308],
    gravity: [0, 900],
    look: {
      texture: 'streak',
      size: [12, 11],
      stretch: 0.13,
      scale: ease(1, 0.1, 'in'),
      palette: ['#2c94f4', '#54b8ff'],
    },
  },
  {
    name: 'drops',
    emit: { shape: { type: 'line', length: 16 }, burst: 14, rate: 60, duration: 0.12 },
    life: [0.42, 0.62],
    speed: [200, 370],
    angle: [246, 294],
    gravity: [0, 950],
    look: {
      texture: 'circle',
      size: 6,
      sizeFactor: [0.5, 1.2],
      stretch: 0.014,
      scale: ease(1, 0.2, 'in'),
      palette: ['#b4e8ff', '#5cc0ff', '#2c94f4'],
    },
  },
  {
    name: 'foam',
    emit: { position: [0, -3], shape: { type: 'line', length: 26 }, burst: 6 },
    life: [0.3, 0.48],
    aim: 'outward',
    angle: 0,
    speed: [10, 110],
    drag: 5,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: [28, 18],
      sizeFactor: [0.7, 1.1],
      scale: ease(0.6, 1.1, 'out'),
      color: '#b0e8ff',
    },
  },
]);
