import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { FreeList } from '../../src/sim/memory/free-list.ts';
import { column, effectOf, run, simulate, stateOf } from './support/effects.ts';

afterEach(() => vi.unstubAllGlobals());
setFlagsFromString('--expose-gc');

/** Finalizers run in a task of their own. */
async function collectGarbage() {
  await new Promise(setImmediate);
  runInNewContext('gc')();
  await new Promise(setImmediate);
}

/** A new copy of the engine, and the size in MB of each memory that it makes. `most` is what the browser allows. */
async function loadEngine(most = Infinity) {
  const made = [];
  const { Memory, Module, Instance } = WebAssembly;
  function Counted({ initial, maximum }) {
    if (initial / 16 > most) throw new RangeError('Out of memory.');
    made.push(initial / 16);
    return new Memory({ initial, maximum });
  }
  vi.stubGlobal('WebAssembly', { Module, Instance, Memory: Counted });
  vi.resetModules();
  const { Simulation } = await import('../../src/core.ts');
  return { made, create: (layer) => new Simulation(effectOf(layer)) };
}

const storeOf = ({ frames }) => frames[0].store;

test('hundreds of layers, small and large, all get SIMD from two memories', async () => {
  const { made, create } = await loadEngine();
  const simulations = [1, 10, ...Array(300).fill(4096), 2_000_000].map((capacity) => create({ capacity }));
  expect(simulations.filter((simulation) => !storeOf(simulation).heap)).toEqual([]);
  expect(made).toEqual([32, 1024]);
});

test('a browser that refuses the large memory is asked for less, and what fits nowhere runs as JavaScript', async () => {
  const layer = { capacity: 1_000_000, emit: { burst: 100 }, speed: 50 };
  const expected = stateOf(run(simulate(layer), 3));
  for (const [most, made] of [
    [256, [256]],
    [32, []],
  ]) {
    vi.unstubAllGlobals();
    const engine = await loadEngine(most);
    const simulation = run(engine.create(layer), 3);
    expect([engine.made, Boolean(storeOf(simulation).heap)]).toEqual([made, most === 256]);
    expect(stateOf(simulation)).toEqual(expected);
  }
});

test('growing, changing and disposing give their room back at once', async () => {
  const { made, create } = await loadEngine();
  for (let round = 0; round < 40; round++) {
    const simulation = create({ emit: { perDistance: 100 } });
    for (const x of [100, 400, 1000]) {
      simulation.moveTo(x, 0);
      simulation.step();
    }
    expect(simulation.layers[0].count).toBe(100_000);
    simulation.setEffect(effectOf([{ radial: 5 }, { capacity: 100_000 }]));
    simulation.setEffect(effectOf({}));
    simulation.dispose();
  }
  expect(made).toEqual([32]);
});

test('a simulation that is dropped gives its room back, unless a program still holds one of its columns', async () => {
  const { create } = await loadEngine();
  const keeper = create({});
  const layer = (x) => ({ capacity: 1000, emit: { position: [x, 0], burst: 1000 } });
  const { address } = storeOf(create(layer(1)));
  const held = create(layer(2)).layers[0].x;
  await collectGarbage();
  await collectGarbage();
  const later = [3, 4, 5].map((x) => create(layer(x)));
  expect(later.map((simulation) => storeOf(simulation).address)).toContain(address);
  expect(storeOf(later[0]).heap).toBe(storeOf(keeper).heap);
  expect(new Set(held.subarray(0, 1000))).toEqual(new Set([2]));
});

test('columns that a program holds stay whole while other layers come, grow and go', () => {
  const simulation = simulate({ emit: { position: [7, 0], burst: 5 } });
  const { x } = simulation.layers[0];
  simulation.setEffect(effectOf({ capacity: 50_000 }));
  for (const capacity of [5, 6, 3_000_000]) simulate({ capacity, emit: { burst: 5 } }).dispose();
  expect([Array.from(x.subarray(0, 5)), column(simulation, 'x')]).toEqual(Array(2).fill(Array(5).fill(7)));
});

test('blocks never overlap, and join up again when they are all given back', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(900), fc.nat(30)), { maxLength: 60 }), (moves) => {
      const list = new FreeList(64, 8192);
      const taken = [];
      for (const [bytes, freed] of moves) {
        if (freed < taken.length) list.giveBack(taken.splice(freed, 1)[0]);
        const block = list.take(bytes);
        if (!block) continue;
        expect([block.bytes >= bytes, block.at >= 64, block.at + block.bytes <= 8192]).toEqual([true, true, true]);
        expect(taken.filter(({ at, bytes: size }) => at < block.at + block.bytes && block.at < at + size)).toEqual([]);
        taken.push(block);
      }
      for (const block of taken) list.giveBack(block);
      expect(list.take(8128)).toEqual({ at: 64, bytes: 8128 });
    }),
  );
});

test.each([10_000, 1_000_000])(
  'a store of %i takes at most 48 bytes a particle, with every optional column',
  (capacity) => {
    const simulation = simulate({ capacity, radial: 1, look: { align: 'launch' } });
    const { bytes, rowLength } = storeOf(simulation);
    expect(simulation.layers[0].x).toBeInstanceOf(Float32Array);
    // Columns come in whole rows, with a gap between them.
    expect(bytes - (rowLength + 82) * 44).toBeLessThanOrEqual(capacity * 48);
  },
);

test('steady ticks keep the same columns', () => {
  const simulation = run(simulate({ emit: { rate: 20_000 }, life: [0.5, 1] }), 5);
  const { x } = simulation.layers[0];
  expect(run(simulation, 200).layers[0].x === x).toBe(true);
});
