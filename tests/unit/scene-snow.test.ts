import { expect, test } from 'vitest';
import { classicPresets } from '../../src/presets/classics.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { evenOut } from '../../src/studio/scenes/classics/even-snow.ts';
import { snowKnobs } from '../../src/studio/scenes/classics/snow-knobs.ts';

const { snow } = classicPresets;

/** Each step sets some of the scene's sliders, by parameter, and then runs some seconds. */
function play(...steps) {
  const simulation = new Simulation(snow, { width: 500, height: 790 });
  const values = {};
  for (const [changes, seconds] of steps) {
    const effect = structuredClone(snow);
    Object.assign(values, changes);
    for (const { param, apply } of snowKnobs(snow, 80)) if (param in values) apply(effect, values[param]);
    simulation.setEffect(evenOut(effect, simulation));
    if (changes.restart) simulation.seek(0);
    for (let tick = 0; tick < seconds * snow.tickRate; tick++) simulation.step();
  }
  return simulation;
}

test.each([
  ['slow from the start', 80, 0.5, [{ velocityY: 10 }, 8]],
  ['slowed while it fills', 80, 0.5, [{}, 0.5], [{ velocityY: 20 }, 8]],
  ['restarted when slow', 80, 0.5, [{}, 4], [{ velocityY: 10 }, 1], [{ restart: true }, 5]],
  ['slow, and then more', 5000, 0.1, [{ velocityY: 10, 'emit.count': 3000 }, 2], [{ 'emit.count': 5000 }, 9]],
  ['slow, and then fewer', 2000, 0.15, [{ velocityY: 10, 'emit.count': 20_000 }, 2], [{ 'emit.count': 2000 }, 1]],
  ['fast and blown', 5000, 0.1, [{}, 4], [{ velocityY: 800, wind: 600, 'emit.count': 5000 }, 3]],
  ['classic again', 80, 0.5, [{ velocityY: 10, 'emit.count': 500 }, 1], [{ velocityY: 250, 'emit.count': 80 }, 5]],
])('snow that is %s has its count, and fills the sky evenly', (_, wanted, tolerance, ...steps) => {
  const { layers, height } = play(...steps);
  const [{ count, y }] = layers;
  expect(count).toBe(wanted);
  for (let third = 0; third < 3; third++) {
    const inside = y.subarray(0, count).filter((place) => Math.floor((place / height) * 3) === third).length;
    expect(Math.abs((inside * 3) / count - 1)).toBeLessThan(tolerance);
  }
});

test('the classic values are left as they are', () => {
  expect(play([{}, 0]).effect).toEqual(snow);
});
