import type { Effect } from '../../effect/schema/document.ts';
import { ease, through } from '../curves.ts';
import { gamePreset } from './game-preset.ts';

/** For a landing or a step. The origin is on level ground. */
export const dustPuff: Effect = /* @__PURE__ */ gamePreset('Dust puff', [176, 110], () => [
  ...[-1, 1].map((side) => ({
    name: side < 0 ? 'dust to the left' : 'dust to the right',
    emit: { position: [4 * side, -6], burst: 5 },
    life: [0.35, 0.6],
    speed: [40, 260],
    angle: [270 + 76 * side, 270 + 90 * side],
    gravity: [0, -45],
    drag: 6,
    look: {
      texture: 'puff',
      flipbook: { frames: 16 },
      size: 29,
      sizeFactor: [0.55, 1.15],
      scale: through(0.4, 0.9, 1, 1.05),
      rotation: [-40, 40],
      spin: [30 * side, 120 * side],
      color: through('#f4e0b8', '#dcc4a0'),
      palette: ['#ffffff', '#e8dcd0'],
      alpha: ease(1, 0.5, 'in'),
    },
  })),
  {
    name: 'grit',
    emit: { shape: { type: 'line', length: 14 }, burst: 7 },
    life: [0.25, 0.4],
    speed: [110, 200],
    angle: [215, 325],
    gravity: [0, 640],
    look: {
      texture: 'shard',
      size: 4.5,
      sizeFactor: [0.6, 1.2],
      scale: ease(1, 0.3, 'in'),
      rotation: [0, 360],
      spin: [-500, 500],
      color: '#b89468',
    },
  },
]);
