import { expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { LIMITS } from '../../src/effect/limits.ts';
import { LOADING_MASK } from '../../src/sim/world.ts';
import { column, effectOf, run, simulate, stateOf } from './support/effects.ts';

const totalCapacity = ({ layers }) => layers.reduce((sum, { capacity }) => sum + capacity, 0);

test('a prewarm that no estimate foresees is stopped at the limit on work, and leaves a working simulation', () => {
  const layers = [
    {
      emit: { count: 100, prewarm: 60 },
      speed: 1e5,
      edges: { mode: 'bounce' },
      subEmitters: [{ on: 'impact', layer: 'b' }],
    },
    { name: 'b', body: { radius: 9, collide: true } },
  ];
  const simulation = simulate({});
  simulation.setEffect(effectOf(layers));
  expect(() => simulation.seek(0)).toThrow(/^layers\[0\]\.emit\.prewarm: .*limit on work.* after [\d.]+ s/);
  expect([simulation.time, run(simulation, 1).layers[0].count]).toEqual([0, 100]);
  simulation.seek(0);
  expect(simulation.layers.map(({ count }) => count)).toEqual([100, 0]);
});

test('layers that grow share the limit on particles', () => {
  const growing = Array(63).fill({ emit: { perDistance: 10 } });
  const simulation = simulate([{ capacity: 16_000_000 }, ...growing]);
  simulation.moveTo(1e6, 0);
  const counts = run(simulation, 1).layers.map(({ count }) => count);
  expect(totalCapacity(simulation)).toBeLessThanOrEqual(LIMITS.capacity);
  expect(counts.slice(1)).toEqual(Array(63).fill(Math.floor(777_216 / 63)));

  // Nor can they carry more than that into another effect.
  simulation.setEffect(effectOf([{ capacity: 16_700_000 }, ...growing]));
  expect(totalCapacity(simulation)).toBeLessThanOrEqual(LIMITS.capacity);
  simulation.dispose();
  expect(totalCapacity(simulate(growing))).toBe(63 * 250_000);
});

test('a particle moves if a tick takes it further than the stated share of its distance from 0', () => {
  // 1 px/s is 1/60 px a tick, and 2^24 / 60 is 279,620.
  const after = (x) =>
    column(run(simulate({ emit: { position: [x, 0], burst: 1 }, speed: 1, angle: 0 }), 600), 'x')[0] - x;
  expect([after(1000), after(279_620) > 0, after(1e6)]).toEqual([expect.closeTo(10, 1), true, 0]);
});

test('an endless particle goes on ageing, and leaves its trail, after 78 hours', () => {
  const simulation = simulate([
    { emit: { count: 1 }, trail: { layer: 'tail', rate: 60 } },
    { name: 'tail', life: 0.5 },
  ]);
  // As old as 2^24 ticks make it, where adding 1 to a Float32 does nothing.
  simulation.frames[0].store.columns.born[0] = -(2 ** 24);
  for (let tick = 0; tick < 10_000; tick++) column(run(simulation, 1), 'age');
  expect([column(simulation, 'age'), simulation.layers[1].count]).toEqual([[2 ** 24 + 10_000], 30]);
});

test('ages stay exact when the clock is set back', () => {
  const simulation = simulate({ emit: { rate: 77 }, life: 2 });
  const [early, late] = [600, 7800].map((ticks) => column(run(simulation, ticks), 'age'));
  expect(late.map((age, index) => Math.abs(age - early[index]) <= 1 / 256)).toEqual(Array(154).fill(true));
});

/** A simulation whose image shapes have no pixels until `arrive`. */
function withLateImage(layers) {
  const pixels = { width: 1, height: 1, pixels: Float32Array.of(0) };
  let mask = LOADING_MASK;
  const simulation = new Simulation(effectOf(layers), { findMask: () => mask });
  function arrive() {
    mask = pixels;
    simulation.takeMasks();
  }
  return { simulation, arrive, prompt: simulate(layers, {}, { findMask: () => pixels }) };
}

const PLAIN = { name: 'plain', emit: { rate: 60, burst: 5 }, speed: 50 };
const SHAPED = { name: 'shaped', emit: { shape: { type: 'image' }, burst: 7, rate: 60, prewarm: 0.5 }, speed: 50 };

test('what is done before an image arrives and before the first tick is as if it came after', () => {
  const { simulation, arrive, prompt } = withLateImage([PLAIN, SHAPED]);
  for (const one of [simulation, prompt]) {
    one.burst(30, 40);
    one.impulse(60, 0);
  }
  arrive();
  expect(stateOf(run(simulation, 3))).toEqual(stateOf(run(prompt, 3)));
});

test('a new image shape keeps the particles in flight, and misses no burst', () => {
  const { simulation, arrive } = withLateImage([PLAIN]);
  run(simulation, 30).setEffect(effectOf([PLAIN, SHAPED]));
  run(simulation, 10).burst(5, 5, { count: 100 });
  const [before] = stateOf(simulation);
  expect(simulation.layers[1].count).toBe(0);
  arrive();
  expect([stateOf(simulation)[0], simulation.time]).toEqual([before, 40 / 60]);
  expect(run(simulation, 1).layers[1].count).toBe(107);
});
