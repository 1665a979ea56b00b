import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { column, effectOf, least, most, places, refusal, run, simulate, stateOf } from './support/effects.ts';
import { declaredCases } from './support/examples.ts';

const COINS = {
  emit: { position: [100, 500], burst: 40 },
  life: [0.6, 1.3],
  speed: [200, 2000],
  gravity: [0, 1500],
  target: { position: [700, 50], from: 0.4 },
};

/** How far from `goalAt()` each particle dies. */
function misses(simulation, goalAt, eachTick = () => {}) {
  const distances = [];
  simulation.onDeath = ({ x, y }) => distances.push(Math.hypot(x - goalAt()[0], y - goalAt()[1]));
  for (let tick = 0; tick < 1000 && !simulation.finished; tick++) {
    eachTick(tick);
    simulation.step();
  }
  return distances;
}

function expectAllArrive(distances, count = 40) {
  expect(distances).toHaveLength(count);
  expect(most(distances)).toBeLessThan(0.002);
}

describe('a particle dies at its target', () => {
  const forces = declaredCases().filter(
    ([, keys]) => !['emit', 'edges', 'obstacles', 'target'].some((key) => keys[key]),
  );
  test.each(forces)('with %s', (_name, keys) => {
    expectAllArrive(misses(simulate({ ...COINS, ...keys }), () => [700, 50]));
  });

  test('from any share of its life, with any easing, at any tick rate', () => {
    const easings = fc.constantFrom('linear', 'in', 'out', 'inOut');
    fc.assert(
      fc.property(fc.constantFrom(0, 0.3, 0.99, 1), easings, fc.constantFrom(7, 60, 144), (from, easing, tickRate) => {
        const layer = { ...COINS, target: { ...COINS.target, from, easing } };
        expectAllArrive(misses(simulate(layer, { tickRate }), () => [700, 50]));
      }),
      { numRuns: 30 },
    );
  });

  test('while the target moves, for the first emitter and for a play', () => {
    for (const autoPlay of [true, false]) {
      const simulation = simulate(COINS, {}, { autoPlay });
      const emitter = autoPlay ? simulation.emitter : simulation.play({ x: 9, y: 9, angle: 70, scale: 2 });
      let goal = [0, 0];
      const move = (tick) => {
        goal = [400 + 300 * Math.cos(tick / 9), 300 + 200 * Math.sin(tick / 5)];
        emitter.target = { x: goal[0], y: goal[1] };
      };
      expectAllArrive(misses(simulation, () => goal, move));
    }
  });

  test('close to a side that kills', () => {
    const layer = { ...COINS, speed: [0, 100], gravity: [300, 0], edges: { mode: 'kill' } };
    expectAllArrive(misses(simulate({ ...layer, target: { position: [799, 1] } }), () => [799, 1]));
  });
});

test('until it sets off, a particle flies as if there were no target', () => {
  const [free, led] = ['none', COINS.target].map((target) => run(simulate({ ...COINS, life: 1, target }), 23));
  expect(stateOf(led)).toEqual(stateOf(free));
  expect(stateOf(run(led, 3))).not.toEqual(stateOf(run(free, 3)));
});

test.each([
  ['linear', 0.25],
  ['in', 0.0625],
  ['out', 0.4375],
  ['inOut', 0.15625],
])('a quarter of the time on, %s has covered %f of the way', (easing, share) => {
  const simulation = simulate({ emit: { burst: 1 }, life: 2, target: { position: [1000, 0], from: 0.5, easing } });
  expect(column(run(simulation, 75), 'x')[0]).toBeCloseTo(1000 * share, 2);
});

test("each play has its own target, and one without has the document's, placed as the play is", () => {
  const simulation = simulate(
    { ...COINS, emit: { burst: 1 }, life: 1, target: { position: [50, 0] } },
    {},
    { autoPlay: false },
  );
  simulation.play({ target: { x: 1, y: 2 } });
  simulation.play({ x: 10, y: 20, angle: 90, scale: 2 });
  const changed = simulation.play({ target: { x: 5, y: 5 } });
  const ends = [];
  simulation.onDeath = ({ x, y }) => ends.push([Math.round(x) + 0, Math.round(y) + 0]);
  run(simulation, 30);
  changed.target = null;
  run(simulation, 31);
  expect(ends).toEqual([
    [1, 2],
    [10, 120],
    [50, 0],
  ]);
});

test('a target that is not a point is refused, and changes nothing', () => {
  const simulation = simulate(COINS);
  expect(() => simulation.play({ target: [1, 2] })).toThrow(/target\.x: got undefined/);
  expect(() => Object.assign(simulation.emitter, { target: { x: 1, y: Number.NaN } })).toThrow(/target\.y/);
  expect([simulation.emitter.target, simulation.layers[0].count]).toEqual([null, 40]);
  expect(refusal({ version: 1, layers: [{ target: [1, 2] }] }).message).toMatch(/an object.*"none"/);
  const shape = { type: 'image', image: 'lgo' };
  expect(refusal({ version: 1, layers: [{ target: { shape } }] }).path).toBe('layers[0].target.shape.image');
});

