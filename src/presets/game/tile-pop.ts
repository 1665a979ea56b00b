import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** A tile of about 40 px breaks. It is white and grey, so that a tint sets its colour. */
export const tilePop: Effect = /* @__PURE__ */ gamePreset('Tile pop', [256, 160], () => [
  {
    name: 'ring and shade',
    // One of each picture. The shade sets off the white on light ground.
    emit: { burst: 2 },
    life: 0.26,
    look: {
      texture: ['soft', 'halo'],
      pick: 'ordered',
      size: 92,
      scale: ease(0.55, 1, 'out'),
      color: '#6c6874',
      alpha: ease(0.9, 0),
    },
  },
  {
    name: 'crumbs',
    emit: { shape: { type: 'rect', size: 30 }, burst: 10 },
    life: [0.3, 0.55],
    aim: 'outward',
    angle: [-20, 20],
    speed: [140, 320],
    gravity: [0, 300],
    drag: 4,
    look: {
      texture: 'circle',
      size: 5,
      sizeFactor: [0.5, 1.2],
      scale: ease(1, 0, 'in'),
      palette: ['#a8acb4', '#787c84'],
    },
  },
  {
    name: 'pieces',
    emit: { shape: { type: 'fan', rays: 9, radius: 12 }, burst: 9 },
    life: [0.45, 0.65],
    speed: [90, 190],
    velocityY: [-150, -70],
    gravity: [0, 620],
    drag: 1.6,
    look: {
      texture: 'shard',
      size: 25,
      sizeFactor: [0.6, 1.15],
      scale: through(1, 1, 0.85, 0.55, 0),
      rotation: [0, 360],
      spin: [-420, 420],
      color: through('#f0f0f0', '#b0b4bc', '#a0a4ac'),
    },
  },
  {
    name: 'flash',
    emit: { burst: 1 },
    life: 0.12,
    look: { texture: 'soft', size: 52, scale: ease(0.8, 1.1), color: '#f8f8f8', alpha: ease(1, 0) },
  },
]);
