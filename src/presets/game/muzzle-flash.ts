import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** The origin is the tip of a barrel that points right. */
export const muzzleFlash: Effect = /* @__PURE__ */ gamePreset('Muzzle flash', [208, 130], () => [
  {
    name: 'smoke',
    emit: { position: [8, 0], burst: 4, delay: 0.03 },
    life: [0.3, 0.48],
    speed: [40, 380],
    angle: [-12, 12],
    gravity: [0, -110],
    drag: 7,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 26,
      sizeFactor: [0.6, 1.1],
      scale: ease(0.4, 1.2, 'out'),
      rotation: [0, 360],
      color: '#a6a4b0',
      alpha: swell(0.6, 0.2, 0.4),
    },
  },
  {
    name: 'sparks',
    emit: { burst: 6 },
    life: [0.12, 0.26],
    speed: [350, 800],
    angle: [-20, 20],
    drag: 7,
    look: {
      texture: 'streak',
      size: [5, 2.4],
      stretch: 0.03,
      scale: ease(1, 0.3, 'in'),
      color: through('#ffd84a', '#ff6a10'),
    },
  },
  {
    name: 'flame',
    emit: { position: [36, 0], burst: 2 },
    life: 0.1,
    speed: [20, 90],
    angle: 0,
    look: {
      texture: 'flame',
      size: [38, 84],
      rotation: 90,
      scale: through(0.95, 1.05, 0.95, 0.7),
      color: through('#ffb820', '#ff8c10', '#f85008'),
      alpha: ease(1, 0.2, 'in'),
    },
  },
  {
    name: 'flash',
    emit: { position: [12, 0], burst: 2 },
    life: 0.1,
    look: {
      texture: 'sparkle',
      size: [92, 66],
      scale: ease(1, 0.3, 'in'),
      color: through('#fff4b0', '#ffd040', '#ff9018'),
    },
  },
]);
