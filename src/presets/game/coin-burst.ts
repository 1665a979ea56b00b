import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** Coins leap from a chest or a block, and fall back past it. */
export const coinBurst: Effect = /* @__PURE__ */ gamePreset('Coin burst', [400, 250], () => [
  {
    name: 'glow',
    emit: { burst: 1 },
    life: 0.35,
    look: { texture: 'glow', size: 150, scale: ease(0.6, 1, 'out'), color: '#ffb820', alpha: ease(1, 0) },
  },
  {
    name: 'coins',
    emit: { shape: { type: 'line', length: 14 }, burst: 6, rate: 55, duration: 0.15 },
    life: [0.8, 1],
    speed: [260, 430],
    angle: [240, 300],
    gravity: [0, 880],
    trail: { layer: 'glints', rate: 5 },
    look: {
      texture: 'coin',
      flipbook: { frames: 12, rate: 34, randomStart: true },
      size: 23,
      sizeFactor: [0.85, 1.1],
      scale: swell(1, 0.08, 0.8),
      rotation: [-20, 20],
      color: '#ffd52e',
    },
  },
  {
    name: 'glints',
    life: [0.2, 0.36],
    speed: [10, 50],
    look: {
      texture: 'sparkle',
      size: 19,
      sizeFactor: [0.5, 1.2],
      scale: swell(1, 0.3),
      color: through('#ffe880', '#ffa010'),
    },
  },
]);
