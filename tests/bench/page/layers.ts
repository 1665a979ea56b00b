// Many layers alive at once. A browser allows a page only so many WebAssembly memories, and slows down near the limit.
import { parseEffect, Simulation } from '../../../src/core.ts';
import { describeEffect } from './effect.ts';

let simulations = [];

/** The milliseconds that it takes to make each layer and run its first tick. All stay alive. */
export function makeLayers(length, count) {
  const effect = parseEffect(describeEffect({ kind: 'steady', count }));
  const times = Array.from({ length }, () => {
    const began = performance.now();
    const simulation = new Simulation(effect);
    simulation.step();
    simulations.push(simulation);
    return performance.now() - began;
  });
  if (simulations.some(({ layers }) => layers[0].count !== count)) throw new Error('A layer lacks some particles.');
  return times;
}

export function dropLayers() {
  simulations = [];
}

export function canMakeMemory() {
  try {
    return new WebAssembly.Memory({ initial: 1 }).buffer.byteLength > 0;
  } catch {
    return false;
  }
}
