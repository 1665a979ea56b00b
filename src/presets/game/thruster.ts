import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** The origin is the nozzle of a ship that faces right. The flame stays on it, and the rest is left behind. */
export const thruster: Effect = /* @__PURE__ */ gamePreset('Thruster', [272, 170], () => [
  {
    name: 'smoke',
    emit: { position: [-46, 0], rate: 28 },
    life: [0.4, 0.65],
    speed: [130, 200],
    angle: [173, 187],
    drag: 1.8,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 26,
      sizeFactor: [0.7, 1.1],
      scale: ease(0.4, 1.2, 'out'),
      rotation: [0, 360],
      color: through('#e07840', '#8c8498', '#8488a0'),
      alpha: swell(0.4, 0.2, 0.4),
    },
  },
  {
    name: 'sparks',
    emit: { position: [-8, 0], rate: 16 },
    life: [0.2, 0.45],
    speed: [200, 340],
    angle: [164, 196],
    drag: 2,
    look: {
      texture: 'streak',
      size: [5, 2.6],
      stretch: 0.02,
      scale: ease(1, 0.3, 'in'),
      color: through('#ffd860', '#ff6010'),
    },
  },
  {
    name: 'flame',
    emit: { position: [-14, 0], rate: 70, space: 'emitter' },
    life: [0.14, 0.22],
    speed: [220, 290],
    angle: [177, 183],
    look: {
      texture: 'streak',
      size: [34, 22],
      scale: through(0.9, 0.95, 0.55, 0.15),
      color: through('#ffc030', '#ff8414', '#f03c14'),
      alpha: ease(0.9, 0, 'in'),
    },
  },
  {
    name: 'core',
    emit: { position: [-12, 0], rate: 50, space: 'emitter' },
    life: [0.08, 0.12],
    speed: [120, 180],
    angle: 180,
    look: {
      texture: 'streak',
      size: [26, 12],
      scale: ease(1, 0.5),
      color: through('#fffbe8', '#ffe880'),
      alpha: ease(1, 0, 'in'),
    },
  },
]);
