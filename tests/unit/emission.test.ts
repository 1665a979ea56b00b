import { describe, expect, test } from 'vitest';
import { column, distanceFromUniform, least, most, places, run, simulate } from './support/effects.ts';

const countsAt = (emit, times, rest = {}) => {
  const simulation = simulate({ emit, ...rest });
  return times.map((seconds) => {
    simulation.seek(seconds);
    return simulation.layers[0].count;
  });
};
const gaps = (values) => values.slice(1).map((value, index) => value - values[index]);

describe('when', () => {
  test.each([
    ['a burst is there at time 0', { burst: 50 }, [0, 1], [50, 50]],
    ['a rate is exact', { rate: 100 }, [0, 0.5, 3], [0, 50, 300]],
    ['a slow rate', { rate: 0.5 }, [1.9, 2, 4], [0, 1, 2]],
    ['a duration ends it', { rate: 600, duration: 2 }, [2, 5], [1200, 1200]],
    ['a duration that ends inside a tick', { rate: 1000, duration: 0.105 }, [1], [105]],
    ['a duration of 0 still bursts', { burst: 5, rate: 100, duration: 0 }, [0, 1], [5, 5]],
    ['a delay', { burst: 5, rate: 60, delay: 1 }, [0.95, 1, 2], [0, 5, 65]],
    [
      'a loop with a pause',
      { burst: 5, rate: 60, duration: 1, pause: 1, loop: true },
      [1, 1.95, 2, 4],
      [65, 65, 70, 135],
    ],
    ['a loop that is no whole number of ticks', { burst: 1, rate: 1000, duration: 0.125, loop: true }, [1], [1009]],
    ['a timed burst', { bursts: [{ time: 0.5, count: 7 }] }, [0.45, 0.5, 3], [0, 7, 7]],
    ['a burst that repeats three times', { bursts: [{ count: 2, interval: 1, times: 3 }] }, [0, 1, 9], [2, 4, 6]],
    ['bursts quicker than the ticks', { bursts: [{ count: 1, interval: 0.001 }] }, [1], [1001]],
    ['repeats inside loops', { bursts: [{ count: 1, interval: 0.25 }], duration: 0.5, loop: true }, [2], [9]],
  ])('%s', (_, emit, times, counts) => expect(countsAt(emit, times)).toEqual(counts));

  test('a chance thins a burst', () => {
    const [count] = countsAt({ bursts: [{ count: 10, interval: 0.001, chance: 0.3 }] }, [2]);
    expect(count / 20_010).toBeCloseTo(0.3, 1.7);
  });

  test('a particle lives exactly its life', () => {
    expect(countsAt({ burst: 3 }, [59 / 60, 1], { life: 1 })).toEqual([3, 0]);
    expect(countsAt({ burst: 3, rate: 100 }, [0, 1], { life: 0 })).toEqual([0, 0]);
    expect(
      distanceFromUniform(column(simulate({ emit: { burst: 5000 }, life: [2, 1] }), 'life'), 60, 120),
    ).toBeLessThan(0.03);
  });

  test('births past the capacity are dropped, not queued', () => {
    const simulation = simulate({ capacity: 10, emit: { burst: 50, rate: 60 }, life: 1 });
    expect([simulation.layers[0].count, run(simulation, 61).layers[0].count]).toEqual([10, 2]);
  });

  test('a very long life takes room only as it fills', () => {
    const simulation = simulate({ emit: { rate: 100, prewarm: 5 }, life: 1e6 }, { tickRate: 1 });
    expect(simulation.layers[0].x.length).toBeLessThan(7000);
    simulation.seek(2995);
    expect(simulation.layers[0].count).toBe(300_000);
  });

  test('prewarm starts full, with ages spread', () => {
    const simulation = simulate({ emit: { rate: 100, prewarm: 5 }, life: 5 });
    expect([simulation.time, simulation.layers[0].count]).toEqual([0, 500]);
    expect(distanceFromUniform(column(simulation, 'age'), 0, 300)).toBeLessThan(0.01);
  });

  test("one layer's prewarm does not start another", () => {
    const { layers } = simulate([{ emit: { rate: 10, prewarm: 2 } }, { emit: { rate: 10, burst: 1 } }]);
    expect(layers.map(({ count }) => count)).toEqual([20, 1]);
  });

  test('a count is kept up, with no waves', () => {
    const simulation = simulate({ emit: { count: 3000 }, life: 1 });
    for (let check = 0; check < 4; check++) {
      expect(run(simulation, 25).layers[0].count).toBe(3000);
      expect(distanceFromUniform(column(simulation, 'age'), 0, 60)).toBeLessThan(0.05);
    }
  });

  test('a burst repeats on the tick after the last death', () => {
    expect(countsAt({ burst: 4, repeatWhenEmpty: true }, [29 / 60, 30 / 60, 31 / 60], { life: 0.5 })).toEqual([
      4, 0, 4,
    ]);
  });

  test.each([
    [{ burst: 5 }, 60],
    [{ rate: 60, duration: 1 }, 120],
    [{ burst: 5, delay: 2 }, 180],
    [{ bursts: [{ count: 1, interval: 2, times: 2 }] }, 180],
  ])('%j is finished after %i ticks', (emit, ticks) => {
    const simulation = simulate({ emit, life: 1 });
    const history = Array.from({ length: 200 }, () => run(simulation, 1).finished);
    expect([history.indexOf(true) + 1, history.lastIndexOf(false) + 2]).toEqual([ticks, ticks]);
  });

  test('an endless or looping emission is never finished', () => {
    for (const emit of [{ rate: 0.01 }, { burst: 1, duration: 0.1, pause: 50, loop: true }, { perDistance: 1 }]) {
      expect(run(simulate({ emit, life: 0.1 }), 60).finished).toBe(false);
    }
  });

  test('deaths keep the order of the living', () => {
    const ages = column(run(simulate({ emit: { rate: 20_000 }, life: [0.1, 1] }), 90), 'age');
    expect(most(gaps(ages))).toBeLessThanOrEqual(0);
  });
});

