import { parseEffect } from '../effect/parse.ts';
import type { Effect } from '../effect/schema/document.ts';

const SIZE = [1440, 900];
const BURST_COLORS = ['#ffab2e', '#2fb4ff', '#ff4f8e', '#2ee89a', '#a96bff'];

/** Snow at one depth. Nearer snow moves faster in proportion, as parallax has it. */
function snow(name: string, nearness: number, count: number, margin: number, opacity: number, look: object): object {
  const [gravity, drag] = [150 * nearness, 1.2];
  return {
    name,
    emit: {
      position: [SIZE[0] / 2, SIZE[1] / 2],
      shape: { type: 'rect', size: SIZE.map((side) => side + margin * 2) },
      stretch: true,
      count,
    },
    life: [5, 9],
    // Flakes are born at about their terminal speed, gravity / drag.
    velocityX: [-30 * nearness, 30 * nearness],
    velocityY: [(0.6 * gravity) / drag, (1.4 * gravity) / drag],
    gravity: [0, gravity],
    drag,
    wind: [-70 * nearness, 0],
    gust: { strength: 90 * nearness, frequency: 0.08 },
    edges: { mode: 'wrap', margin },
    look: {
      alpha: [
        [0, 0],
        [0.12, opacity],
        [0.85, opacity],
        [1, 0],
      ],
      sway: { distance: 4 + 14 * nearness, frequency: [0.1, 0.4] },
      ...look,
    },
  };
}

const byBurst = { palette: BURST_COLORS, paletteBy: 'burst', blend: 'add' };

export const blizzardPreset: Effect = parseEffect({
  version: 1,
  name: 'Night blizzard',
  size: SIZE,
  origin: [SIZE[0] / 2, SIZE[1] / 2],
  layers: [
    snow('far snow', 0.3, 27_000, 20, 0.42, { texture: 'soft', size: 2.6, sizeFactor: [0.6, 1.2], color: '#b4ccff' }),
    snow('middle snow', 0.58, 2800, 30, 0.8, { texture: 'soft', size: 5, sizeFactor: [0.6, 1.3], color: '#dfeaff' }),
    {
      name: 'flash',
      emit: {
        position: [620, 300],
        stretch: true,
        scatter: [860, 300],
        bursts: [{ count: 1, interval: 1.1 }],
        prewarm: 1.7,
      },
      life: 0.9,
      subEmitters: [
        { on: 'birth', layer: 'stars', count: 50 },
        { on: 'birth', layer: 'sparks', count: 950 },
      ],
      look: {
        ...byBurst,
        texture: 'glow',
        size: 380,
        scale: [
          [0, 0.4, 'out'],
          [0.25, 1],
        ],
        alpha: [
          [0, 1, 'out'],
          [1, 0],
        ],
      },
    },
    {
      name: 'stardust',
      life: [0.3, 0.8],
      speed: [0, 12],
      gravity: [0, 30],
      look: {
        ...byBurst,
        texture: 'soft',
        size: 5,
        sizeFactor: [0.6, 1.2],
        scale: [
          [0, 1],
          [1, 0.3],
        ],
        alpha: [
          [0, 0.75],
          [1, 0],
        ],
      },
    },
    {
      name: 'sparks',
      life: [0.9, 2.4],
      speed: [50, 400],
      gravity: [0, 50],
      drag: 2,
      look: {
        ...byBurst,
        texture: 'soft',
        size: 4.5,
        sizeFactor: [0.5, 1.2],
        stretch: 0.04,
        alpha: [
          [0, 0.1, 'in'],
          [0.18, 1],
          [0.6, 0.9],
          [1, 0],
        ],
      },
    },
    {
      name: 'stars',
      life: [1.6, 2.6],
      speed: [260, 480],
      gravity: [0, 70],
      drag: 1.8,
      trail: { layer: 'stardust', rate: 50 },
      look: {
        ...byBurst,
        blend: 'screen',
        texture: 'star',
        size: 22,
        sizeFactor: [0.55, 1.2],
        rotation: [0, 72],
        spin: [-200, 200],
        scale: [
          [0, 0.15],
          [0.2, 1],
          [0.6, 0.9, 'in'],
          [1, 0],
        ],
      },
    },
    snow('near snow', 1, 180, 50, 0.95, {
      texture: 'flakes',
      size: 20,
      sizeFactor: [0.5, 1.25],
      rotation: [0, 60],
      spin: [-50, 50],
    }),
    snow('close snow', 1.7, 20, 90, 0.6, {
      texture: 'flakes',
      size: 48,
      sizeFactor: [0.75, 1.3],
      rotation: [0, 60],
      spin: [-35, 35],
      color: '#e6f0ff',
    }),
  ],
});
