import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell, through } from '../curves.ts';

/** Motes that set out from one part of a wide ring. Eddies fold them into veils on their way to the pointer. */
function veil(name: string, arc: number[], color: object): object {
  return {
    name,
    emit: { position: [400, 300], shape: { type: 'ring', radius: [300, 380], arc }, rate: 3200, prewarm: 4 },
    life: [3, 4.5],
    drag: 1.3,
    turbulence: { strength: 60, size: 170, frequency: 0.1 },
    forces: [
      { type: 'attractor', strength: 260, radius: 0, followPointer: true },
      { type: 'vortex', strength: 240, radius: 400, followPointer: true },
    ],
    look: { texture: 'soft', size: 2.2, stretch: 0.03, color, alpha: swell(0.65, 0.2, 0.65), blend: 'add' },
  };
}

export const swarm: Effect = parseEffect({
  version: 1,
  name: 'Swarm',
  origin: [400, 300],
  layers: [
    veil('cool veil', [0, 150], through('#14e0c0', '#1f8cff', '#6a3dff')),
    veil('warm veil', [180, 330], through('#ffb02e', '#ff4a50', '#c02fd0')),
  ],
});
