import { EffectError, parseEffect, Simulation } from '../../../src/core.ts';

export const effectOf = (layers, rest = {}) => parseEffect({ version: 1, layers: [layers].flat(), ...rest });

export const simulate = (layers, rest = {}, options = {}) => new Simulation(effectOf(layers, rest), options);

export function run(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation;
}

/** The live part of a column. */
export function column(simulation, name, index = 0): number[] {
  const layer = simulation.layers[index];
  return Array.from(layer[name].subarray(0, layer.count));
}

export const places = (simulation, index = 0) => {
  const ys = column(simulation, 'y', index);
  return column(simulation, 'x', index).map((x, i) => [x, ys[i]]);
};

export const stateOf = (simulation) =>
  simulation.layers.map((_, index) =>
    ['x', 'y', 'vx', 'vy', 'age', 'life'].map((name) => column(simulation, name, index)),
  );

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const least = (values) => values.reduce((a, b) => Math.min(a, b));
export const most = (values) => values.reduce((a, b) => Math.max(a, b));
export const share = (values, test) => values.filter(test).length / values.length;

/** The Kolmogorov-Smirnov distance from the uniform distribution. Chance gives about 1 / sqrt(n). */
export function distanceFromUniform(values, min, max) {
  return most(
    values
      .toSorted((a, b) => a - b)
      .map((value, rank) => Math.abs((value - min) / (max - min) - (rank + 0.5) / values.length)),
  );
}

/** The error that parsing a document gives. */
export function refusal(document) {
  try {
    parseEffect(document);
  } catch (error) {
    if (error instanceof EffectError) return error;
    throw error;
  }
  throw new Error('The document was accepted.');
}
