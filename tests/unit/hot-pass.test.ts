import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { random } from '../../src/math/random.ts';
import * as Layout from '../../src/sim/hot-pass/layout.ts';
import { moveInTypeScript } from '../../src/sim/hot-pass/twin.ts';
import { packStep, stepX, stepY } from '../../src/sim/step-code.ts';
import { Store } from '../../src/sim/store.ts';
import { effectOf, run, simulate, stateOf } from './support/effects.ts';

afterEach(() => vi.unstubAllGlobals());

const float = (min, max) =>
  fc.oneof(
    fc.constant(0),
    fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1e6),
  );
const side = (sign) =>
  fc.oneof(
    fc.constant(sign * Infinity),
    fc.integer({ min: 0, max: 60 }).map((n) => n * sign),
  );
const box = fc.tuple(side(-1), side(-1), side(1), side(1));
const cases = fc.record({
  count: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 2040, max: 4200 })),
  seed: fc.integer(),
  flags: fc.integer({ min: 0, max: 255 }),
  whole: fc.boolean(),
  longestLife: fc.constantFrom(4, 50, Infinity),
  motion: fc.tuple(float(0, 1), float(-3, 3), float(-3, 3), float(-5, 5), float(-5, 5), float(0, 3), float(0, 6)),
  boxes: fc.tuple(box, box),
  options: fc.record({ keepsOrigin: fc.boolean(), keepsHeading: fc.boolean() }),
});

/** Runs three ticks of one kernel. Returns the bits of every live value, and the strays. */
function runKernel({ count, seed, flags, whole, longestLife, motion, boxes, options }, simd) {
  const store = new Store(count, options, simd);
  expect(store.simdMove !== undefined).toBe(simd);
  const { floats, integers, nudgeX, nudgeY, strays } = store.workspace;
  const round = whole ? Math.round : Number;
  for (const [index, values] of [store.x, store.y, store.vx, store.vy, nudgeX, nudgeY, ...store.extras].entries()) {
    for (let i = 0; i < values.length; i++) values[i] = round((random(seed + index * 1e6, i) - 0.5) * 100) + 0;
  }
  for (let i = 0; i < store.slots; i++)
    [store.id[i], store.life[i]] = [i * 7919, 1 + round(random(seed, -i - 1) * longestLife)];
  floats.set([...motion.map((value) => round(value) + 0), ...boxes.flat(), 1, Layout.DENORMAL_GUARD]);
  // The engine sets these flags only together with these settings.
  if (flags & Layout.STEADY_VX) [floats[Layout.DAMPING], floats[Layout.GRAVITY_X], floats[Layout.GUARD]] = [1, 0, 0];
  if (flags & Layout.GLIDES) floats.set([-Infinity, -Infinity, Infinity, Infinity], Layout.KILL_BOX);
  integers[Layout.FLAGS] = flags;

  const listed = [];
  let alive = count;
  for (let tick = 0; tick < 3; tick++) {
    integers[Layout.JITTER_SEED] = seed + tick;
    let write = 0;
    for (let from = 0; from < alive; from += Layout.CHUNK) {
      const to = Math.min(alive, from + Layout.CHUNK);
      write = simd
        ? store.simdMove(from, to, write, store.stride, store.columns)
        : moveInTypeScript(store, from, to, write);
      listed.push(strays.subarray(0, integers[Layout.STRAY_COUNT]).join());
    }
    alive = write;
  }
  const columns = [store.x, store.y, store.vx, store.vy, store.age, store.life, store.id, store.step, ...store.extras];
  return {
    alive,
    listed,
    bits: columns.map((values) => new Int32Array(values.buffer, values.byteOffset, alive).join()),
  };
}

test('the SIMD pass and its twin agree bit for bit', () => {
  fc.assert(
    fc.property(cases, (one) => {
      expect(runKernel(one, true)).toEqual(runKernel(one, false));
    }),
    { numRuns: 400 },
  );
});

test('where WebAssembly is forbidden, the twin takes over with the same result', async () => {
  const effect = effectOf({
    emit: { position: [400, 300], burst: 5000, rate: 3000 },
    life: [0.2, 2],
    speed: [0, 900],
    jitter: [0, 50],
    drag: 1,
    edges: { mode: 'bounce' },
  });
  const withSimd = run(simulate(effect.layers), 40);
  vi.stubGlobal('WebAssembly', {
    Module: vi.fn(
      class {
        constructor() {
          throw new Error('Refused by the content security policy.');
        }
      },
    ),
  });
  vi.resetModules();
  const { Simulation } = await import('../../src/core.ts');
  const without = run(new Simulation(effect), 40);
  expect([withSimd, without].map(({ engine }) => engine.layers[0].store.simdMove !== undefined)).toEqual([true, false]);
  expect(stateOf(without)).toEqual(stateOf(withSimd));
});

test('a packed step is within 0.4% on each axis', () => {
  fc.assert(
    fc.property(float(-1e4, 1e4), float(-1, 1), (dx, dy) => {
      expect(Math.abs(stepX(packStep(dx, dy)) - dx)).toBeLessThanOrEqual(Math.abs(dx) * 0.004);
      expect(Math.abs(stepY(packStep(dx, dy)) - dy)).toBeLessThanOrEqual(Math.abs(dy) * 0.004);
    }),
  );
});

test.each([10_000, 1_000_000])(
  'a store of %i takes at most 48 bytes a particle, with every optional column',
  (capacity) => {
    const { layers } = simulate({ capacity, radial: 1, look: { align: 'launch' } });
    expect(layers[0].x).toBeInstanceOf(Float32Array);
    // WebAssembly memory comes in 64 KiB pages, and starts with the pass's scratch.
    expect(layers[0].x.buffer.byteLength - 2 * 65_536).toBeLessThanOrEqual(capacity * 48);
  },
);

test('steady ticks keep the same columns', () => {
  const simulation = run(simulate({ emit: { rate: 20_000 }, life: [0.5, 1] }), 5);
  const { x } = simulation.layers[0];
  expect(run(simulation, 200).layers[0].x === x).toBe(true);
});
