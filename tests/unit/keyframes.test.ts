import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { pathAt, tracePath } from '../../src/math/path.ts';
import { column, effectOf, most, places, run, simulate, stateOf } from './support/effects.ts';

const keys = (...rows) => rows.map(([time, value, easing]) => ({ time, value, easing }));
const count = (simulation) => simulation.layers[0].count;
const furthestFrom = (values, expected) => most(values.map((value, i) => Math.abs(value - expected(i))));
/** The second at which each particle was born. */
const births = (simulation) =>
  column(simulation, 'age').map((age) => simulation.time - age / simulation.effect.tickRate);

describe('the rate', () => {
  test.each([10, 60, 144])('gives the area under its keys, at %i ticks a second', (tickRate) => {
    const layer = { emit: { rate: 1000 }, keyframes: { rate: keys([1, 2], [0, 0], [2, 0]) } };
    const simulation = simulate(layer, { tickRate });
    expect([0.5, 0.5, 1, 1].map((seconds) => count(run(simulation, seconds * tickRate)))).toEqual([
      250, 1000, 2000, 2000,
    ]);
  });

  test('is eased, and held by a step', () => {
    const total = (easing) =>
      count(run(simulate({ emit: { rate: 600 }, keyframes: { rate: keys([0, 0, easing], [1, 1]) } }), 60));
    expect(['in', 'out', 'inOut', 'step'].map((easing) => Math.round(total(easing) / 10))).toEqual([20, 40, 30, 0]);
  });

  test('ends the effect where it stays at 0, and is allowed for in the capacity', () => {
    const layer = { emit: { rate: 2000 }, life: 1, keyframes: { rate: keys([0, 300], [1, 300], [1, 0]) } };
    const simulation = run(simulate(layer), 59);
    expect([count(simulation), simulation.finished]).toEqual([590_000, false]);
    expect(run(simulation, 62).finished).toBe(true);
  });
});

describe('the position', () => {
  const path = keys([0, [0, 0]], [0.1, [300, -200]], [0.2, [600, 0]]);

  test('gives each particle the place of its own moment, between ticks too', () => {
    const keyframes = { position: path, path: 'straight' };
    const simulation = run(simulate({ emit: { position: [5, 0], rate: 3000, delay: 0.05 }, keyframes }), 20);
    const times = births(simulation).map((time) => Math.min(time - 0.05, 0.2));
    expect(times.length).toBe(850);
    expect(furthestFrom(column(simulation, 'x'), (i) => 5 + times[i] * 3000)).toBeLessThan(0.3);
  });

  test('shows no corners on a quick curve', () => {
    const simulation = run(simulate({ emit: { rate: 6000, duration: 0.2 }, keyframes: { position: path } }), 12);
    const curve = tracePath(
      path.map(({ value }) => value),
      true,
    );
    const ys = column(simulation, 'y');
    expect(furthestFrom(ys, (i) => pathAt(curve, (i + 1) / 600, 1))).toBeLessThan(0.1);
  });

  test('starts again with each loop, with nothing born on the way back', () => {
    const keyframes = { position: keys([0, [0, 0]], [0.125, [500, 0]]) };
    const simulation = run(simulate({ emit: { perDistance: 0.1, duration: 0.125, loop: true }, keyframes }), 15);
    expect(count(simulation)).toBe(100);
    expect(furthestFrom(column(simulation, 'x'), (i) => ((i % 50) + 1) * 10)).toBeLessThan(0.01);
  });

  test('lends its velocity, and turns the launch along the path', () => {
    const position = keys([0, [0, 0]], [1, [0, 120]]);
    const born = (layer) => run(simulate({ angle: 0, ...layer }), 30);
    expect(column(born({ emit: { rate: 60, inherit: 0.5 }, keyframes: { position } }), 'vy').at(-1)).toBeCloseTo(1, 4);
    const turned = born({ emit: { rate: 60 }, speed: 60, keyframes: { position, turnWithPath: true } });
    expect(furthestFrom(column(turned, 'vy'), () => 1)).toBeLessThan(1e-5);
  });

  test("takes along the particles in the emitter's space, each play on its own clock", () => {
    const layer = { emit: { burst: 1, space: 'emitter' }, keyframes: { position: keys([0, [10, 0]], [1, [70, 0]]) } };
    const simulation = run(simulate(layer), 20);
    simulation.play({ x: 0, y: 100, angle: 90, scale: 2 });
    const ends = places(run(simulation, 10)).flat();
    expect(furthestFrom(ends, (i) => [40, 0, 0, 140][i])).toBeLessThan(1e-3);
  });
});

test('angle and speed are those of the moment of birth, for streams and bursts', () => {
  const keyframes = { angle: keys([0, 0], [1, 720]), speed: keys([0, 1], [1, 3]) };
  for (const emit of [{ rate: 2000 }, { bursts: [{ count: 2, interval: 0.037 }] }]) {
    const simulation = run(simulate({ emit, speed: 60, angle: 0, keyframes }), 60);
    const times = births(simulation);
    expect(times.length).toBeGreaterThan(50);
    expect(
      furthestFrom(column(simulation, 'vx'), (i) => (1 + 2 * times[i]) * Math.cos(times[i] * 4 * Math.PI)),
    ).toBeLessThan(0.005);
  }
});

test('seeking gives what playing at any frame rate gives', () => {
  const effect = effectOf({
    emit: { rate: 300, duration: 0.7, pause: 0.11, loop: true },
    life: 1,
    speed: 50,
    keyframes: {
      rate: keys([0, 0], [0.5, 2]),
      position: keys([0, [0, 0], 'inOut'], [0.6, [90, 40]]),
      angle: keys([0, 0], [1, 90]),
    },
  });
  const [played, sought] = [new Simulation(effect), new Simulation(effect)];
  for (let frame = 0; frame < 288; frame++) played.advance(1 / 144);
  sought.seek(3);
  sought.seek(2);
  expect(count(played)).toBeGreaterThan(100);
  expect(stateOf(sought)).toEqual(stateOf(played));
});

describe('a smooth path', () => {
  const SQUARE = [
    [0, 0],
    [9, 0],
    [9, 9],
    [0, 9],
    [0, 0],
  ];

  test('passes through its points, and has no corner where it closes', () => {
    const path = tracePath(SQUARE, true);
    expect(SQUARE.map((_, at) => [pathAt(path, at, 0), pathAt(path, at, 1)])).toEqual(SQUARE);
    for (const axis of [0, 1]) expect(pathAt(path, 0.001, axis)).toBeCloseTo(-pathAt(path, 3.999, axis), 4);
  });

  test('stands still between two equal points', () => {
    const path = tracePath(
      [
        [0, 0],
        [9, 0],
        [9, 0],
        [9, 9],
      ],
      true,
    );
    expect([pathAt(path, 1.4, 0), pathAt(path, 1.4, 1)]).toEqual([9, 0]);
  });
});
