import { expect, test } from 'vitest';
import { cosOfTurns, sinOfTurns, turnsOf } from '../../src/math/trig.ts';
import { column, distanceFromUniform, least, mean, most, places, share, simulate } from './support/effects.ts';

const COUNT = 10_000;
/** Chance passes this distance once in a thousand seeds. */
const UNIFORM = 0.02;
const born = (shape, rest = {}, options = {}) => simulate({ emit: { shape, burst: COUNT }, ...rest }, {}, options);
const radii = (simulation) => places(simulation).map(([x, y]) => Math.hypot(x, y));
const degrees = (x, y) => ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
const headings = (simulation) => {
  const vy = column(simulation, 'vy');
  return column(simulation, 'vx').map((vx, i) => degrees(vx, vy[i]));
};

test('a rectangle is centred, even, and its axes are independent', () => {
  const simulation = simulate({
    emit: { position: [400, 300], shape: { type: 'rect', size: [40, 10] }, burst: COUNT },
  });
  expect(distanceFromUniform(column(simulation, 'x'), 380, 420)).toBeLessThan(UNIFORM);
  expect(distanceFromUniform(column(simulation, 'y'), 295, 305)).toBeLessThan(UNIFORM);
  expect(share(places(simulation), ([x, y]) => x > 400 && y > 300)).toBeCloseTo(0.25, 1.5);
});

test('a line', () => {
  const simulation = born({ type: 'line', length: 100, angle: 90 });
  expect(most(column(simulation, 'x').map(Math.abs))).toBeLessThan(1e-4);
  expect(distanceFromUniform(column(simulation, 'y'), -50, 50)).toBeLessThan(UNIFORM);
});

test('a circle and a ring are even by area, or by radius', () => {
  expect(
    distanceFromUniform(
      radii(born({ type: 'circle', radius: 50 })).map((r) => r * r),
      0,
      2500,
    ),
  ).toBeLessThan(UNIFORM);
  expect(
    distanceFromUniform(
      radii(born({ type: 'ring', radius: [30, 50] })).map((r) => r * r),
      900,
      2500,
    ),
  ).toBeLessThan(UNIFORM);
  expect(distanceFromUniform(radii(born({ type: 'ring', radius: [50, 30], spread: 'radius' })), 30, 50)).toBeLessThan(
    UNIFORM,
  );
  expect(
    distanceFromUniform(
      places(born({ type: 'ring', arc: [45, 135] })).map(([x, y]) => degrees(x, y)),
      45,
      135,
    ),
  ).toBeLessThan(UNIFORM);
});

test('a polyline is even by length, and its paths are not joined', () => {
  const points = places(
    born({
      type: 'polyline',
      paths: [
        [
          [0, 0],
          [300, 0],
          [300, 0],
          [300, 100],
        ],
        [
          [0, 500],
          [100, 500],
        ],
      ],
    }),
  );
  const along = points.map(([x, y]) => (y === 0 ? x : x === 300 ? 300 + y : y === 500 ? 400 + x : Number.NaN));
  expect(distanceFromUniform(along, 0, 500)).toBeLessThan(UNIFORM);
});

test.each([
  [
    [0, 360],
    [0, 90, 180, 270, 0],
  ],
  [
    [30, 120],
    [30, 60, 90, 120, 30],
  ],
])('a fan of four over %j', (angle, expected) => {
  const simulation = born({ type: 'fan', rays: 4, radius: 10 }, { angle, speed: 60 });
  expect(
    headings(simulation)
      .slice(0, 5)
      .map((heading) => Math.round(heading) % 360),
  ).toEqual(expected);
  expect([least(radii(simulation)), most(radii(simulation))]).toEqual([expect.closeTo(10, 4), expect.closeTo(10, 4)]);
});

test('an image emits from its opaque pixels, fitted into its box', () => {
  const findMask = () => ({ width: 2, height: 2, pixels: Float32Array.of(0, 3) });
  const points = places(born({ type: 'image', size: [400, 100] }, {}, { findMask }));
  expect(points.every(([x, y]) => x * y >= 0)).toBe(true);
  expect(
    distanceFromUniform(
      points.map(([x]) => x),
      -50,
      50,
    ),
  ).toBeLessThan(UNIFORM);
});

test('a text with no ink emits nothing, and without a canvas it is its box', () => {
  expect(
    born({ type: 'text' }, {}, { findMask: () => ({ width: 1, height: 1, pixels: new Float32Array(0) }) }).layers[0]
      .count,
  ).toBe(0);
  expect(distanceFromUniform(column(born({ type: 'text', size: [600, 200] }), 'y'), -100, 100)).toBeLessThan(UNIFORM);
});

test('speed and angle are uniform, in either order, and 90° is down', () => {
  const simulation = born('point', { speed: [120, 60], angle: [135, 45] });
  const vy = column(simulation, 'vy');
  expect(
    distanceFromUniform(
      column(simulation, 'vx').map((vx, i) => Math.hypot(vx, vy[i])),
      1,
      2,
    ),
  ).toBeLessThan(UNIFORM);
  expect(distanceFromUniform(headings(simulation), 45, 135)).toBeLessThan(UNIFORM);
  expect(mean(vy)).toBeGreaterThan(1);
});

test.each(['ring', 'rect'])('an outward aim turns with the way out of a %s', (type) => {
  const simulation = born({ type }, { aim: 'outward', angle: 90, speed: 60 });
  const heading = headings(simulation);
  const turns = places(simulation).map(([x, y], i) => (heading[i] - degrees(x, y) + 360) % 360);
  expect([least(turns), most(turns)]).toEqual([expect.closeTo(90, 2), expect.closeTo(90, 2)]);
});

test('the quick angle of a vector is within 3e-8 of a turn', () => {
  const errors = Array.from({ length: 9999 }, (_, n) => {
    const turns = (n + 1) / 10_000 - 0.5;
    return Math.abs(turnsOf(Math.cos(turns * 2 * Math.PI) * n + 0, Math.sin(turns * 2 * Math.PI) * n) - (n && turns));
  });
  expect(Math.max(...errors)).toBeLessThan(3e-8);
});

test('the quick sine and cosine are within 1e-7', () => {
  const [sin, cos] = [sinOfTurns, cosOfTurns].map((ofTurns) => (radians) => ofTurns(radians / (2 * Math.PI)));
  const angles = Array.from({ length: 5000 }, (_, i) => i / 100 - 25);
  expect(
    most(
      angles.map((angle) => Math.max(Math.abs(sin(angle) - Math.sin(angle)), Math.abs(cos(angle) - Math.cos(angle)))),
    ),
  ).toBeLessThan(1e-7);
  expect([sin(0), cos(0)]).toEqual([0, expect.closeTo(1, 14)]);
});
