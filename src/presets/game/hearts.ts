import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** For a like, a tamed animal or an extra life. */
export const hearts: Effect = /* @__PURE__ */ gamePreset('Hearts', [256, 160], () => [
  {
    name: 'ring',
    emit: { burst: 1 },
    life: 0.36,
    look: { texture: 'halo', size: 92, scale: ease(0.2, 1, 'out'), color: '#ff5c9c', alpha: ease(1, 0, 'in') },
  },
  {
    name: 'dots',
    emit: { shape: { type: 'fan', rays: 12, radius: 18 }, burst: 12, delay: 0.05 },
    life: [0.35, 0.5],
    speed: [170, 250],
    drag: 6,
    look: { texture: 'circle', size: 5, scale: ease(1, 0, 'in'), palette: ['#ffb428', '#ff6ca8', '#b070ff'] },
  },
  {
    name: 'small hearts',
    emit: { shape: { type: 'fan', rays: 7, radius: 10 }, burst: 7, delay: 0.04 },
    life: [0.7, 1],
    speed: [140, 210],
    angle: [160, 380],
    gravity: [0, -90],
    drag: 4.6,
    look: {
      texture: 'heart',
      size: 17,
      sizeFactor: [0.65, 1.15],
      scale: swell(1, 0.15, 0.65),
      rotation: [-22, 22],
      sway: { distance: 3, frequency: [1, 2] },
      palette: ['#ff5c8c', '#ff8cbc', '#ff4060'],
    },
  },
  {
    name: 'heart',
    emit: { burst: 1 },
    life: 0.75,
    gravity: [0, -50],
    look: { texture: 'heart', size: 40, scale: through(0.2, 1.2, 0.92, 1.05, 1, 0.95, 0.75, 0), color: '#ff3c6c' },
  },
]);
