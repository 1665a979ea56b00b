import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { effects } from './support/arbitrary.ts';
import { column, run, simulate, stateOf } from './support/effects.ts';

const SPRAY = {
  emit: { position: [400, 300], rate: 500, burst: 50 },
  life: [0.5, 1.5],
  speed: [50, 200],
  gravity: [0, 300],
  drag: 0.5,
  jitter: [0, 30],
};
const hashOf = (simulation) =>
  createHash('sha256')
    .update(Float32Array.from(stateOf(simulation).flat(2)))
    .digest('hex')
    .slice(0, 16);

describe('repeatability', () => {
  // A change here changes every saved effect's particles. Update a hash only for a deliberate change of behaviour.
  test('golden hashes', () => {
    expect(hashOf(run(simulate({ ...SPRAY, capacity: 5000, edges: { mode: 'bounce' } }), 120))).toBe(
      '651bd3c773548a43',
    );
    expect(
      hashOf(run(new Simulation(parseEffect(readFileSync('tests/fixtures/effect-v1.json', 'utf8')), { seed: 7 }), 180)),
    ).toBe('a0ed803392862d14');
  });

  test('seeds differ, fractions and large ones too', () => {
    const hashes = [1, 2, 0.25, 0.5, Date.UTC(2030, 0)].map((seed) => hashOf(simulate(SPRAY, {}, { seed })));
    expect(new Set(hashes).size).toBe(5);
  });

  test("the effect's seed holds unless the program gives one, and a new effect's from the next restart", () => {
    const seven = hashOf(simulate(SPRAY, {}, { seed: 7 }));
    expect(hashOf(simulate(SPRAY, { seed: 7 }))).toBe(seven);
    const [free, told] = [simulate(SPRAY), simulate(SPRAY, { seed: 3 }, { seed: 1 })];
    const one = hashOf(free);
    for (const simulation of [free, told]) {
      simulation.setEffect({ ...simulation.effect, seed: 7 });
      simulation.restart();
    }
    expect([hashOf(free), hashOf(told)]).toEqual([seven, one]);
  });

  test.each([30, 60, 75, 144, 240])('2 s at %i Hz give the particles of 120 ticks', (rate) => {
    const simulation = simulate(SPRAY);
    for (let frame = 0; frame < 2 * rate; frame++) simulation.advance(1 / rate);
    expect(stateOf(simulation)).toEqual(stateOf(run(simulate(SPRAY), 120)));
  });

  test('seek gives the state from the start, in any order and after any disturbance', () => {
    const simulation = simulate(SPRAY);
    for (const seconds of [1, 2, 0.5, 0, 1.5]) {
      simulation.seek(seconds);
      expect(stateOf(simulation)).toEqual(stateOf(run(simulate(SPRAY), seconds * 60)));
    }
    simulation.impulse(100, 0);
    simulation.burst(5, 5);
    simulation.seek(2);
    expect(stateOf(simulation)).toEqual(stateOf(run(simulate(SPRAY), 120)));
  });

  const plainLayers = fc.record({
    capacity: fc.constantFrom('auto', 150, 5000),
    emit: fc.record({
      rate: fc.nat(400),
      burst: fc.nat(200),
      perDistance: fc.nat(1),
      duration: fc.constantFrom('forever', 0.4),
      loop: fc.boolean(),
      bursts: fc.constantFrom([], [{ time: 0.3, interval: 0.21, count: 40 }]),
    }),
    life: fc.constantFrom('forever', [0.5, 1.5], 1),
    speed: fc.constant([0, 600]),
    drag: fc.nat(2),
    jitter: fc.constantFrom(0, 40),
    edges: fc.record({ mode: fc.constantFrom('none', 'wrap', 'bounce', 'respawn') }),
  });

  test('a layer that keeps its dead for a while ends up as one whose columns are read on every tick', () => {
    let ticksWithDead = 0;
    fc.assert(
      fc.property(plainLayers, fc.integer({ min: 40, max: 130 }), (layer, ticks) => {
        const [watched, counted, alone] = [simulate(layer), simulate(layer), simulate(layer)];
        const layoutOf = ({ frames: [{ store }] }) => [store.used, store.dead, store.layoutRevision].join();
        for (let tick = 0; tick < ticks; tick++) {
          for (const simulation of [watched, counted, alone]) {
            simulation.moveTo(tick * 3, 50);
            simulation.step();
          }
          // A count is exact, and neither it nor `finished` makes the store do anything.
          expect([counted.layers[0].count, counted.finished]).toEqual([
            column(watched, 'age').length,
            watched.finished,
          ]);
          expect(layoutOf(counted)).toBe(layoutOf(alone));
          expect(watched.frames[0].store.dead).toBe(0);
          ticksWithDead += Math.sign(alone.frames[0].store.dead);
        }
        expect(hashOf(alone)).toBe(hashOf(watched));
      }),
      { numRuns: 150 },
    );
    expect(ticksWithDead).toBeGreaterThan(3000);
  });

  test('a program that keeps its columns, and reads only the count again, still sees the living', () => {
    const layer = { ...SPRAY, capacity: 5000 };
    const simulation = simulate(layer);
    const { x, age } = simulation.layers[0];
    const { count } = run(simulation, 70).layers[0];
    const [xs, , , , ages] = stateOf(run(simulate(layer), 70))[0];
    expect([x, age].map((values) => Array.from(values.subarray(0, count)))).toEqual([xs, ages]);
  });
});

