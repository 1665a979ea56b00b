import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** Sprays to the right. It is white and steel, so that a tint sets its colour. */
export const hitSparks: Effect = /* @__PURE__ */ gamePreset('Hit sparks', [240, 150], () => [
  {
    name: 'ring and shade',
    // One of each picture. The shade sets off the white on light ground.
    emit: { burst: 2 },
    life: 0.24,
    look: {
      texture: ['soft', 'ring'],
      pick: 'ordered',
      size: [54, 70],
      scale: ease(0.55, 1, 'out'),
      color: '#686470',
      alpha: ease(1, 0, 'in'),
    },
  },
  {
    name: 'sparks',
    emit: { burst: 14 },
    life: [0.2, 0.42],
    speed: [180, 720],
    angle: [-42, 42],
    gravity: [0, 200],
    drag: 7,
    look: {
      texture: 'shard',
      size: [11, 8],
      sizeFactor: [0.6, 1.2],
      stretch: 0.04,
      scale: ease(1, 0, 'in'),
      color: through('#f0f0f4', '#bcb8c4', '#b0acb8'),
    },
  },
  {
    name: 'spikes',
    emit: { shape: { type: 'fan', rays: 7, radius: 12 }, burst: 7 },
    life: [0.1, 0.16],
    speed: [60, 220],
    drag: 8,
    look: {
      texture: 'shard',
      size: [32, 10],
      sizeFactor: [0.6, 1.25],
      align: 'launch',
      scale: ease(1, 0, 'in'),
      color: through('#f0f0f4', '#a8a8b4'),
    },
  },
  {
    name: 'flash',
    emit: { burst: 1 },
    life: 0.12,
    look: { texture: 'sparkle', size: 78, rotation: [-25, 25], scale: ease(1, 0.2, 'in'), color: '#f8f8f8' },
  },
]);
