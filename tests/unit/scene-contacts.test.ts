import { expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { blizzardPreset } from '../../src/presets/blizzard.ts';
import { classicPresets } from '../../src/presets/classics.ts';
import { cabinSnow } from '../../src/studio/scenes/cabin-snow.ts';
import { ballKnobs, withLooks } from '../../src/studio/scenes/classics/ball/effect.ts';
import { measure } from '../../src/studio/scenes/classics/birds/energy.ts';
import { forceKnobs } from '../../src/studio/scenes/classics/birds/knobs.ts';
import { bodies, deepestOverlap, listen } from './support/contacts.ts';
import { least, most, places, run } from './support/effects.ts';

/** A classic scene's effect with these sliders set, by their labels or parameters. */
function withKnobs(preset, knobs, values) {
  const effect = structuredClone(preset);
  for (const knob of knobs) {
    const value = values[knob.label ?? knob.param] ?? knob.many;
    if (value !== undefined) knob.apply(effect, value);
  }
  return effect;
}

function plotOf(id, values, ticks) {
  const simulation = new Simulation(withKnobs(classicPresets[id], forceKnobs(classicPresets[id]), values));
  return Array.from({ length: ticks }, () => measure(run(simulation, 1), 0));
}

test.each([2500, 4000, 5000])('the bird with friction ends with flat plots at zero, at a gravity of %i', (gravity) => {
  expect(new Set(plotOf('bird-friction', { gravity }, 500).slice(400).flat())).toEqual(new Set([0]));
});

test.each([{ gravity: 3000 }, { 'Acceleration x': -1500 }])('the bouncing bird loses no energy with %o', (values) => {
  const totals = plotOf('bird-bounce', values, 1500).map(([, total]) => total);
  expect(most(totals) / least(totals)).toBeLessThan(1.001);
});

test('many balls under gravity, with no restitution, make a quiet pile', () => {
  const simulation = new Simulation(
    withLooks(withKnobs(classicPresets.ball, ballKnobs, { gravity: 1000, 'body.restitution': 0 })),
  );
  const impacts = listen(run(simulation, 2000), 'onImpact');
  const before = places(simulation);
  expect([places(run(simulation, 200)), impacts]).toEqual([before, []]);
  expect(before).toHaveLength(30);
  expect(deepestOverlap(bodies(simulation))).toBeLessThan(0.1);
});

test("snow lies on each part of the cabin's roof from the start", () => {
  const simulation = new Simulation(cabinSnow(blizzardPreset));
  for (const { count, x, y, vx, vy } of simulation.layers) {
    const lying = Array.from({ length: count }, (_, i) => i).filter((i) => vx[i] === 0 && vy[i] === 0);
    expect(lying.length).toBeGreaterThan(10);
    expect(lying.filter((i) => x[i] < 1055 || x[i] > 1365 || y[i] < 985 || y[i] > 1115)).toEqual([]);
  }
});