describe('bad times and arguments', () => {
  test.each([600, Infinity])('a frame of %d s runs a quarter of a second, and leaves no debt', (seconds) => {
    const simulation = simulate({ emit: { rate: 100 } });
    simulation.advance(seconds);
    expect(simulation.layers[0].count).toBe(25);
    simulation.advance(1 / 60);
    expect(simulation.time).toBeCloseTo(16 / 60);
  });

  test('NaN and negative times change nothing', () => {
    const simulation = run(simulate(SPRAY), 30);
    for (const seconds of [Number.NaN, -1, -Infinity, undefined]) simulation.advance(seconds);
    simulation.seek(Number.NaN);
    simulation.advance(1 / 60);
    expect(stateOf(simulation)).toEqual(stateOf(run(simulate(SPRAY), 31)));
    simulation.seek(-5);
    expect(stateOf(simulation)).toEqual(stateOf(simulate(SPRAY)));
  });

  test('a bad argument is named, and changes nothing', () => {
    const simulation = simulate(SPRAY);
    expect(() => simulation.seek(Infinity)).toThrow('up to 3,600 s');
    expect(() => simulation.moveTo(5, Number.NaN)).toThrow('y: got NaN');
    expect(() => simulation.jumpTo(Infinity, 0)).toThrow('x: got Infinity');
    expect(() => simulation.impulse(1, undefined)).toThrow('vy: got undefined');
    expect(() => simulation.resize(Number.NaN, 5)).toThrow('width: got NaN');
    expect(() => simulation.burst(0, 0, { layer: 'sparks' })).toThrow('no layer "sparks"');
    expect(() => simulation.setEffect({ version: 1, layers: [{ drag: -1 }] })).toThrow('layers[0].drag');
    expect(stateOf(run(simulation, 10))).toEqual(stateOf(run(simulate(SPRAY), 10)));
  });
});

test('no setting, at either end of its slider or its limits, throws or gives a NaN', () => {
  let particles = 0;
  fc.assert(
    fc.property(effects(), effects(), (first, second) => {
      const simulation = new Simulation(first);
      simulation.burst(400, 300, { layer: 0, count: 20 });
      for (const change of [
        () => simulation.moveTo(300, 200),
        () => simulation.setEffect(second),
        () => simulation.resize(1, 5000),
      ]) {
        change();
        const state = stateOf(run(simulation, 6));
        expect(
          state
            .flatMap((columns) => columns.slice(0, 5))
            .flat()
            .filter((value) => !Number.isFinite(value)),
        ).toEqual([]);
        particles += simulation.layers[0].count;
      }
    }),
    { numRuns: 400 },
  );
  expect(particles).toBeGreaterThan(10_000);
});
