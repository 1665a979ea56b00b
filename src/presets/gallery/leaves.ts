import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell } from '../curves.ts';

const AUTUMN = ['#ffb52e', '#f58220', '#e2502a', '#c22f2f', '#ffd34e', '#b5b038'];
const air = { position: [400, 300], shape: { type: 'rect', size: [940, 740] }, stretch: true };

/** Leaves at one depth. Nearer ones are larger and quicker. */
function leafFall(name: string, nearness: number, count: number, color: string): object {
  return {
    name,
    emit: { ...air, count },
    life: 'forever',
    velocityX: [0, 50 * nearness],
    velocityY: [45 * nearness, 95 * nearness],
    gust: { strength: 60 * nearness, frequency: 0.1 },
    wind: [30 * nearness, 0],
    turbulence: { strength: 25 * nearness, size: 300 },
    edges: { mode: 'wrap', margin: 70 },
    look: {
      texture: 'leaves',
      size: 44 * nearness,
      sizeFactor: [0.7, 1.2],
      color,
      palette: AUTUMN,
      rotation: [0, 360],
      spin: [-70, 70],
      tumble: [0.1, 0.45],
      sway: { distance: 22 * nearness, frequency: [0.2, 0.45] },
    },
  };
}

export const leaves: Effect = parseEffect({
  version: 1,
  name: 'Falling leaves',
  origin: air.position,
  layers: [
    {
      name: 'sunbeams',
      emit: { position: [300, 110], shape: { type: 'line', length: 620 }, stretch: true, count: 7 },
      life: [5, 9],
      look: {
        texture: 'soft',
        size: [1000, 90],
        sizeFactor: [0.6, 1.2],
        rotation: [58, 62],
        color: '#ffa640',
        alpha: swell(0.12, 0.5),
        blend: 'add',
      },
    },
    leafFall('far leaves', 0.42, 90, '#ffffff70'),
    {
      name: 'motes',
      emit: { ...air, count: 120 },
      life: [3, 6],
      wind: [16, 6],
      turbulence: { strength: 14 },
      look: {
        texture: 'glow',
        size: 8,
        sizeFactor: [0.4, 1.2],
        color: '#ffd08a',
        alpha: swell(0.8, 0.5),
        blend: 'add',
      },
    },
    leafFall('middle leaves', 0.8, 48, '#dcd0c8'),
    leafFall('near leaves', 1.45, 18, '#ffffff'),
  ],
});
