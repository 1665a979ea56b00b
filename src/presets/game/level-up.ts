import type { Effect } from '../../effect/schema/document.ts';
import { swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** The origin is the middle of a figure about 60 px tall. */
export const levelUp: Effect = /* @__PURE__ */ gamePreset('Level up', [400, 250], () => [
  {
    name: 'rays',
    emit: { shape: { type: 'fan', rays: 14, radius: 44 }, burst: 14 },
    life: [0.55, 0.8],
    speed: [70, 150],
    drag: 3,
    look: {
      texture: 'streak',
      size: [90, 14],
      sizeFactor: [0.7, 1.1],
      align: 'launch',
      rotation: 180,
      scale: through(0.8, 1, 0.9, 0.6),
      color: through('#ffc838', '#ff8810'),
      alpha: swell(0.9, 0.1, 0.25),
    },
  },
  {
    name: 'rings',
    emit: { position: [0, 34], bursts: [{ count: 1, interval: 0.15, times: 3 }] },
    life: 0.75,
    speed: 150,
    angle: 270,
    drag: 0.8,
    look: {
      texture: 'ring',
      size: [124, 34],
      scale: through(0.3, 1, 0.9, 0.6),
      color: through('#ffe060', '#ffa010', '#ff7010'),
      alpha: swell(1, 0.1, 0.45),
    },
  },
  {
    name: 'streaks',
    emit: { position: [0, 26], shape: { type: 'rect', size: [90, 24] }, rate: 44, duration: 0.7 },
    life: [0.35, 0.55],
    speed: [150, 290],
    angle: 270,
    look: {
      texture: 'streak',
      size: [8, 3],
      stretch: 0.1,
      color: through('#ffe070', '#ff9010'),
      alpha: swell(1, 0.15, 0.5),
    },
  },
  {
    name: 'stars',
    emit: { shape: { type: 'fan', rays: 12, radius: 10 }, burst: 12, delay: 0.06 },
    life: [0.85, 1.25],
    speed: [220, 400],
    velocityY: -70,
    gravity: [0, 130],
    drag: 3.8,
    look: {
      texture: 'star',
      size: 22,
      sizeFactor: [0.55, 1.15],
      scale: swell(1, 0.12, 0.6),
      rotation: [0, 72],
      spin: [-220, 220],
      palette: ['#ffc820', '#ffa414', '#ffd440'],
    },
  },
]);
