import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { flipEffect } from '../../src/formats/flip.ts';
import { cornersOf, gridAt, isSolidAt, paintTiles } from '../../src/studio/editor/document/obstacle-edits.ts';
import { setAt } from '../../src/studio/editor/document/path.ts';
import { addObstacleGuides } from '../../src/studio/editor/stage/obstacle-guides.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';
import { effectOf, least, places, run } from './support/effects.ts';

const EVERY_KIND = [
  { type: 'box', position: [200, 380], angle: 25 },
  { type: 'circle', position: [600, 400] },
  { type: 'polyline', position: [400, 300], angle: -10, oneWay: true },
  { type: 'grid', position: [330, 450], angle: 15, rows: ['#...#', '.##'], cell: 30 },
];

function guidesOf({ obstacles }) {
  const guides = { outlines: {}, grips: [], gaps: [] };
  addObstacleGuides(guides, obstacles, true);
  return guides;
}
const gripIn = (effect, label) => guidesOf(effect).grips.find((grip) => grip.label === `Shared obstacle ${label}`);

test('every grip of a turned obstacle follows a drag, and one that is left in place changes nothing', () => {
  const effect = effectOf([], { obstacles: EVERY_KIND });
  const { grips } = guidesOf(effect);
  expect(grips).toHaveLength(13);
  for (const [index, { at, moveTo, label }] of grips.entries()) {
    const movedTo = (point) => {
      const copy = structuredClone(effect);
      for (const [path, value] of moveTo(point)) setAt(copy, path, value);
      return parseEffect(copy);
    };
    expect(movedTo(at), label).toEqual(effect);
    const goal = [at[0] + 9, at[1] + 12];
    const [x, y] = guidesOf(movedTo(goal)).grips[index].at;
    // Some can only swing or slide.
    expect(Math.hypot(x - goal[0], y - goal[1]), label).toBeLessThan(/angle|radius|tile/.test(label) ? 14.5 : 1);
  }
});

test('corners are added and removed, down to two, and a centre removes its obstacle', () => {
  const effect = effectOf([], { obstacles: EVERY_KIND });
  expect(guidesOf(effect).gaps[0].fill(effect, 0)).toBe('Shared obstacle 3 corner 2');
  expect(effect.obstacles[2].paths[0][1]).toEqual([-75, 0]);
  for (const corner of [3, 1]) gripIn(effect, `3 corner ${corner}`).remove(effect, 0);
  expect([effect.obstacles[2].paths, gripIn(effect, '3 corner 1').remove]).toEqual([
    [
      [
        [-75, 0],
        [150, -40],
      ],
    ],
    undefined,
  ]);
  gripIn(effect, '2 position').remove(effect, 0);
  expect(effect.obstacles.map(({ type }) => type)).toEqual(['box', 'polyline', 'grid']);
});

test('a painted grid grows on any side, and keeps its other tiles in place', () => {
  const point = fc
    .tuple(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -200, max: 200 }))
    .map((place) => place.map((part) => part + 0.37));
  fc.assert(
    fc.property(fc.array(point, { minLength: 1 }), fc.constantFrom(0, 30), (points, angle) => {
      const grid = { ...gridAt([0, 0], 25), angle };
      for (const each of points) paintTiles(grid, each, each, true);
      expect(points.filter((each) => !isSolidAt(grid, each))).toEqual([]);
      for (const each of points) paintTiles(grid, each, each, false);
      expect(grid.rows.join('')).not.toContain('#');
    }),
  );
});

test('a stroke keeps only its corners', () => {
  const stroke = Array.from({ length: 21 }, (_, at) => [at * 10, Math.abs(at - 10) * 10 + (at % 2)]);
  expect(cornersOf(stroke, 4)).toEqual([
    [0, 100],
    [100, 0],
    [200, 100],
  ]);
});

test.each(['shared', 'its own'])(
  'an effect that is flipped meets obstacles that are %s as its mirror image',
  (owner) => {
    const layer = {
      emit: { position: [400, 100], shape: { type: 'line', length: 700, steps: 40 }, burst: 40 },
      gravity: [0, 900],
    };
    const effect =
      owner === 'shared' ? effectOf(layer, { obstacles: EVERY_KIND }) : effectOf({ ...layer, obstacles: EVERY_KIND });
    const [upright, flipped] = [effect, flipEffect(effect, 300)].map((each) => places(run(new Simulation(each), 62)));
    expect(least(upright.map(([, y]) => y))).toBeLessThan(380);
    expect(flipped).toEqual(upright.map(([x, y]) => [expect.closeTo(x, 0), expect.closeTo(600 - y, 0)]));
  },
);

test('a level is held back for how crowded it is, and not for its size', () => {
  const check = (corner) => {
    const obstacles = [{ type: 'polyline', paths: Array.from({ length: 10_000 }, (_, at) => corner(at)) }];
    return new CostCheck(effectOf({ emit: { burst: 5000 }, speed: 300 }, { obstacles })).check();
  };
  expect([check((at) => [at * 5, at % 7]), check((at) => [at % 2, at % 7])]).toEqual([
    undefined,
    expect.stringContaining('work'),
  ]);
});
