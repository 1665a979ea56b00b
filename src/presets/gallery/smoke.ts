import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const vent = { position: [360, 550], shape: { type: 'circle', radius: 8 }, prewarm: 6 };
const rising = {
  angle: [254, 286],
  gravity: [17, -36],
  drag: 0.6,
  turbulence: { strength: 20, size: 170, frequency: 0.12 },
};

export const smoke: Effect = parseEffect({
  version: 1,
  name: 'Smoke',
  origin: vent.position,
  layers: [
    {
      name: 'haze',
      emit: { ...vent, rate: 3 },
      life: [5, 6],
      speed: [110, 160],
      ...rising,
      look: {
        texture: 'smoke',
        size: 300,
        scale: ease(0.1, 1),
        rotation: [0, 360],
        spin: [-15, 15],
        color: '#56628a',
        alpha: swell(0.35, 0.3, 0.5),
      },
    },
    {
      name: 'billows',
      emit: { ...vent, rate: 21 },
      life: [3.5, 6],
      speed: [100, 170],
      ...rising,
      look: {
        texture: 'smoke',
        size: 215,
        sizeFactor: [0.6, 1.15],
        scale: ease(0.14, 1, 'out'),
        rotation: [-40, 40],
        spin: [-14, 14],
        color: through('#fff8f0', '#d8def0', '#98a4cc', '#6a76a4'),
        palette: ['#ffffff', '#d0d4e2', '#989fba'],
        alpha: swell(0.8, 0.04, 0.25),
      },
    },
  ],
});
