import type { Simulation } from '../../sim/simulation.ts';

export function countParticles({ layers }: Simulation): number {
  let count = 0;
  for (let index = 0; index < layers.length; index++) count += layers[index].count;
  return count;
}
