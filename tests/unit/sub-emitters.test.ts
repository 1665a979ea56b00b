import { expect, test } from 'vitest';
import { column, effectOf, places, refusal, run, simulate } from './support/effects.ts';

/** A rocket that covers 10 px a tick to the right, and a layer for it to feed, in either order. */
const rocket = (rest, child = {}) =>
  simulate([
    { name: 'child', ...child },
    { emit: { position: [0, 50], burst: 1 }, speed: 600, angle: 0, ...rest },
  ]);
const feeds = (on, rest = {}) => ({ subEmitters: [{ on, layer: 'child', count: 2, ...rest }] });
const chain = (names, last = []) =>
  names.map((name, index) => ({ name, subEmitters: [names[index + 1] ?? last].flat().map((layer) => ({ layer })) }));

test('on birth, also for a burst fired by hand', () => {
  const simulation = rocket(feeds('birth'));
  run(simulation, 5).burst(7, 8);
  expect(places(run(simulation, 5))).toEqual([
    [0, 50],
    [0, 50],
    [7, 8],
    [7, 8],
  ]);
});

test('on death, with inherited velocity', () => {
  const simulation = run(rocket({ life: 0.5, ...feeds('death', { inherit: 0.5 }) }), 29);
  expect(simulation.layers[0].count).toBe(0);
  expect([places(run(simulation, 1)), column(simulation, 'vx')]).toEqual([
    [
      [300, 50],
      [300, 50],
    ],
    [5, 5],
  ]);
});

test('on death at an edge or an obstacle', () => {
  expect(column(run(rocket({ edges: { mode: 'kill' }, ...feeds('death') }), 100), 'x')).toEqual([800, 800]);
  const obstacles = [{ type: 'box', position: [305, 50], mode: 'kill' }];
  expect(column(run(rocket({ obstacles, ...feeds('death') }), 100), 'x').map(Math.round)).toEqual([205, 205]);
});

test('on impact, but not while resting', () => {
  expect(column(run(rocket({ edges: { mode: 'bounce' }, ...feeds('impact') }), 100), 'x')).toEqual([790, 790]);
  expect(
    run(rocket({ speed: 0, gravity: [0, 2000], edges: { mode: 'bounce', restitution: 0 }, ...feeds('impact') }), 300)
      .layers[0].count,
  ).toBe(2);
});

test('by chance', () => {
  const { layers } = rocket({ emit: { burst: 10_000 }, ...feeds('birth', { count: 1, chance: 0.25 }) });
  expect(layers[0].count / 10_000).toBeCloseTo(0.25, 1.5);
});

test('a trail is even along the path, between ticks too', () => {
  const xs = column(run(rocket({ trail: { layer: 'child', rate: 150 } }), 4), 'x');
  expect(xs).toEqual([4, 8, 12, 16, 20, 24, 28, 32, 36, 40].map((x) => expect.closeTo(x, 3)));
});

test("a child's capacity bounds a flood", () => {
  expect(
    rocket({ emit: { burst: 50_000 }, ...feeds('birth', { count: 1e6 }) }, { capacity: 100 }).layers[0].count,
  ).toBe(100);
});

test("a burst's family passes down the chain, and the effect lasts until the last child dies", () => {
  const simulation = run(
    rocket({ emit: { bursts: [{ count: 1, interval: 0.1, times: 3 }] }, life: 0.5, ...feeds('death') }, { life: 1 }),
    60,
  );
  expect(Array.from(simulation.frames[0].store.columns.id.subarray(0, 6), (id) => id >>> 24)).toEqual([
    0, 0, 1, 1, 2, 2,
  ]);
  expect([simulation.finished, run(simulation, 42).finished]).toEqual([false, true]);
});

test('cycles, deep chains and unknown layers are refused by name', () => {
  const message = (layers) => refusal({ version: 1, layers }).message;
  expect(message(chain(['a', 'b', 'c'], 'b'))).toMatch(/cycle: "b" → "c" → "b"|cycle: "c" → "b" → "c"/);
  expect(message([{ name: 'a', trail: { layer: 'a' } }])).toBe(
    'layers[0].trail.layer: sub-emitters form a cycle: "a" → "a".',
  );
  expect(message(chain(['a', 'b', 'c', 'd', 'e', 'f']))).toContain(
    '"a" → "b" → "c" → "d" → "e" → "f" is deeper than the limit of 4',
  );
  expect(effectOf(chain(['a', 'b', 'c', 'd', 'e'])).layers).toHaveLength(5);
  expect(message(chain(['sparks'], 'spraks'))).toContain('no layer is named "spraks". Did you mean "sparks"?');
  expect(message([...chain(['a'], 'b'), { name: 'b' }, { name: 'b' }])).toContain('several layers are named "b"');
});
