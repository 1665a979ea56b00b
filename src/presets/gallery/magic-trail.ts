import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const WAND = [400, 300];
const SPELL = through('#28b8ff', '#3f7dff', '#a04dff', '#ff4fb0');
const drifting = { gravity: [0, 22], drag: 1.2, turbulence: { strength: 22, size: 90, frequency: 0.3 } };

/** A light that is thrown sideways, and that a steady pull towards the wand swings through a rosette. */
function wisp(name: string, start: number): object {
  return {
    name,
    emit: { position: WAND, shape: { type: 'ring', radius: 170, arc: start }, count: 1, space: 'emitter', prewarm: 2 },
    life: 'forever',
    aim: 'outward',
    angle: 90,
    speed: 240,
    radial: -800,
    trail: { layer: 'ribbons', rate: 260 },
    look: { texture: 'sparkle', size: 52, spin: 120, color: '#d8faff', blend: 'add' },
  };
}

export const magicTrail: Effect = parseEffect({
  version: 1,
  name: 'Magic trail',
  origin: WAND,
  layers: [
    {
      name: 'aura',
      emit: { position: WAND, rate: 8, perDistance: 0.05, prewarm: 1.5 },
      life: [0.8, 1.4],
      speed: [10, 50],
      look: {
        texture: 'smoke',
        size: 210,
        scale: ease(0.4, 1.2, 'out'),
        rotation: [0, 360],
        spin: [-40, 40],
        color: through('#3f7dff', '#8a3dff', '#d02f9f'),
        alpha: swell(0.22, 0.15),
        blend: 'add',
      },
    },
    {
      name: 'ribbons',
      life: 1,
      subEmitters: [{ on: 'birth', layer: 'glitter', count: 1, chance: 0.6 }],
      look: { texture: 'glow', size: 36, scale: ease(1, 0.15), color: SPELL, alpha: ease(0.36, 0, 'in'), blend: 'add' },
    },
    {
      name: 'glitter',
      life: [0.6, 1.8],
      speed: [6, 60],
      ...drifting,
      look: {
        texture: 'sparkle',
        size: 13,
        sizeFactor: [0.4, 1.2],
        color: SPELL,
        alpha: through(1, 1, 0.5, 1, 0.4, 0.8, 0),
        blend: 'add',
      },
    },
    wisp('first wisp', 0),
    wisp('second wisp', 120),
    wisp('third wisp', 240),
    {
      name: 'dust',
      emit: {
        position: WAND,
        shape: { type: 'circle', radius: 8 },
        rate: 150,
        perDistance: 1.6,
        inherit: 0.06,
        prewarm: 2,
      },
      life: [0.8, 2.2],
      speed: [20, 160],
      ...drifting,
      look: { texture: 'soft', size: 4, sizeFactor: [0.4, 1.2], color: SPELL, alpha: swell(1, 0.1, 0.6), blend: 'add' },
    },
    {
      name: 'stars',
      emit: { position: WAND, rate: 14, perDistance: 0.12, prewarm: 2 },
      life: [1, 2.2],
      speed: [80, 240],
      ...drifting,
      look: {
        texture: 'sparkle',
        size: 28,
        sizeFactor: [0.4, 1.2],
        scale: through(0.2, 1, 0.5, 1, 0.4, 0.8, 0),
        spin: [-60, 60],
        palette: ['#ffe08a', '#ffb0e8', '#aeeaff'],
        blend: 'add',
      },
    },
    {
      name: 'heart',
      emit: { position: WAND, rate: 6, space: 'emitter', prewarm: 1 },
      life: 0.5,
      look: { texture: 'glow', size: 90, color: '#9fd8ff', alpha: swell(0.6, 0.5), blend: 'add' },
    },
  ],
});
