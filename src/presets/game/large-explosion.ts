import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** For a barrel, a vehicle or a boss. */
export const largeExplosion: Effect = /* @__PURE__ */ gamePreset('Large explosion', [640, 400], () => [
  {
    name: 'smoke',
    emit: { shape: { type: 'fan', rays: 18, radius: 8 }, burst: 18, delay: 0.06 },
    life: [0.9, 1.5],
    speed: [10, 440],
    gravity: [0, -100],
    drag: 4.6,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 118,
      sizeFactor: [0.6, 1.2],
      scale: through(0.4, 0.9, 1, 1.05, 1.1),
      rotation: [-60, 60],
      spin: [-30, 30],
      color: through('#f0601c', '#80403c', '#585064', '#585870', '#686880'),
      palette: ['#ffffff', '#d0d0d0'],
    },
  },
  {
    name: 'sparks',
    emit: { burst: 34 },
    life: [0.45, 1.1],
    speed: [420, 900],
    gravity: [0, 160],
    drag: 3.8,
    look: {
      texture: 'streak',
      size: [10, 6],
      sizeFactor: [0.5, 1.2],
      stretch: 0.05,
      scale: ease(1, 0.2, 'in'),
      color: through('#ffe880', '#ff9c18', '#f04a10'),
    },
  },
  {
    name: 'fire',
    emit: { shape: { type: 'circle', radius: 18 }, burst: 14, rate: 60, duration: 0.16 },
    life: [0.45, 0.9],
    aim: 'outward',
    angle: 0,
    speed: [50, 430],
    gravity: [0, -120],
    drag: 6,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 104,
      sizeFactor: [0.6, 1.15],
      scale: through(0.45, 0.95, 1, 0.95),
      rotation: [0, 360],
      spin: [-50, 50],
      palette: ['#ffffff', '#ffd8b8'],
      color: through('#ffe890', '#ffb028', '#ff7c14', '#e84810', '#a02818'),
    },
  },
  {
    name: 'heat and shockwave',
    // One of each picture, in one draw call.
    emit: { burst: 2 },
    life: 0.55,
    look: {
      texture: ['glow', 'halo'],
      pick: 'ordered',
      size: 390,
      scale: through(0.3, 0.75, 0.9, 0.97, 1),
      color: through('#ffb870', '#ff6818'),
      alpha: through(1, 0.65, 0.25, 0.06, 0),
      blend: 'add',
    },
  },
]);