describe('a moving emitter', () => {
  test('births are spread within a tick', () => {
    const xs = column(run(simulate({ emit: { rate: 600 }, speed: 600, angle: 0 }), 3), 'x');
    expect(gaps(xs)).toEqual(Array(29).fill(expect.closeTo(-1, 4)));
  });

  test('and along the way', () => {
    const simulation = simulate({ emit: { rate: 600 } });
    simulation.moveTo(100, 0);
    expect(column(run(simulation, 1), 'x')).toEqual(
      [10, 20, 30, 40, 50, 60, 70, 80, 90, 100].map((x) => expect.closeTo(x, 4)),
    );
  });

  test('also where a frame holds several ticks', () => {
    const simulation = simulate({ emit: { rate: 600 } });
    simulation.moveTo(300, 0);
    simulation.advance(3 / 60);
    expect(gaps(column(simulation, 'x'))).toEqual(Array(29).fill(expect.closeTo(10, 3)));
  });

  test('a jump leaves nothing in between', () => {
    const simulation = run(simulate({ emit: { rate: 600, perDistance: 1, inherit: 1 } }), 2);
    simulation.jumpTo(500, 0);
    expect(column(run(simulation, 2), 'x')).toEqual([...Array(20).fill(0), ...Array(20).fill(500)]);
  });

  test('emission by distance is even at any pace, and stops at rest', () => {
    const simulation = simulate({ emit: { perDistance: 0.1 } });
    for (const x of [3, 7, 55, 55, 100]) {
      simulation.moveTo(x, 0);
      simulation.step();
    }
    expect(gaps([0, ...column(run(simulation, 5), 'x')])).toEqual(Array(10).fill(expect.closeTo(10, 3)));
  });

  test('velocity is inherited', () => {
    const simulation = simulate({ emit: { rate: 60, inherit: 0.5 } });
    simulation.moveTo(8, -4);
    run(simulation, 1);
    expect([column(simulation, 'vx'), column(simulation, 'vy')]).toEqual([[4], [-2]]);
  });

  test('particles stay in the world, or follow', () => {
    const simulation = simulate([{ emit: { burst: 1 } }, { emit: { burst: 1, space: 'emitter' } }]);
    simulation.moveTo(30, 40);
    run(simulation, 1).jumpTo(100, 40);
    expect([places(simulation, 0), places(simulation, 1)]).toEqual([[[0, 0]], [[100, 40]]]);
  });

  test('a burst can be fired anywhere, as often as wanted', () => {
    const simulation = simulate([{ emit: { burst: 100 } }, { name: 'quiet' }]);
    for (let i = 0; i < 50; i++) simulation.burst(7, 9);
    simulation.burst(1, 2, { layer: 'quiet', count: 1 });
    expect([simulation.layers[0].count, places(simulation).at(-1), places(simulation, 1)]).toEqual([
      5100,
      [7, 9],
      [[1, 2]],
    ]);
  });

  test('scatter moves each burst as a whole', () => {
    const xs = column(run(simulate({ emit: { scatter: [200, 0], bursts: [{ count: 2, interval: 0.001 }] } }), 60), 'x');
    expect(xs.filter((_, index) => index % 2)).toEqual(xs.filter((_, index) => index % 2 === 0));
    expect(distanceFromUniform(xs, -100, 100)).toBeLessThan(0.06);
    expect(least(xs)).toBeGreaterThanOrEqual(-100);
  });
});
