import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const CENTRE = [400, 300];

/** Rings of beads on an even fan. Two of these, turning opposite ways, cross into petals. */
function petals(name: string, turn: number, rays: number, speed: number, color: object): object {
  return {
    name,
    emit: {
      position: CENTRE,
      shape: { type: 'fan', rays, radius: 14 },
      bursts: [{ count: rays, interval: 0.08 }],
      duration: 2.5,
      loop: true,
      pause: 0.5,
      prewarm: 4,
    },
    life: 4,
    speed,
    speedOverLife: ease(1.6, 0.1),
    orbit: { speed: turn },
    look: {
      texture: 'glow',
      size: 23,
      scale: through(0.3, 0.9, 1, 0.7),
      color,
      alpha: swell(1, 0.15, 0.85),
      blend: 'add',
    },
  };
}

const COOL = through('#8a5cff', '#3f8cff', '#2fe0e0');
const WARM = through('#ffd060', '#ff7a4a', '#ff3f9f');

export const mandala: Effect = parseEffect({
  version: 1,
  name: 'Mandala',
  origin: CENTRE,
  layers: [
    petals('outer clockwise', 16, 12, 80, COOL),
    petals('outer anticlockwise', -16, 12, 80, COOL),
    petals('inner clockwise', 24, 6, 44, WARM),
    petals('inner anticlockwise', -24, 6, 44, WARM),
    {
      name: 'volleys',
      emit: {
        position: CENTRE,
        shape: { type: 'fan', rays: 24, radius: 20 },
        bursts: [{ count: 24, interval: 1 }],
        prewarm: 3,
      },
      life: 2.6,
      speed: 140,
      speedOverLife: ease(1.4, 0.2),
      look: {
        texture: 'sparkle',
        size: 30,
        scale: swell(1, 0.5, 0.7),
        align: 'velocity',
        color: '#ffe2a8',
        blend: 'add',
      },
    },
    {
      name: 'heart',
      emit: { position: CENTRE, rate: 1, prewarm: 2 },
      life: 2,
      look: { texture: 'glow', size: 200, color: '#ff9a60', alpha: swell(0.7, 0.5), blend: 'add' },
    },
  ],
});
