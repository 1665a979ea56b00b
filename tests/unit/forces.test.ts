import { describe, expect, test } from 'vitest';
import { column, distanceFromUniform, least, mean, most, places, run, share, simulate } from './support/effects.ts';

/** One particle, born at the origin unless the layer says otherwise. */
const one = (layer, rest = {}) => simulate({ angle: 0, ...layer, emit: { burst: 1, ...layer.emit } }, rest);
const velocity = (simulation) => ['vx', 'vy'].map((name) => column(simulation, name)[0] * simulation.effect.tickRate);
const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
/** Born at (100, 0), 100 px from its emitter. */
const ASIDE = { shape: { type: 'ring', radius: 100, arc: 0 } };

test('gravity: speed first, then position', () => {
  const simulation = run(one({ gravity: [0, 300], speed: 60 }), 60);
  expect(velocity(simulation)).toEqual(near([60, 300]));
  expect(places(simulation)).toEqual([near([60, (300 / 3600) * ((60 * 61) / 2)])]);
});

test.each([25, 60, 240])('drag keeps e^(-d) each second, and ends at g / d, at %i Hz', (tickRate) => {
  expect(velocity(run(one({ speed: 100, drag: 0.5 }, { tickRate }), tickRate))).toEqual(
    near([100 * Math.exp(-0.5), 0]),
  );
  expect(velocity(run(one({ gravity: [0, 300], drag: 4 }, { tickRate }), tickRate * 5))).toEqual(near([0, 75]));
});

test('drag ends at zero, not in the slow denormal range', () => {
  expect(velocity(run(one({ speed: 100, drag: 50 }), 200))).toEqual([0, 0]);
});

test('wind carries, and leaves the velocity alone', () => {
  const simulation = run(one({ wind: [30, -60] }), 60);
  expect([places(simulation)[0], velocity(simulation)]).toEqual([near([30, -60]), [0, 0]]);
});

test('gusts blow both ways, up to their strength', () => {
  const simulation = one({ gust: { strength: 600, frequency: 1 } });
  const steps = Array.from({ length: 1200 }, () => -column(simulation, 'x')[0] + column(run(simulation, 1), 'x')[0]);
  expect([least(steps), mean(steps), most(steps)]).toEqual(near([-10, 0, 10], 0));
});

test('jitter is sideways, even, and new in each tick', () => {
  const simulation = run(simulate({ emit: { burst: 10_000 }, jitter: [60, 180] }), 1);
  const first = column(simulation, 'x');
  expect(distanceFromUniform(first.map(Math.abs), 1, 3)).toBeLessThan(0.02);
  const second = column(run(simulation, 1), 'x').map((x, i) => x - first[i]);
  expect(share(first, (x, i) => x > 0 && second[i] > 0)).toBeCloseTo(0.25, 1.5);
  expect(most(column(simulation, 'y').map(Math.abs))).toBe(0);
});

test('an impulse reaches every layer', () => {
  const simulation = simulate([{ emit: { burst: 1 } }, { emit: { burst: 1 }, speed: 60, angle: 0 }]);
  simulation.impulse(120, -60);
  run(simulation, 1);
  expect([places(simulation, 0), places(simulation, 1)]).toEqual([[[2, -1]], [[3, -1]]]);
});

test('speed over life covers the area under its curve, and can start from 0', () => {
  expect(
    column(
      run(
        one({
          speed: 100,
          life: 2,
          speedOverLife: [
            [0, 0],
            [1, 2],
          ],
        }),
        60,
      ),
      'x',
    ),
  ).toEqual(near([50], 1));
  expect(
    column(
      run(
        one({
          speed: 100,
          life: 2,
          speedOverLife: [
            [0, 1, 'in'],
            [0.5, 0],
          ],
        }),
        90,
      ),
      'x',
    ),
  ).toEqual(near([200 / 3], 1));
});

test('a speed limit holds against gravity', () => {
  const simulation = run(one({ gravity: [3000, 4000], speedLimit: 100 }), 60);
  expect([velocity(simulation), places(simulation)[0]]).toEqual([near([60, 80]), near([59.83, 79.78], 1)]);
});

