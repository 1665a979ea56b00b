import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { ease, swell, through } from '../curves.ts';

const NOZZLE = [400, 520];

const byPower = (path: string, from: unknown, to: unknown): object => ({ input: 'power', path, from, to });
/** The colour, getting darker over a life. */
const inColor = { input: 'color', path: 'look.color', to: through('#ffffff', '#d0d0d0', '#909090') };

/** It sweeps from side to side by keyframes. */
const sweeping = {
  emit: { position: NOZZLE, duration: 4, loop: true, prewarm: 2 },
  keyframes: { angle: [-24, 24, -24].map((value, key) => ({ time: key * 2, value, easing: 'inOut' })) },
};

export const torch: Effect = parseEffect({
  version: 1,
  name: 'Torch with knobs',
  origin: NOZZLE,
  inputs: { power: { value: 0.8 }, color: { type: 'color', value: '#2f86ff' } },
  layers: [
    {
      name: 'glow',
      ...sweeping,
      life: 0.8,
      angle: 270,
      drag: 2,
      look: { texture: 'glow', alpha: swell(0.22, 0.25), blend: 'add' },
      bindings: [byPower('emit.rate', 14, 20), byPower('speed', 90, 800), byPower('look.size', 140, 480), inColor],
    },
    {
      name: 'flames',
      ...sweeping,
      life: [0.45, 0.85],
      angle: [265, 275],
      gravity: [0, -200],
      drag: 1.6,
      turbulence: { size: 90, frequency: 1.2 },
      look: {
        texture: 'flame',
        align: 'velocity',
        rotation: [82, 98],
        scale: through(0.3, 0.75, 1, 0.8),
        alpha: swell(0.34, 0.06, 0.4),
        blend: 'add',
      },
      bindings: [
        byPower('emit.rate', 70, 190),
        byPower('speed', [60, 110], [700, 1000]),
        byPower('turbulence.strength', 10, 90),
        byPower('look.size', [36, 60], [130, 200]),
        inColor,
      ],
    },
    {
      name: 'core',
      ...sweeping,
      life: [0.12, 0.24],
      angle: [268, 272],
      look: { texture: 'soft', stretch: 0.03, scale: ease(1, 0.4), alpha: swell(0.09, 0.1), blend: 'add' },
      bindings: [byPower('emit.rate', 120, 300), byPower('speed', 100, 850), byPower('look.size', 14, 36)],
    },
    {
      name: 'sparks',
      ...sweeping,
      life: [0.6, 1.4],
      angle: [254, 286],
      drag: 1.4,
      turbulence: { strength: 70, size: 110, frequency: 0.5 },
      look: { texture: 'soft', size: 3.6, stretch: 0.025, alpha: ease(1, 0, 'in'), blend: 'add' },
      bindings: [
        byPower('emit.rate', 4, 160),
        byPower('speed', [80, 200], [400, 1000]),
        { input: 'color', path: 'look.color', from: '#909090', to: '#ffffff' },
      ],
    },
  ],
});
