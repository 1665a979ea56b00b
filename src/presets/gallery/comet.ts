import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const HEAD = [590, 190];
/** Degrees: the way that everything streams. */
const BEHIND = 150;

/** One strip that streams from the head. Its tiles flow along with it. */
function plume(name: string, turn: number, speed: number, sway: number, look: object): object {
  return {
    name,
    emit: { position: HEAD, rate: 40, prewarm: 2 },
    life: 620 / speed,
    angle: BEHIND + turn,
    speed,
    turbulence: { strength: sway, size: 220, frequency: 0.5 },
    look: { texture: 'wisps', blend: 'add', ribbon: { tile: 420, caps: 'round' }, ...look },
  };
}

export const comet: Effect = parseEffect({
  version: 1,
  name: 'Comet',
  origin: HEAD,
  layers: [
    {
      name: 'stars',
      emit: { position: [400, 300], shape: { type: 'rect', size: [900, 700] }, count: 170 },
      life: [2, 4],
      angle: BEHIND,
      speed: [10, 70],
      look: {
        texture: 'soft',
        size: 3.4,
        sizeFactor: [0.5, 1.2],
        stretch: 0.08,
        palette: ['#ffffff', '#a8c8ff', '#ffe0c0'],
        alpha: swell(0.8, 0.3, 0.7),
        blend: 'add',
      },
    },
    plume('dust tail', -7, 330, 40, {
      size: 250,
      scale: ease(0.2, 1, 'out'),
      color: through('#ffd9a0', '#e0609a', '#6a30d0'),
      alpha: through(0.7, 0.5, 0.25, 0),
    }),
    plume('gas tail', 1, 480, 50, {
      size: 150,
      scale: ease(0.36, 1, 'out'),
      color: through('#80f0ff', '#2a90ff', '#3040ff'),
      alpha: through(1, 0.8, 0.4, 0),
    }),
    plume('core', 0, 620, 40, {
      texture: 'beam',
      size: 96,
      scale: ease(1, 0.2),
      color: through('#ffffff', '#70d8ff', '#3a70ff'),
      alpha: ease(1, 0, 'out'),
    }),
    {
      name: 'embers',
      emit: { position: HEAD, shape: { type: 'circle', radius: 14 }, rate: 34, prewarm: 2 },
      life: [0.7, 1.6],
      angle: [BEHIND - 60, BEHIND + 60],
      speed: [60, 190],
      gravity: [-330, 190],
      turbulence: { strength: 40, size: 120, frequency: 0.5 },
      look: {
        texture: 'beam',
        size: 9,
        sizeFactor: [0.5, 1.3],
        palette: ['#ffe2a8', '#9fe8ff', '#ff9ad0'],
        alpha: swell(0.9, 0.1, 0.4),
        blend: 'add',
        ribbon: { mode: 'particle', length: 0.35, width: ease(1, 0.2), alpha: ease(1, 0), caps: 'round' },
      },
    },
    {
      name: 'coma',
      emit: { position: HEAD, rate: 10, space: 'emitter', prewarm: 1 },
      life: 0.4,
      look: {
        texture: 'glow',
        size: 150,
        sizeFactor: [0.85, 1.15],
        color: '#78c8ff',
        alpha: swell(0.55, 0.5),
        blend: 'add',
      },
    },
  ],
});
