import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** A clockwise swing around the origin, facing right. */
export const swordSlash: Effect = /* @__PURE__ */ gamePreset('Sword slash', [288, 180], () => [
  {
    name: 'wake',
    emit: { burst: 1 },
    life: 0.27,
    look: {
      texture: 'slash',
      size: [150, 130],
      rotation: -45,
      spin: 400,
      scale: ease(0.82, 1.06, 'out'),
      color: '#2878ff',
      alpha: swell(1, 0.08, 0.4),
    },
  },
  {
    name: 'blade',
    emit: { burst: 1 },
    life: 0.22,
    look: {
      texture: 'slash',
      size: [140, 120],
      rotation: -45,
      spin: 420,
      scale: ease(0.8, 1.05, 'out'),
      color: through('#f0fbff', '#b4ecff', '#40a8ff'),
      alpha: swell(1, 0.1, 0.5),
    },
  },
  {
    name: 'glints',
    emit: { shape: { type: 'ring', radius: [54, 66], arc: [-45, 65] }, rate: 110, delay: 0.04, duration: 0.1 },
    life: [0.16, 0.32],
    aim: 'outward',
    angle: [35, 75],
    speed: [90, 260],
    drag: 7,
    look: {
      texture: 'shard',
      size: [9, 4],
      stretch: 0.04,
      scale: ease(1, 0, 'in'),
      color: through('#b0ecff', '#3a98ff'),
    },
  },
]);
