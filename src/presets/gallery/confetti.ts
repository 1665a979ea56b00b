import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const COLORS = ['#ff4d79', '#ffc53d', '#2fd6a7', '#3aa9ff', '#a56bff', '#ff8a3d'];
const PERIOD = { duration: 0.12, loop: true, pause: 3.9 };

/** An unseen charge, which throws every kind of piece on its way. */
function cannon(name: string, x: number, angle: number): object {
  return {
    name,
    visible: false,
    emit: { ...PERIOD, position: [x, 610], rate: 250 },
    life: 0.05,
    speed: [600, 1750],
    angle: [angle - 15, angle + 15],
    subEmitters: [
      { on: 'birth', layer: 'paper', count: 7, inherit: 1 },
      { on: 'birth', layer: 'sequins', count: 3, inherit: 1 },
      { on: 'birth', layer: 'streamers', count: 1, chance: 0.25, inherit: 1 },
    ],
  };
}

const fluttering = {
  life: [3.5, 5],
  speed: [0, 260],
  gravity: [0, 270],
  drag: 2.5,
  turbulence: { strength: 28, size: 150 },
};
const piece = {
  palette: COLORS,
  sizeFactor: [0.6, 1.2],
  rotation: [0, 360],
  spin: [-260, 260],
  tumble: [0.8, 2.4],
  sway: { distance: 9, frequency: [0.4, 1] },
  alpha: swell(1, 0.01, 0.85),
};

export const confetti: Effect = parseEffect({
  version: 1,
  name: 'Confetti',
  origin: [400, 610],
  layers: [
    cannon('left cannon', 60, 297),
    cannon('right cannon', 740, 243),
    {
      name: 'ribbons',
      life: 0.55,
      look: { texture: 'circle', size: 4, scale: ease(1, 0.3, 'in'), palette: COLORS, paletteBy: 'burst' },
    },
    {
      name: 'streamers',
      visible: false,
      ...fluttering,
      life: [2.5, 3.5],
      weave: { offset: through(0, 6, 8, 6, 0, -6, -8, -6, 0), length: 36 },
      trail: { layer: 'ribbons', rate: 300 },
    },
    { name: 'sequins', ...fluttering, look: { ...piece, texture: 'circle', size: 8 } },
    { name: 'paper', ...fluttering, look: { ...piece, size: [9, 14] } },
  ],
});
