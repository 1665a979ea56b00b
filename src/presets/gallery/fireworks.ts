import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from './curves.ts';

const COLORS = ['#ff2f5f', '#1f8cff', '#ff6a1f', '#9a3fff', '#1fe07a'];
const byShell = { palette: COLORS, paletteBy: 'burst', blend: 'add' };
const rocket = {
  gravity: [0, 260],
  trail: { layer: 'rocket trail', rate: 200 },
  look: { texture: 'glow', size: 18, color: '#ffe2b0', blend: 'add' },
};
const launchSite = { position: [400, 610], prewarm: 3 };

export const fireworks: Effect = parseEffect({
  version: 1,
  name: 'Fireworks',
  layers: [
    {
      name: 'rocket trail',
      life: [0.3, 1],
      speed: [0, 22],
      gravity: [0, 50],
      look: {
        texture: 'soft',
        size: 5,
        scale: ease(1, 0.4),
        color: through('#ffe2a0', '#ff8a2a'),
        alpha: ease(0.9, 0),
        blend: 'add',
      },
    },
    {
      name: 'rockets',
      // The two rays send rockets left and right in turn, so that shells seldom hide each other.
      emit: { ...launchSite, shape: { type: 'fan', rays: 2, radius: 30 }, rate: 1.3 },
      angle: [254, 286],
      velocityX: [-50, 50],
      life: [1.15, 1.4],
      speed: [430, 540],
      ...rocket,
      subEmitters: [
        { layer: 'flash', count: 1 },
        { layer: 'stars', count: 90, inherit: 0.15 },
        { layer: 'heart', count: 180, inherit: 0.15 },
      ],
    },
    {
      name: 'willow rockets',
      emit: { ...launchSite, scatter: [120, 0], bursts: [{ time: 0.4, count: 1, interval: 3.6 }] },
      life: 1.5,
      angle: [267, 273],
      speed: [480, 500],
      ...rocket,
      subEmitters: [{ layer: 'willow', count: 70 }],
    },
    {
      name: 'flash',
      life: 0.7,
      look: { ...byShell, texture: 'glow', size: 520, scale: ease(0.6, 1, 'out'), alpha: ease(0.75, 0, 'out') },
    },
    {
      name: 'willow trails',
      life: [0.7, 1.4],
      speed: [0, 4],
      gravity: [0, 12],
      look: {
        texture: 'soft',
        size: 3.4,
        color: through('#ffd98a', '#f09a30', '#b8500e'),
        alpha: ease(0.7, 0),
        blend: 'add',
      },
    },
    {
      name: 'willow',
      life: [1.9, 2.7],
      speed: [110, 370],
      gravity: [0, 75],
      drag: 1.6,
      trail: { layer: 'willow trails', rate: 55 },
      look: { texture: 'glow', size: 10, color: '#ffe2a0', alpha: swell(1, 0.05, 0.7), blend: 'add' },
    },
    {
      name: 'star trails',
      life: [0.5, 0.9],
      look: {
        ...byShell,
        texture: 'soft',
        size: [10, 3.6],
        align: 'velocity',
        scale: ease(1, 0.3),
        alpha: ease(0.75, 0),
      },
    },
    {
      name: 'stars',
      life: [1.1, 1.5],
      speed: [210, 400],
      gravity: [0, 55],
      drag: 2.1,
      trail: { layer: 'star trails', rate: 50, inherit: 0.02 },
      subEmitters: [{ layer: 'crackle', count: 7, chance: 0.6 }],
      look: { ...byShell, texture: 'glow', size: 20, scale: ease(1, 0.6, 'in') },
    },
    {
      name: 'heart',
      life: [0.7, 1.3],
      speed: [30, 180],
      gravity: [0, 45],
      drag: 2.1,
      look: { texture: 'soft', size: 3.5, stretch: 0.08, color: '#ffeccb', alpha: swell(0.9, 0.15, 0.5), blend: 'add' },
    },
    {
      name: 'crackle',
      life: [0.25, 0.7],
      speed: [20, 120],
      gravity: [0, 50],
      drag: 4,
      look: {
        texture: 'sparkle',
        size: 13,
        sizeFactor: [0.5, 1.2],
        color: '#ffe9bd',
        alpha: through(1, 0.1, 1, 0.1, 0.8, 0),
        blend: 'add',
      },
    },
  ],
});