describe('a shape', () => {
  const ring = (radius) => ({
    emit: { position: [400, 300], shape: { type: 'rect', size: 600 }, burst: 200 },
    speed: [0, 300],
    forces: [{ type: 'repulsor', position: [-1e4, 0], strength: 5000, radius: 80, followPointer: true }],
    target: { position: [400, 300], shape: { type: 'ring', radius }, time: 1 },
  });
  const offRing = (simulation, radius) =>
    most(places(simulation).map(([x, y]) => Math.abs(Math.hypot(x - 400, y - 300) - radius)));

  test('forms out of a cloud, holds, gives way to the pointer, and springs back', () => {
    const simulation = simulate(ring(100));
    expect(offRing(simulation, 100)).toBeGreaterThan(100);
    const formed = places(run(simulation, 60));
    expect(offRing(simulation, 100)).toBeLessThan(0.001);
    expect(offRing(run(simulation, 600), 100)).toBeLessThan(0.001);
    simulation.setPointer({ x: 490, y: 300 });
    expect(offRing(run(simulation, 30), 100)).toBeGreaterThan(20);
    simulation.setPointer(null);
    const back = places(run(simulation, 240));
    expect(most(back.map(([x, y], i) => Math.hypot(x - formed[i][0], y - formed[i][1])))).toBeLessThan(0.01);
  });

  test('flows into another when the effect changes', () => {
    const simulation = run(simulate(ring(100)), 60);
    simulation.setEffect(effectOf(ring(200)));
    expect(offRing(simulation, 100)).toBeLessThan(0.001);
    expect(offRing(run(simulation, 300), 200)).toBeLessThan(0.01);
  });

  test('lets go at `release`', () => {
    const target = { position: [0, 0], until: 0.2, release: 0.5, spring: 20 };
    const simulation = simulate({ emit: { burst: 1 }, life: 2, gravity: [0, 200], target });
    expect(column(run(simulation, 60), 'y')[0]).toBeLessThan(0.1);
    expect(column(run(simulation, 30), 'y')[0]).toBeCloseTo(25.9, 0);
  });
});

describe('a picture', () => {
  const [RED, BLUE] = [0xff0000, 0x0000ff];
  const findMask = () => ({ width: 2, height: 1, pixels: Float32Array.of(0, 1), colors: Float32Array.of(RED, BLUE) });
  const shape = { type: 'image', size: 100, colors: true };
  const colors = ({ frames: [{ store }] }) => Array.from(store.columns.pixel.subarray(0, store.used));

  test.each([
    ['emitter', { emit: { burst: 50, shape } }],
    ['target', { emit: { burst: 50 }, target: { position: [0, 0], shape, time: 0.1 } }],
  ])("as the %s's shape gives each particle its pixel's colour, and white without a view", (_name, layer) => {
    const simulation = run(new Simulation(effectOf(layer), { findMask }), 10);
    expect(colors(simulation)).toEqual(column(simulation, 'x').map((x) => (x < 0 ? RED : BLUE)));
    expect(new Set(colors(simulation)).size).toBe(2);
    expect(new Set(colors(simulate(layer)))).toEqual(new Set([0xffffff]));
  });

  test('is covered without gaps where it is `even`', () => {
    const pixels = Float32Array.from({ length: 100 }, (_, index) => index);
    const counts = (even) => {
      const effect = effectOf({ emit: { burst: 500, position: [50, 0], shape: { ...shape, even } } });
      const xs = column(new Simulation(effect, { findMask: () => ({ width: 100, height: 1, pixels }) }), 'x');
      return Array.from(pixels, (pixel) => xs.filter((x) => Math.floor(x) === pixel).length);
    };
    expect([least(counts(true)) >= 4, most(counts(true)) <= 7]).toEqual([true, true]);
    expect(most(counts(false))).toBeGreaterThan(7);
  });
});

describe('a path in order', () => {
  const rounded = (simulation) => places(simulation).map((place) => place.map((part) => Math.round(part) + 0));

  test('runs from end to end, and starts again with each burst', () => {
    const emit = { shape: { type: 'line', length: 90, steps: 4 }, bursts: [{ count: 5, interval: 0.1, times: 2 }] };
    const once = [-45, -15, 15, 45, -45];
    expect(rounded(run(simulate({ emit }), 10)).map(([x]) => x)).toEqual([...once, ...once]);
  });

  test('chases around a closed outline without doubling its start', () => {
    const corners = [
      [0, 0],
      [10, 0],
      [10, 10],
      [0, 10],
    ];
    const shape = { type: 'polyline', paths: [[...corners, corners[0]]], steps: 4 };
    expect(rounded(run(simulate({ emit: { shape, rate: 60 } }), 20))).toEqual(Array(5).fill(corners).flat());
  });
});
