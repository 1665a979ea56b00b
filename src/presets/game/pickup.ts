import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** It is white and silver, so that a tint sets its colour. */
export const pickup: Effect = /* @__PURE__ */ gamePreset('Pickup', [224, 140], () => [
  {
    name: 'ring and shade',
    // One of each picture. The shade sets off the white on light ground.
    emit: { burst: 2 },
    life: 0.32,
    look: {
      texture: ['soft', 'ring'],
      pick: 'ordered',
      size: 76,
      scale: through(0.45, 0.8, 0.94, 1),
      color: '#6c6874',
      alpha: ease(1, 0, 'in'),
    },
  },
  {
    name: 'rays',
    emit: { shape: { type: 'fan', rays: 8, radius: 12 }, burst: 8 },
    life: 0.34,
    speed: 300,
    drag: 7,
    look: {
      texture: 'shard',
      size: [19, 7],
      align: 'launch',
      scale: ease(1, 0, 'in'),
      color: through('#f0f0f4', '#a8a8b4', '#84808c'),
    },
  },
  {
    name: 'stars',
    emit: { shape: { type: 'fan', rays: 7, radius: 8 }, burst: 7 },
    life: [0.45, 0.7],
    speed: [90, 220],
    gravity: [0, -130],
    drag: 5,
    look: {
      texture: 'star',
      size: 17,
      sizeFactor: [0.55, 1.15],
      scale: through(0.3, 1, 0.9, 0.6, 0),
      rotation: [0, 72],
      spin: [-200, 200],
      color: through('#f8f8f8', '#b0acb8', '#9894a0', '#9894a0'),
    },
  },
  {
    name: 'glint',
    emit: { burst: 1 },
    life: 0.28,
    look: { texture: 'sparkle', size: 84, scale: through(0.5, 1, 0.55, 0), spin: 160, color: '#f8f8f8' },
  },
]);