describe('around the emitter', () => {
  test('radial is outward, and tangential is clockwise', () => {
    expect(velocity(run(one({ emit: ASIDE, radial: 60, tangential: 120 }), 1))).toEqual(near([1, 2]));
    expect(velocity(run(one({ radial: 60, tangential: 120 }), 5))).toEqual([0, 0]);
  });

  test('the centre is where the emitter was at birth', () => {
    const simulation = one({ emit: ASIDE, radial: 60 });
    simulation.jumpTo(500, 0);
    expect(velocity(run(simulation, 60))).toEqual(near([60, 0]));
  });

  test('an orbit keeps its radius, or reaches its end radius steadily', () => {
    expect(places(run(one({ emit: ASIDE, orbit: { speed: 90 } }), 60))).toEqual([near([0, 100])]);
    expect(places(run(one({ emit: ASIDE, life: 4, orbit: { speed: 90, endRadius: 20 } }), 120))).toEqual([
      near([-60, 0]),
    ]);
  });

  test('an orbit adds no energy to a radial pull', () => {
    const simulation = one({ emit: ASIDE, radial: -800, orbit: { speed: 130 } });
    const radii = Array.from({ length: 3600 }, () => Math.hypot(...places(run(simulation, 1))[0]));
    expect(most(radii)).toBeLessThan(105);
  });
});

describe('fields', () => {
  const field = (type, rest = {}) => ({ forces: [{ type, position: [-100, 0], strength: 600, radius: 400, ...rest }] });
  test.each([
    ['attractor', [-7.5, 0]],
    ['repulsor', [7.5, 0]],
    ['vortex', [0, 7.5]],
  ])('%s falls off evenly', (type, expected) => {
    expect(velocity(run(one(field(type)), 1))).toEqual(near(expected));
  });

  test('nothing acts past the radius or at the centre, and radius 0 reaches everywhere', () => {
    const speeds = [{ radius: 99 }, { position: [0, 0] }, { radius: 0 }].map(
      (rest) => velocity(run(one(field('repulsor', rest)), 1))[0],
    );
    expect(speeds).toEqual(near([0, 0, 10]));
  });

  test('a field follows the pointer while there is one', () => {
    const simulation = one(field('attractor', { followPointer: true, radius: 0 }));
    simulation.setPointer({ x: 0, y: 50 });
    expect(velocity(run(simulation, 1))).toEqual(near([0, 10]));
    simulation.setPointer(null);
    expect(velocity(run(simulation, 1))).toEqual(near([-10, 10], 1));
  });
});

test('a weave follows its curve along the way', () => {
  const simulation = one({
    speed: 100,
    angle: 90,
    weave: {
      offset: [
        [0, 0],
        [0.5, 20],
        [1, 0],
      ],
      length: 200,
    },
  });
  expect([30, 30, 90].map((ticks) => places(run(simulation, ticks))[0])).toEqual([
    near([-10, 50], 1),
    near([-20, 100], 1),
    near([-10, 250], 1),
  ]);
});

describe('turbulence', () => {
  const cloud = {
    emit: { position: [400, 300], shape: { type: 'rect', size: [3200, 3200] }, burst: 20_000 },
    turbulence: { strength: 60, size: 100 },
  };

  test('moves at about its strength', () => {
    const simulation = simulate(cloud);
    const before = places(simulation);
    const squares = places(run(simulation, 1)).map(([x, y], i) => (x - before[i][0]) ** 2 + (y - before[i][1]) ** 2);
    expect(Math.sqrt(mean(squares))).toBeCloseTo(1, 0.7);
  });

  test('has no divergence: a small triangle keeps its area while it is bent', () => {
    const simulation = simulate({ ...cloud, emit: { burst: 3 } }, { tickRate: 480 });
    simulation.layers[0].x.set([30, 30.5, 30]);
    simulation.layers[0].y.set([40, 40, 40.5]);
    const [a, b, c] = places(run(simulation, 160));
    expect(((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])) / 0.25).toBeCloseTo(1, 1);
    expect(Math.hypot(b[0] - a[0] - 0.5, b[1] - a[1])).toBeGreaterThan(0.1);
  });
});
