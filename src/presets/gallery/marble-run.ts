import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { swell, through } from '../curves.ts';

function arc([x, y]: Pair, [across, down]: Pair, from: number, to: number, pieces: number): Pair[] {
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = ((from + ((to - from) * piece) / pieces) * Math.PI) / 180;
    return [x + Math.round(across * Math.cos(angle) * 10) / 10, y + Math.round(down * Math.sin(angle) * 10) / 10];
  });
}

/** A scoop, a bend that turns the stream back, a chute, and a bowl. */
const RAILS: Pair[][] = [
  [...arc([196, 14], [104, 70], 180, 108, 8), [500, 156]],
  [...arc([580, 166], [92, 60], -64, 76, 14), [420, 262]],
  [
    [196, 330],
    [206, 378],
    [420, 468],
  ],
  arc([556, 470], [142, 100], 170, -22, 22),
];
const PEGS: Pair[] = [
  [356, 300],
  [300, 290],
  [330, 344],
  [388, 350],
  [272, 338],
  [362, 392],
];
const PEG_RADIUS = 9;
const COLORS = ['#ffc861', '#6fd8ff', '#ff7fb8', '#7dffc4', '#c09bff'];

/** Obstacles are not drawn, so still particles trace them. */
function tracing(name: string, paths: Pair[][], count: number, size: number, color: string, alpha: number): object {
  return {
    name,
    emit: { shape: { type: 'polyline', paths, steps: count }, bursts: [{ count }] },
    sharedObstacles: false,
    look: { texture: 'soft', size, color, alpha, blend: 'add' },
  };
}

const spout = { position: [116, -10], shape: { type: 'line', length: 26 }, prewarm: 4 };
const pouring = {
  speed: [200, 260],
  angle: [84, 92],
  gravity: [0, 760],
  drag: 0.15,
  edges: { bottom: 'kill', margin: 20 },
};
const rings = PEGS.map((peg) => arc(peg, [PEG_RADIUS - 1, PEG_RADIUS - 1], 0, 360, 16));

export const marbleRun: Effect = parseEffect({
  version: 1,
  name: 'Marble run',
  origin: [400, 300],
  obstacles: [
    { type: 'polyline', position: [0, 0], paths: RAILS, thickness: 3, restitution: 0.25 },
    ...PEGS.map((position) => ({ type: 'circle', position, radius: PEG_RADIUS, restitution: 0.6 })),
  ],
  layers: [
    tracing('rail glow', RAILS, 420, 30, '#3f5cff', 0.12),
    tracing('rails', RAILS, 1500, 5, '#8fa8ff', 0.6),
    tracing('pegs', rings, 300, 4.5, '#8fa8ff', 0.6),
    {
      name: 'sand',
      emit: { ...spout, rate: 300 },
      life: [3.6, 4.6],
      ...pouring,
      jitter: [0, 25],
      body: { radius: [0, 5] },
      look: {
        texture: 'soft',
        size: 3.4,
        sizeFactor: [0.6, 1.2],
        stretch: 0.03,
        color: through('#ffe2a0', '#ffa040', '#ff5fa0', '#7a6cff'),
        alpha: swell(0.55, 0.02, 0.8),
        blend: 'add',
      },
    },
    {
      name: 'marbles',
      emit: { ...spout, rate: 15, prewarm: 10 },
      life: [11, 12],
      ...pouring,
      body: { radius: [4.5, 7.5], mass: [1, 3], collide: true, restitution: 0.3 },
      look: {
        texture: 'circle',
        size: 15,
        sizeFactor: [0.6, 1],
        palette: COLORS,
        paletteBy: 'burst',
        alpha: [
          [0.96, 1],
          [1, 0],
        ],
      },
    },
  ],
});
