import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** The origin is the middle of a figure about 60 px tall. */
export const heal: Effect = /* @__PURE__ */ gamePreset('Heal', [288, 180], () => [
  {
    name: 'aura',
    emit: { burst: 1 },
    life: 1,
    look: {
      texture: 'soft',
      size: [100, 124],
      scale: ease(0.7, 1, 'out'),
      color: '#20d878',
      alpha: swell(0.35, 0.2, 0.35),
    },
  },
  {
    name: 'rings',
    emit: { position: [0, 32], bursts: [{ count: 1, interval: 0.17, times: 3 }] },
    life: 0.7,
    speed: 90,
    angle: 270,
    look: {
      texture: 'ring',
      size: [84, 24],
      scale: through(0.5, 1, 0.95, 0.7),
      color: through('#50f098', '#10b068'),
      alpha: swell(0.9, 0.15, 0.3),
    },
  },
  {
    name: 'motes',
    emit: { position: [0, 16], shape: { type: 'rect', size: [70, 40] }, rate: 36, duration: 0.55 },
    life: [0.4, 0.7],
    speed: [50, 120],
    angle: 270,
    look: {
      texture: 'sparkle',
      size: 22,
      sizeFactor: [0.5, 1.2],
      scale: swell(1, 0.25),
      color: through('#d0ff80', '#20c050'),
    },
  },
  {
    name: 'hearts',
    emit: { position: [0, 8], shape: { type: 'rect', size: [72, 36] }, burst: 1, rate: 10, duration: 0.5 },
    life: [0.6, 0.8],
    speed: [55, 85],
    angle: [258, 282],
    look: {
      texture: 'heart',
      size: 17,
      sizeFactor: [0.7, 1.15],
      scale: swell(1, 0.2, 0.65),
      rotation: [-14, 14],
      color: through('#8cffa0', '#2ce080'),
    },
  },
]);
