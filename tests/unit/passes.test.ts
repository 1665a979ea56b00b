// The solver for bodies: compiled, as written, and with its scratch shared between layers.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { sharedMemory } from '../../src/sim/contacts/bodies/scratch.ts';
import { decodeModule, encodeModule } from '../../src/sim/memory/webassembly.ts';
import { line, listen, spread } from './support/contacts.ts';
import { effectOf, run, simulate, stateOf } from './support/effects.ts';

afterEach(() => vi.unstubAllGlobals());

const WORLD = { size: [240, 300] };
const pile = (count, rest = {}) => ({
  emit: spread(count, ...WORLD.size),
  speed: [0, 200],
  gravity: [0, 980],
  edges: { mode: 'bounce', restitution: 0.2 },
  body: { radius: [3, 6], mass: [1, 9], collide: true, restitution: 0.2 },
  ...rest,
});

async function freshSimulation() {
  vi.resetModules();
  return (await import('../../src/core.ts')).Simulation;
}

test('compiled and as written, it gives the same bits and the same impacts', () => {
  const ramp = [
    [0, 200],
    [150, 260],
  ];
  const anyLayer = fc.record({
    emit: fc.constantFrom(spread(120, ...WORLD.size), { position: [120, 50], burst: 60, rate: 50 }),
    life: fc.constantFrom('forever', [0.5, 3]),
    speed: fc.constantFrom(0, [0, 200], [0, 9000]),
    gravity: fc.constantFrom([0, 0], [0, 980], [-700, 3000]),
    edges: fc.constantFrom({ mode: 'bounce', restitution: 0 }, { mode: 'wrap', bottom: 'bounce' }, {}),
    obstacles: fc.constantFrom([], [line(ramp)], [line(ramp, { mode: 'stick' })]),
    body: fc.record({
      collide: fc.constant(true),
      radius: fc.constantFrom(6, [2, 9]),
      mass: fc.constantFrom(1, [1, 50]),
      restitution: fc.constantFrom(0, 0.5, 1),
    }),
  });
  let impacts = 0;
  fc.assert(
    fc.property(anyLayer, fc.boolean(), fc.integer(), (layer, hasPlay, seed) => {
      const [compiled, written] = [true, false].map((simd) => {
        const simulation = simulate(layer, WORLD, { seed, simd });
        const heard = listen(simulation, 'onImpact');
        if (hasPlay) simulation.play({ x: 20, y: 0, scale: 0.7 });
        return { state: stateOf(run(simulation, 120)), heard: JSON.stringify(heard), impacts: heard.length };
      });
      expect(compiled).toEqual(written);
      impacts += compiled.impacts;
    }),
    { numRuns: 50 },
  );
  expect(impacts).toBeGreaterThan(10_000);
  expect(sharedMemory()).toBeDefined();
});

test.each([3e9, -1e15, 1e25, Infinity])('they agree where a program holds a body at %d', (far) => {
  const [compiled, written] = [true, false].map((simd) => {
    const simulation = simulate(pile(200, { edges: { bottom: 'bounce', restitution: 0 } }), WORLD, { simd });
    for (let tick = 0; tick < 200; tick++) {
      const { x, y } = simulation.layers[0];
      [x[0], y[0]] = [far, 280];
      simulation.step();
    }
    return stateOf(simulation);
  });
  expect(compiled).toEqual(written);
});

test('piles that take turns, while the scratch grows under them, each end as they do alone', async () => {
  const effects = [pile(60), pile(150, { life: [1, 4] }), pile(90, { gravity: [0, 0] })].map((one) =>
    effectOf(one, WORLD),
  );
  const Fresh = await freshSimulation();
  const together = effects.map((effect, place) => new Fresh(effect, { simd: place !== 0 }));
  for (let tick = 0; tick < 150; tick++) {
    for (const simulation of together) simulation.step();
    if (tick % 50 === 20) run(new Fresh(effectOf(pile(tick * 20))), 2);
  }
  expect(together.map(stateOf)).toEqual(effects.map((effect) => stateOf(run(new Simulation(effect), 150))));
});

const refuse = function () {
  throw new RangeError('Refused.');
};

test.each(['Module', 'Instance', 'Memory'])('where a WebAssembly.%s is refused, it runs as written', async (name) => {
  const effect = effectOf(pile(100), WORLD);
  const expected = stateOf(run(new Simulation(effect), 60));
  const { Module, Instance, Memory } = WebAssembly;
  vi.stubGlobal('WebAssembly', { Module, Instance, Memory, [name]: refuse });
  const Fresh = await freshSimulation();
  expect(stateOf(run(new Fresh(effect), 60))).toEqual(expected);
});

test.each(['granted', 'refused'])(
  'in a larger memory, or as written if that is refused, it forgets nothing: %s',
  async (outcome) => {
    const effects = [
      effectOf(pile(100), WORLD),
      effectOf(pile(40_000, { emit: spread(40_000, 3000, 3000) }), { size: 3000 }),
    ];
    const expected = [60, 3].map((ticks, place) => stateOf(run(new Simulation(effects[place]), ticks)));
    const Fresh = await freshSimulation();
    const scratch = await import('../../src/sim/contacts/bodies/scratch.ts');
    const small = run(new Fresh(effects[0]), 40);
    const first = scratch.sharedMemory();
    if (outcome === 'refused') vi.stubGlobal('WebAssembly', { Instance: WebAssembly.Instance, Memory: refuse });
    const large = run(new Fresh(effects[1]), 3);
    expect([first, scratch.sharedMemory()].map(Boolean)).toEqual([true, outcome === 'granted']);
    expect(scratch.sharedMemory() === first).toBe(false);
    expect([stateOf(run(small, 20)), stateOf(large)]).toEqual(expected);
  },
);

test('a module comes back whole from its text, which is printable', () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  fc.assert(
    fc.property(fc.uint8Array(), (binary) => {
      expect(encodeModule(binary)).toMatch(/^[!-~]*$/);
      expect(decodeModule(encodeModule(binary))).toEqual(binary);
    }),
    { examples: [[everyByte]] },
  );
});
