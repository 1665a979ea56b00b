import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import type { Curve } from '../../math/curve.ts';
import { ease, swell, through } from '../curves.ts';

const GROUND = 560;
const FLICKER: Curve = through(1, 1, 1, 0.35, 0.95, 0.3, 0.6, 0.15, 0);

/** A leader staggers down in a tenth of a second. The bolt is its trail, the glow its tail, and each fork a leader too. */
export const lightning: Effect = parseEffect({
  version: 1,
  name: 'Lightning',
  // Each tick is one kink.
  tickRate: 240,
  origin: [400, 70],
  layers: [
    {
      name: 'flash',
      life: 0.5,
      look: {
        texture: 'glow',
        size: [1300, 800],
        color: '#5a64ff',
        alpha: through(0.3, 0.75, 0.6, 0.2, 0.55, 0.15, 0.3, 0.08, 0),
        blend: 'add',
      },
    },
    {
      name: 'rain',
      emit: { position: [460, 40], shape: { type: 'line', length: 1000 }, rate: 700, prewarm: 1 },
      life: 0.75,
      angle: 101,
      speed: [650, 950],
      look: {
        texture: 'soft',
        size: 1.8,
        stretch: 0.035,
        color: '#8fa0ff',
        alpha: swell(0.35, 0.2, 0.7),
        blend: 'add',
      },
    },
    {
      name: 'leaders',
      emit: {
        position: [400, 70],
        scatter: [440, 0],
        bursts: [
          { count: 1, interval: 1.3 },
          { time: 0.75, count: 1, interval: 2.5 },
        ],
        prewarm: 0.2,
      },
      life: 0.5,
      angle: [80, 100],
      speed: 3300,
      jitter: [0, 4600],
      obstacles: [{ type: 'box', position: [400, GROUND + 200], size: [2000, 400], mode: 'kill' }],
      trail: { layer: 'bolts', rate: 240 },
      subEmitters: [
        { on: 'birth', layer: 'flash', count: 1 },
        { layer: 'ground glow', count: 1 },
        { layer: 'sparks', count: 36 },
      ],
      look: {
        texture: 'beam',
        size: 110,
        color: '#4048e0',
        alpha: FLICKER,
        blend: 'add',
        ribbon: { mode: 'particle', length: 0.5, points: 40, caps: 'round' },
      },
    },
    {
      name: 'bolts',
      life: 0.42,
      subEmitters: [{ on: 'birth', layer: 'forks', count: 1, chance: 0.24 }],
      look: {
        texture: 'beam',
        size: 20,
        sizeFactor: [0.75, 1.15],
        color: through('#ffffff', '#dce4ff', '#a090ff'),
        alpha: FLICKER,
        blend: 'add',
        ribbon: { smooth: false, caps: 'round' },
      },
    },
    {
      name: 'forks',
      life: [0.04, 0.13],
      angle: [25, 155],
      speed: [1400, 2000],
      jitter: [0, 2600],
      edges: { bottom: 'kill', margin: [0, 0, 0, GROUND - 600] },
      trail: { layer: 'branches', rate: 480 },
      visible: false,
    },
    {
      name: 'branches',
      life: 0.36,
      look: {
        texture: 'beam',
        size: 16,
        color: through('#d8e0ff', '#8a80ff'),
        alpha: through(0.9, 0.9, 0.35, 0.7, 0.2, 0),
        blend: 'add',
        ribbon: { smooth: false, width: ease(0.2, 1), alpha: ease(0.2, 1, 'out') },
      },
    },
    {
      name: 'ground glow',
      life: 0.55,
      look: { texture: 'glow', size: [420, 90], color: '#a8b4ff', alpha: FLICKER, blend: 'add' },
    },
    {
      name: 'sparks',
      life: [0.25, 0.7],
      angle: [195, 345],
      speed: [80, 420],
      gravity: [0, 700],
      look: {
        texture: 'beam',
        size: 7,
        color: through('#ffffff', '#a8b8ff', '#7a60ff'),
        alpha: ease(1, 0, 'in'),
        blend: 'add',
        ribbon: { mode: 'particle', length: 0.08, points: 6, width: ease(1, 0), caps: 'round' },
      },
    },
    {
      name: 'clouds',
      emit: { position: [400, 30], shape: { type: 'rect', size: [900, 70] }, count: 46 },
      life: [7, 11],
      velocityX: [-22, -6],
      look: {
        texture: 'smoke',
        size: [290, 170],
        sizeFactor: [0.7, 1.2],
        palette: ['#20243f', '#2a2e52', '#181b30'],
        alpha: swell(0.7, 0.2, 0.75),
      },
    },
  ],
});
