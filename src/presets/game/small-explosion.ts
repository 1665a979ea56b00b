import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** For a shot that lands, or a small enemy. */
export const smallExplosion: Effect = /* @__PURE__ */ gamePreset('Small explosion', [288, 180], () => [
  {
    name: 'smoke',
    emit: { shape: { type: 'fan', rays: 7, radius: 4 }, burst: 7, delay: 0.04 },
    life: [0.55, 0.85],
    speed: [20, 210],
    gravity: [0, -110],
    drag: 6,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 54,
      sizeFactor: [0.7, 1.15],
      scale: through(0.4, 0.9, 1, 1.05),
      rotation: [-60, 60],
      spin: [-50, 50],
      color: through('#e0481c', '#6c4a50', '#5c586c', '#686880'),
    },
  },
  {
    name: 'sparks',
    emit: { shape: { type: 'fan', rays: 12 }, burst: 12 },
    life: [0.25, 0.5],
    speed: [240, 500],
    velocityX: [-70, 70],
    gravity: [0, 220],
    drag: 5,
    look: {
      texture: 'streak',
      size: [7, 3.6],
      stretch: 0.035,
      scale: ease(1, 0.2, 'in'),
      color: through('#ffe070', '#ff9418', '#f04a10'),
    },
  },
  {
    name: 'fire',
    emit: { shape: { type: 'circle', radius: 7 }, burst: 8 },
    life: [0.24, 0.5],
    aim: 'outward',
    angle: 0,
    speed: [40, 200],
    gravity: [0, -90],
    drag: 8,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 48,
      sizeFactor: [0.7, 1.1],
      scale: through(0.5, 0.95, 1, 0.9),
      rotation: [0, 360],
      color: through('#ffc858', '#ffa424', '#ff7c14', '#e84410'),
    },
  },
  {
    name: 'heat',
    emit: { burst: 1 },
    life: 0.36,
    look: { texture: 'glow', size: 150, color: through('#ff9850', '#ff6818'), alpha: ease(1, 0), blend: 'add' },
  },
]);
