import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** Lightning that crackles around the origin. */
export const zap: Effect = /* @__PURE__ */ gamePreset('Zap', [240, 150], () => [
  {
    name: 'glow',
    emit: { burst: 1 },
    life: 0.42,
    look: { texture: 'glow', size: 150, color: '#6a4cff', alpha: through(0.9, 0.5, 0.85, 0.35, 0.5, 0) },
  },
  {
    name: 'bolts',
    // The fan goes round more than twice, so that each bolt strikes far from the last.
    emit: { shape: { type: 'fan', rays: 7, radius: 27 }, burst: 3, rate: 44, duration: 0.28 },
    life: [0.07, 0.12],
    angle: [20, 946],
    speed: 30,
    look: {
      texture: 'bolt',
      size: [62, 42],
      sizeFactor: [0.85, 1.15],
      align: 'launch',
      rotation: [-10, 10],
      color: through('#b0ecff', '#38a0ff', '#6a4cff'),
    },
  },
  {
    name: 'sparks',
    emit: { burst: 6, rate: 30, duration: 0.25 },
    life: [0.15, 0.3],
    speed: [160, 420],
    drag: 6,
    look: {
      texture: 'streak',
      size: [4, 2.2],
      stretch: 0.025,
      scale: ease(1, 0.2, 'in'),
      color: through('#9ce8ff', '#5a5cff'),
    },
  },
  {
    name: 'core',
    emit: { burst: 1, rate: 20, duration: 0.28 },
    life: 0.09,
    look: {
      texture: 'sparkle',
      size: 56,
      sizeFactor: [0.7, 1.2],
      rotation: [0, 90],
      scale: ease(1, 0.5),
      color: '#e4f8ff',
    },
  },
]);
