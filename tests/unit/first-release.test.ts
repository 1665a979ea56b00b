// A seed gives the particles that it gave in version 0.1.0, but for rounding. The fixture was recorded with that
// version: for each layer its count, and then x and y of up to eight particles, evenly spaced by age.
// A second fixture replaces the layers that 0.1.0 got wrong: those born at a death, which it put up to a tick too far on,
// and those that bounce under gravity, which gained or lost energy there. Every other layer is still held to 0.1.0.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { presets } from '../../src/presets/index.ts';
import recorded from '../fixtures/particles-0.1.0.json';
import corrected from '../fixtures/particles-corrected.json';

const SECONDS = [0.75, 3];
const PIXELS = 0.05;

const everyOption = parseEffect(readFileSync('tests/fixtures/effect-v1.json', 'utf8'));
// Collisions between bodies amplify it until nothing is alike.
everyOption.layers[0].body.collide = false;
const documents = { ...presets, 'every option': everyOption };

test.each(Object.entries(recorded))('%s', (name, moments) => {
  const simulation = new Simulation(documents[name], { seed: 7 });
  const distances = moments.flatMap((original, moment) => {
    const layers = original.map((row, layer) => corrected[name]?.[simulation.layers[layer].name]?.[moment] ?? row);
    simulation.seek(SECONDS[moment]);
    expect(simulation.layers.map(({ count }) => count)).toEqual(layers.map(([count]) => count));
    return layers.flatMap(([count, ...places], layer) => {
      const { x, y } = simulation.layers[layer];
      return Array.from({ length: places.length / 2 }, (_, sample) => {
        const slot = Math.floor((sample * count) / (places.length / 2));
        return Math.hypot(x[slot] - places[sample * 2], y[slot] - places[sample * 2 + 1]);
      });
    });
  });
  expect(distances.length).toBeGreaterThan(0);
  expect(distances.filter((distance) => !(distance < PIXELS))).toEqual([]);
});
