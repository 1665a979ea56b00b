import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell } from '../curves.ts';

const EMOJI = { party: '🎉', adore: '💖', joy: '😂', love: '😍', hot: '🔥', shine: '🌟', cool: '😎', pizza: '🍕' };
const sky = { position: [400, -50], shape: { type: 'line', length: 740 }, prewarm: 6 };
const emoji = { texture: Object.keys(EMOJI), pick: 'ordered', flip: [0.5, 0], rotation: [-25, 25] };

export const emojiRain: Effect = parseEffect({
  version: 1,
  name: 'Emoji rain',
  origin: [400, 300],
  images: Object.fromEntries(Object.entries(EMOJI).map(([name, text]) => [name, { text, weight: 400 }])),
  layers: [
    {
      name: 'far',
      emit: { ...sky, rate: 13 },
      life: 6,
      speed: [115, 150],
      angle: 90,
      look: {
        ...emoji,
        size: 25,
        sizeFactor: [0.7, 1.2],
        spin: [-30, 30],
        sway: { distance: 10 },
        alpha: 0.6,
      },
    },
    {
      name: 'near',
      emit: { ...sky, rate: 10 },
      life: [2.3, 3],
      speed: [70, 150],
      angle: [82, 98],
      gravity: [0, 270],
      edges: { bottom: 'bounce', restitution: 0.4 },
      body: { radius: [22, 34] },
      subEmitters: [{ on: 'death', layer: 'pops', count: 6 }],
      look: {
        ...emoji,
        size: 44,
        sizeFactor: [1, 1.55],
        spin: [-45, 45],
        scale: [
          [0.9, 1, 'out'],
          [0.96, 1.2, 'in'],
          [1, 0.2],
        ],
      },
    },
    {
      name: 'pops',
      life: [0.3, 0.55],
      speed: [110, 230],
      drag: 4,
      look: {
        texture: 'star',
        size: 17,
        sizeFactor: [0.6, 1.1],
        scale: swell(1, 0.15, 0.4),
        spin: [-200, 200],
        palette: ['#ffc53d', '#ff5c8a', '#4cc3ff'],
      },
    },
  ],
});
