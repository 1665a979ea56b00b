import { beforeEach, expect, test, vi } from 'vitest';
import { planOf } from '../../src/effect/plan-cache.ts';
import { column, run, stateOf } from './support/effects.ts';

const floor = { type: 'box', name: 'floor', position: [400, 500], size: [8000, 20] };
const effectWith = (layer = {}) => ({
  version: 1,
  layers: [{ emit: { position: [400, 100], rate: 200 }, life: 4, speed: [20, 200], gravity: [0, 500], ...layer }],
});

let LightSimulation, loadCodeFor, Simulation;
beforeEach(async () => {
  // What has arrived is remembered for the page.
  vi.resetModules();
  ({ LightSimulation, loadCodeFor } = await import('../../src/sim/light-simulation.ts'));
  ({ Simulation } = await import('../../src/sim/simulation.ts'));
});

const OPTIONS = [
  ['obstacles', { obstacles: [floor] }],
  ['bodies', { body: { radius: 4, collide: true } }],
  ['strips', { look: { ribbon: { mode: 'layer' } } }],
  ['tails', { look: { ribbon: { mode: 'particle' } } }],
];

test.each(OPTIONS)(
  'with %s it gives the particles of a whole simulation, from the start or after a change',
  async (_, layer) => {
    const [changed, whole] = [new LightSimulation(effectWith(), {}), new Simulation(effectWith())];
    for (const simulation of [changed, whole]) {
      simulation.seek(0.5);
      simulation.setEffect(effectWith(layer));
      simulation.burst(400, 300, { count: 5 });
      run(simulation, 90);
    }
    changed.advance(0.1);
    expect([changed.isWaitingForCode, changed.time]).toEqual([true, 0.5]);
    await changed.loadCode();
    expect([changed.isWaitingForCode, changed.time]).toEqual([false, 2]);
    expect(stateOf(changed)).toEqual(stateOf(whole));
    expect(changed.frames[0].store.kept).toEqual(whole.frames[0].store.kept);

    await loadCodeFor(planOf(effectWith(layer)));
    const fresh = new LightSimulation(effectWith(layer), {});
    for (const simulation of [fresh, whole]) simulation.seek(1.5);
    expect(stateOf(fresh)).toEqual(stateOf(whole));
  },
);

test('an obstacle that a program adds is met once its code is there', async () => {
  const [light, whole] = [new LightSimulation(effectWith(), {}), new Simulation(effectWith())];
  for (const simulation of [light, whole]) {
    simulation.setObstacle('floor', floor);
    simulation.seek(3);
  }
  await light.loadCode();
  expect(Math.max(...column(light, 'y'))).toBeLessThan(500);
  expect(stateOf(light)).toEqual(stateOf(whole));
});

test('a small effect runs as JavaScript, and one that grows moves to SIMD with its particles', async () => {
  await loadCodeFor(planOf(effectWith()));
  const [light, whole] = [new LightSimulation(effectWith(), {}), new Simulation(effectWith())];
  expect(light.frames[0].store.heap).toBeUndefined();
  for (const simulation of [light, whole]) simulation.burst(400, 300, { count: 20_000 });
  for (const simulation of [light, whole]) simulation.step();
  expect(light.time).toBe(whole.time);
  await vi.dynamicImportSettled();
  expect(light.frames[0].store.heap).toBeDefined();
  for (const simulation of [light, whole]) simulation.step();
  expect(stateOf(light)).toEqual(stateOf(whole));
});

test('a few bodies collide in JavaScript, and a crowd moves to WebAssembly with all that it remembers', async () => {
  const emit = { position: [400, 300], shape: { type: 'rect', size: [700, 500] }, burst: 300 };
  const body = { radius: 4, collide: true, restitution: 0 };
  const effect = effectWith({ emit, life: 'forever', body, edges: { mode: 'bounce', restitution: 0 } });
  const { sharedMemory } = await import('../../src/sim/contacts/bodies/scratch.ts');
  await loadCodeFor(planOf(effect));
  async function play(simulation) {
    const wasCompiled = [];
    for (const count of [1, 900, 1]) {
      simulation.burst(400, 200, { count });
      run(simulation, 70);
      await vi.dynamicImportSettled();
      wasCompiled.push(sharedMemory() !== undefined);
    }
    return { wasCompiled, state: stateOf(simulation) };
  }
  const light = await play(new LightSimulation(effect, {}));
  expect(light.wasCompiled).toEqual([false, true, true]);
  expect(light.state).toEqual((await play(new Simulation(effect))).state);
});

test('a pile sleeps on while SIMD arrives, so the moment of its arrival changes nothing', async () => {
  const emit = { position: [400, 500], shape: { type: 'rect', size: [100, 150] }, burst: 80 };
  const [pile] = effectWith({
    emit,
    life: 'forever',
    body: { radius: 4, collide: true, restitution: 0 },
    edges: { mode: 'bounce', restitution: 0 },
  }).layers;
  const effect = {
    version: 1,
    layers: [
      { ...pile, name: 'pile' },
      { name: 'dust', emit: { rate: 0 }, capacity: 20_000 },
    ],
  };
  await loadCodeFor(planOf(effect));
  const [light, whole] = [new LightSimulation(effect, {}), new Simulation(effect)];
  for (const simulation of [light, whole]) {
    simulation.seek(10);
    simulation.burst(400, 100, { layer: 'dust', count: 20_000 });
    simulation.step();
  }
  expect(light.frames[0].store.heap).toBeUndefined();
  await vi.dynamicImportSettled();
  expect(light.frames[0].store.heap).toBeDefined();
  for (const simulation of [light, whole]) run(simulation, 3);
  expect(column(light, 'y')).toEqual(column(whole, 'y'));
  expect(stateOf(light)).toEqual(stateOf(whole));
});

test('a large effect starts with SIMD', async () => {
  const large = effectWith({ emit: { count: 20_000 } });
  await loadCodeFor(planOf(large));
  expect(new LightSimulation(large, {}).frames[0].store.heap).toBeDefined();
});

test('it is an instance of Simulation, but not of a subclass of that', () => {
  class Own extends Simulation {}
  const light = new LightSimulation(effectWith(), {});
  const answers = [light, new Own(effectWith()), {}, 1].map((one) => [one instanceof Simulation, one instanceof Own]);
  expect(answers).toEqual([
    [true, false],
    [true, true],
    [false, false],
    [false, false],
  ]);
});
