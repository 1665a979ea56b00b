import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { poseSettings } from '../../src/draw/drawers/appearance.ts';
import { SCRATCH_COLUMNS } from '../../src/effect/columns.ts';
import { FORCES, motionFields } from '../../src/effect/forces/index.ts';
import { packStep, stepX, stepY } from '../../src/math/step-code.ts';
import { presets } from '../../src/presets/index.ts';
import { FORCE_KERNELS } from '../../src/sim/forces.generated.ts';
import { poseChunks } from '../../src/sim/frame.ts';
import { CHUNK } from '../../src/sim/memory/layout.ts';
import { effects } from './support/arbitrary.ts';
import { effectOf, run, simulate, stateOf } from './support/effects.ts';
import { declaredCases } from './support/examples.ts';

afterEach(() => vi.unstubAllGlobals());

const bitsOf = (values, count) => new Int32Array(values.buffer, values.byteOffset, count);
const POSE_COLUMNS = SCRATCH_COLUMNS.slice(SCRATCH_COLUMNS.indexOf('centreX'));
const BURN_COLUMNS = ['erosion', 'pattern', 'edgeColor'];
/** Six pictures whose shapes differ. */
const ATLAS = { frames: 6, shapes: [1, 2, 3, 4, 5, 6].map((n) => ({ size: [n * 5, 12] })) };

/** The bits of every column of every live particle, and of its pose. */
function everyBit(simulation) {
  return simulation.frames.map((frame) => {
    const { store } = frame;
    store.pack();
    const poses = [];
    const written = POSE_COLUMNS.filter((name) => frame.plan.look.erodes || !BURN_COLUMNS.includes(name));
    poseChunks(frame, poseSettings(frame, ATLAS), true, (count) =>
      poses.push(written.map((name) => bitsOf(store.columns[name], count).join())),
    );
    return { columns: store.kept.map((name) => bitsOf(store.columns[name], store.used).join()), poses };
  });
}

/** Plays an effect with SIMD and as JavaScript, and expects the same. Returns the particles that were compared. */
function expectSameBits(effect, play, options = {}) {
  const [simd, scalar] = [true, false].map((isSimd) => {
    const simulation = new Simulation(effect, { ...options, simd: isSimd });
    const impacts = [];
    simulation.onImpact = (impact) => impacts.push(Object.values(impact).join());
    play(simulation);
    expect(simulation.frames.every(({ store }) => (store.heap !== undefined) === isSimd)).toBe(true);
    return { bits: everyBit(simulation), impacts, count: simulation.roughCount };
  });
  expect(simd).toEqual(scalar);
  return simd.count;
}

test('SIMD and JavaScript agree bit for bit, on any effect', () => {
  let particles = 0;
  const findMask = () => ({ width: 5, height: 3, pixels: Float32Array.of(0, 3, 7, 14) });
  fc.assert(
    fc.property(effects(), effects(), fc.integer(), (first, second, seed) => {
      const play = (simulation) => {
        simulation.burst(400, 300, { layer: 0, count: 21 });
        simulation.moveTo(300, 200);
        run(simulation, 4).setPointer({ x: 50, y: 70 });
        simulation.click(400, 310);
        simulation.setEffect(second);
        run(simulation, 4).settle(0.3);
      };
      particles += expectSameBits(first, play, { seed, findMask });
    }),
    { numRuns: 200 },
  );
  expect(particles).toBeGreaterThan(10_000);
});

test.each(Object.keys(presets))('SIMD and JavaScript agree bit for bit on %s', (id) => {
  expect(expectSameBits(presets[id], (simulation) => run(simulation, 5))).toBeGreaterThan(0);
});

test.each(declaredCases())('%s changes the particles, and by the same bits', (_name, { emit, ...rest }) => {
  const layer = {
    emit: { position: [100, 100], shape: { type: 'rect', size: 9 }, burst: 99 },
    life: 1,
    speed: [200, 500],
  };
  const [plain, changed] = [layer, { ...layer, ...rest, emit: { ...layer.emit, ...emit } }].map((one) =>
    effectOf(one, { size: 200 }),
  );
  const play = (simulation) => {
    simulation.setPointer({ x: 110, y: 100 });
    return run(simulation, 20);
  };
  expect(expectSameBits(changed, play)).toBeGreaterThan(0);
  expect(stateOf(play(new Simulation(changed)))).not.toEqual(stateOf(play(new Simulation(plain))));
});

test.each([CHUNK - 1, CHUNK + 1, 2 * CHUNK + 15])(
  'they agree on %i particles, across chunks, at every kind of side',
  (burst) => {
    const layer = {
      emit: { position: [400, 300], shape: { type: 'rect', size: [800, 600] }, burst },
      life: [0.05, 1],
      speed: [0, 3000],
      jitter: [0, 50],
      radial: 100,
      edges: { left: 'kill', top: 'wrap', right: 'respawn', bottom: 'bounce' },
      obstacles: [{ type: 'box' }, { type: 'circle', position: [200, 200], mode: 'kill' }],
    };
    expect(expectSameBits(effectOf(layer), (simulation) => run(simulation, 12))).toBeGreaterThan(500);
  },
);

test('where WebAssembly is forbidden, JavaScript takes over with the same result', async () => {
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
  const { Simulation: Fresh } = await import('../../src/core.ts');
  const without = run(new Fresh(effect), 40);
  expect([withSimd, without].map(({ frames }) => frames[0].store.heap !== undefined)).toEqual([true, false]);
  expect(stateOf(without)).toEqual(stateOf(withSimd));
});

test('every force that has a kernel is listed, has its keys in a layer, and does nothing by default', () => {
  expect(new Set(FORCE_KERNELS.keys())).toEqual(new Set(FORCES));
  const keys = FORCES.flatMap(({ params }) => Object.keys(params));
  expect(Object.keys(motionFields).toSorted()).toEqual([...keys, 'wind', 'gust'].toSorted());
  expect(simulate({}).frames[0].plan.forces).toEqual([]);
});

test('a layer keeps only the columns that its kernels read', () => {
  const plain = simulate({}).frames[0].store.kept;
  expect(plain).toHaveLength(8);
  const optional = (layer) => simulate(layer).frames[0].store.kept.filter((name) => !plain.includes(name));
  expect(optional({ gravity: [0, 9], turbulence: { strength: 9 } })).toEqual([]);
  expect(optional({ orbit: { speed: 9 } })).toEqual(['originX', 'originY']);
  expect(optional({ look: { align: 'launch' } })).toEqual(['heading']);
});

test('a packed step is within 0.4% on each axis', () => {
  const float = (most) =>
    fc.oneof(
      fc.constant(0),
      fc.integer({ min: -1e6, max: 1e6 }).map((n) => (most * n) / 1e6),
    );
  fc.assert(
    fc.property(float(1e4), float(1), (dx, dy) => {
      expect(Math.abs(stepX(packStep(dx, dy)) - dx)).toBeLessThanOrEqual(Math.abs(dx) * 0.004);
      expect(Math.abs(stepY(packStep(dx, dy)) - dy)).toBeLessThanOrEqual(Math.abs(dy) * 0.004);
    }),
  );
});
