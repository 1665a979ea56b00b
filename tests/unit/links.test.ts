import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { poseSettings } from '../../src/draw/drawers/appearance.ts';
import { whyPlanNeedsCpu } from '../../src/draw/gpu/eligibility.ts';
import { LINK_LIMITS } from '../../src/effect/schema/links.ts';
import { followPointer } from '../../src/element/gestures.ts';
import { hash } from '../../src/math/random.ts';
import { linkLines } from '../../src/sim/links/lines.ts';
import { LinkPoints } from '../../src/sim/links/points.ts';
import { LinkSearch } from '../../src/sim/links/search.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';
import { effectOf, most, places, refusal, run, simulate, stateOf } from './support/effects.ts';

/** Seeded numbers from 0 to 1. */
function dice(seed) {
  let rolls = 0;
  return () => (hash(hash(seed) + rolls++) >>> 8) / 2 ** 24;
}

/** Points are { x, y, alpha, scale }. Returns each pair's strength, under the key "lower higher". */
function search(points, distance, cap) {
  const columns = Object.assign(new LinkPoints(), { count: points.length });
  for (const name of ['x', 'y', 'alpha', 'scale']) columns[name] = Float32Array.from(points, (one) => one[name] ?? 1);
  const searcher = new LinkSearch();
  const pairs = new Map();
  searcher.run(columns, distance, cap);
  const { values, length, count } = searcher.links;
  for (let at = 0; at < count * length; at += length) {
    const [from, to, strength] = values.subarray(at, at + length);
    pairs.set(`${Math.min(from, to)} ${Math.max(from, to)}`, strength);
  }
  if (pairs.size < count) throw new Error('A pair came twice.');
  return { pairs, candidates: searcher.candidates };
}

/** The rule as the docs state it, with no grid: sort everyone else by distance, and fill the places. */
function searchByBruteForce(points, distance, cap) {
  const brightest = most([0, ...points.map(({ alpha = 1 }) => alpha)]);
  const gap = (a, b) => Math.hypot(Math.fround(a.x) - Math.fround(b.x), Math.fround(a.y) - Math.fround(b.y));
  const reaches = points.map((point) => {
    const full = distance * (point.scale ?? 1);
    const others = points.filter((other) => other !== point && gap(point, other) < full);
    others.sort((a, b) => gap(point, a) - gap(point, b));
    const past = (filled) => Math.min(1, Math.max(0, filled - cap));
    let [filled, reach] = [0, 0];
    for (const [rank, other] of others.entries()) {
      const weight = rank < 2 * cap ? Math.min(1, (4 * (other.alpha ?? 1)) / brightest) : 1e9;
      reach += (past(filled + weight) - past(filled)) * gap(point, other);
      filled += weight;
    }
    return reach + (1 - past(filled)) * full;
  });
  const pairs = new Map();
  for (const [a, point] of points.entries()) {
    for (let b = a + 1; b < points.length; b++) {
      const strength = 1 - gap(point, points[b]) / Math.min(reaches[a], reaches[b]);
      if (strength > 0) pairs.set(`${a} ${b}`, strength);
    }
  }
  return pairs;
}

const largestChange = (a, b) =>
  most([0, ...[...a.keys(), ...b.keys()].map((key) => Math.abs((a.get(key) ?? 0) - (b.get(key) ?? 0)))]);

function scatter(count, side, roll, [x, y] = [0, 0]) {
  return Array.from({ length: count }, () => ({ x: x + (roll() - 0.5) * side, y: y + (roll() - 0.5) * side }));
}

function linksOfEach(pairs) {
  const counts = [];
  for (const [key, strength] of pairs)
    for (const end of strength > 1e-5 ? key.split(' ') : []) counts[end] = (counts[end] ?? 0) + 1;
  return counts.filter(Boolean);
}

describe('the search', () => {
  test('finds what brute force finds, in clumps of any size, with faint and scaled particles', () => {
    const clump = fc.tuple(fc.integer({ min: 0, max: 70 }), fc.constantFrom(30, 100, 400, 3000));
    const cases = [fc.nat(), fc.array(clump, { maxLength: 3 }), fc.integer({ min: 1, max: 40 }), fc.boolean()];
    fc.assert(
      fc.property(fc.tuple(...cases), ([seed, clumps, cap, isMixed]) => {
        const roll = dice(seed);
        const points = clumps.flatMap(([count, side]) => scatter(count, side, roll, [roll() * 300, roll() * -300]));
        if (isMixed)
          for (const one of points) Object.assign(one, { alpha: roll() ** 3, scale: roll() < 0.5 ? 1 : 0.3 });
        expect(largestChange(search(points, 100, cap).pairs, searchByBruteForce(points, 100, cap))).toBeLessThan(1e-4);
      }),
      { numRuns: 60 },
    );
  });

  test('under the cap, every near pair is linked and fades evenly with distance', () => {
    const { pairs } = search(
      [0, 30, 100, 201].map((x) => ({ x, y: 7 })),
      100,
      32,
    );
    expect(Object.fromEntries(pairs)).toEqual({ '0 1': expect.closeTo(0.7), '1 2': expect.closeTo(0.3) });
  });

  test('no particle has more links than the cap, or than twice that among faint ones', () => {
    const roll = dice(1);
    const points = scatter(1500, 200, roll);
    expect(most(linksOfEach(search(points, 150, 5).pairs))).toBe(5);
    const faint = points.map((point, index) => ({ ...point, alpha: index === 0 ? 1 : 0.01 }));
    expect(most(linksOfEach(search(faint, 150, 5).pairs))).toBe(10);
  });

  const CROWDS = {
    'one spot': (count) => scatter(count, 0, dice(2)),
    'a tight clump': (count) => scatter(count, 5, dice(2)),
    'a dense field': (count) => scatter(count, 800, dice(2)),
    'two spots in one cell': (count) => [
      ...scatter(count / 2, 0, dice(2)),
      ...scatter(count / 2, 0, dice(2), [99, 99]),
    ],
    'a clump in a field': (count) => [...scatter(count / 2, 1, dice(2)), ...scatter(count / 2, 900, dice(3))],
    'a jet': (count) => scatter(count, 2, dice(2)).map(({ x, y }) => ({ x: x ** 4 * 900, y: y * x ** 4 * 200 })),
    'a slanting line': (count) => scatter(count, 900, dice(2)).map(({ x }) => ({ x, y: -x })),
  };
  test.each(Object.keys(CROWDS))('%s takes a few distances for each link, not one for each pair', (name) => {
    const [count, cap] = [8000, 8];
    expect(search(CROWDS[name](count), 150, cap).candidates).toBeLessThan(count * cap * 60);
  });

  test('places too large for the grid still end in bounded work', () => {
    const points = Array.from({ length: 6000 }, (_, index) => ({ x: (index + 1) * 2 ** 60, y: 0 }));
    const { pairs, candidates } = search(points, 128, 1);
    expect(pairs.size).toBe(0);
    expect(candidates).toBeLessThan(6000 ** 2 / 6);
  });

  test('where the cap bites, no link jumps as particles pass each other and cross cells', () => {
    const roll = dice(4);
    const [starts, ways] = [scatter(60, 300, roll), scatter(60, 0.1, roll)];
    const at = (step) =>
      search(
        starts.map(({ x, y }, i) => ({ x: x + ways[i].x * step, y: y + ways[i].y * step })),
        150,
        3,
      ).pairs;
    const frames = Array.from({ length: 600 }, (_, step) => at(step));
    expect(largestChange(frames[0], frames.at(-1))).toBeGreaterThan(0.6);
    expect(most(frames.slice(1).map((frame, before) => largestChange(frame, frames[before])))).toBeLessThan(0.015);
  });

  test('a particle that fades in takes the place of another gradually', () => {
    const settled = [0, 20, -90].map((x) => ({ x, y: 0 }));
    const strengthAt = (alpha) => search([...settled, { x: 0, y: 25, alpha }], 150, 1).pairs.get('0 1');
    expect(strengthAt(0.001)).toBeCloseTo(search(settled, 150, 1).pairs.get('0 1'), 2);
    const steps = Array.from({ length: 100 }, (_, step) => strengthAt((step + 1) / 100));
    expect(steps.at(-1)).toBeCloseTo(1 - 20 / 25);
    expect(most(steps.slice(1).map((strength, before) => steps[before] - strength))).toBeLessThan(0.08);
  });
});

function linesOf(simulation) {
  const [frame] = simulation.frames;
  simulation.settleEmitters();
  linkLines.find(frame, poseSettings(frame));
  return Array.from({ length: linkLines.count }, (_, index) => ({ ...linkLines.read(index) }));
}

/** Particles that stand at these places. */
function standing(points, links, layer = {}) {
  const simulation = simulate({ speed: 0, ...layer, emit: {}, look: { ...layer.look, links } });
  for (const [x, y] of points) simulation.burst(x, y, { layer: 0, count: 1 });
  return simulation;
}

const PAIR = [
  [100, 100],
  [160, 100],
];
const FIELD = { position: [400, 300], shape: { type: 'rect', size: [800, 600] }, count: 120 };

describe("a layer's lines", () => {
  test('are white unless told otherwise, whatever the colour of the particles', () => {
    const [line, ...others] = linesOf(standing(PAIR, { distance: 150, width: 1 }, { look: { color: 'red' } }));
    expect(others).toEqual([]);
    expect(line).toMatchObject({ color: 0xffffff, alpha: expect.closeTo(0.6), width: 1 });
    expect([line.fromX + line.toX, line.fromY, line.toY]).toEqual([260, 100, 100]);
  });

  test("take their colour, opacity and width, and the particles' colour and alpha where asked", () => {
    const look = { color: '#80ff00', alpha: 0.5 };
    const links = { color: '#ff80ff80', opacity: 0.5, width: 3 };
    const plain = 0.6 * 0.5 * (128 / 255);
    expect(linesOf(standing(PAIR, links, { look }))).toMatchObject([
      { color: 0xff80ff, alpha: expect.closeTo(plain / 2, 4), width: 3 },
    ]);
    expect(linesOf(standing(PAIR, { ...links, followColor: true, followAlpha: false }, { look }))).toMatchObject([
      { color: 0x808000, alpha: expect.closeTo(plain, 4) },
    ]);
  });

  test('fade in and out with the fainter particle, and the dead have none', () => {
    const simulation = standing(
      [PAIR[0]],
      {},
      {
        life: 1,
        look: {
          alpha: [
            [0, 0],
            [0.5, 1],
            [1, 0],
          ],
        },
      },
    );
    run(simulation, 30).burst(...PAIR[1], { layer: 0, count: 1 });
    const alphas = Array.from({ length: 40 }, () => linesOf(run(simulation, 1))[0]?.alpha ?? 0);
    expect(alphas[0]).toBeLessThan(0.03);
    expect(alphas[14]).toBeCloseTo(0.3, 1);
    expect(alphas[28]).toBeLessThan(0.03);
    expect(most(alphas.slice(30))).toBe(0);
  });

  test.each([30, 60, 144])('end at the drawn particles on a display of %i Hz', (rate) => {
    const simulation = standing(PAIR, {}, { velocityY: 600, look: { stretch: 0.1 } });
    const heights = Array.from({ length: 12 }, () => {
      simulation.advance(1 / rate);
      const [{ fromY, toY }] = linesOf(simulation);
      expect(fromY).toBeCloseTo(places(simulation)[0][1] - 10 * simulation.frames[0].moment.lag, 3);
      return toY;
    });
    expect(heights[11] - heights[10]).toBeCloseTo(600 / rate, 2);
  });

  test('a play scales their distance and width, and tints them', () => {
    const layer = { emit: { position: [0, 0], shape: { type: 'circle', radius: 80 }, burst: 30 }, speed: 0 };
    const played = (options) => {
      const simulation = simulate({ ...layer, look: { links: { distance: 50 } } }, {}, { autoPlay: false });
      simulation.play({ x: 0, y: 0, seed: 1, ...options });
      return linesOf(run(simulation, 1)).sort((a, b) => a.alpha - b.alpha);
    };
    const plain = played({});
    expect(plain.length).toBeGreaterThan(30);
    expect(played({ scale: 2, tint: '#ff8000' })).toMatchObject(
      plain.map(({ alpha }) => ({ alpha: expect.closeTo(alpha, 4), width: 2, color: 0xff8000 })),
    );
  });

  test('are the same after a seek as after playing, and change no motion', () => {
    const layer = { emit: FIELD, life: [0.5, 1], speed: 80 };
    const linked = {
      ...layer,
      look: {
        alpha: [
          [0, 0],
          [1, 1],
        ],
        links: { perParticle: 4 },
      },
    };
    const [played, sought] = [simulate(linked), simulate(linked)];
    for (let tick = 0; tick < 90; tick++) linesOf(run(played, 1));
    for (const seconds of [3, 1.5]) sought.seek(seconds);
    expect(linesOf(played).length).toBeGreaterThan(100);
    expect(linesOf(sought)).toEqual(linesOf(played));
    expect(stateOf(played)).toEqual(stateOf(run(simulate(layer), 90)));
  });

  test('join only the oldest particles of a layer past the limit', () => {
    const simulation = standing([], { distance: 0, pointer: { distance: 100 } }, { capacity: 300_000 });
    simulation.burst(10, 0, { layer: 0, count: LINK_LIMITS.particles + 100 });
    simulation.setPointer({ x: 0, y: 0 });
    linkLines.find(simulation.frames[0], poseSettings(simulation.frames[0]));
    expect(linkLines.count).toBe(LINK_LIMITS.particles);
  });
});

describe('the pointer', () => {
  test('has lines of its own distance, opacity and colour, at once and while there is one', () => {
    const simulation = standing(PAIR, { distance: 0, pointer: { distance: 50, opacity: 0.5, color: 'red' } });
    expect(linesOf(simulation)).toEqual([]);
    simulation.setPointer({ x: 100, y: 140 });
    expect(linesOf(simulation)).toMatchObject([
      { fromX: 100, fromY: 100, toX: 100, toY: 140, color: 0xff0000, alpha: expect.closeTo(0.1) },
    ]);
    simulation.setPointer(null);
    expect(linesOf(simulation)).toEqual([]);
  });

  test('has none by default', () => {
    const simulation = standing([PAIR[0]], {});
    simulation.setPointer({ x: 100, y: 110 });
    expect(linesOf(simulation)).toEqual([]);
  });

  test('in the element, it leaves the emitter of an effect that links to it where it is', () => {
    const layer = {
      emit: { position: [100, 100], rate: 60 },
      speed: 0,
      look: { links: { pointer: { distance: 99 } } },
    };
    const simulation = simulate(layer);
    followPointer(simulation, { x: 150, y: 100 }, true);
    run(simulation, 3);
    expect(places(simulation).at(-1)).toEqual([100, 100]);
    expect(linesOf(simulation).at(-1)).toMatchObject({ toX: 150, toY: 100 });
  });
});

test('bad links are refused by their path', () => {
  const pathOf = (links) => refusal({ version: 1, layers: [{ look: { links } }] }).path;
  expect(pathOf({ distance: -1 })).toBe('layers[0].look.links.distance');
  expect(pathOf({ perParticle: 1000 })).toBe('layers[0].look.links.perParticle');
  expect(pathOf(150)).toBe('layers[0].look.links');
});

test('a linked layer says why it stays off the GPU', () => {
  const reasonFor = (links) => whyPlanNeedsCpu(simulate({ emit: FIELD, look: { links } }).frames[0].plan);
  expect(reasonFor('none')).toBeUndefined();
  expect(reasonFor({})).toMatch(/^Links are found on the CPU/);
});

test('the studio holds back very many links, and very wide ones', () => {
  const check = (count, links) => new CostCheck(effectOf({ emit: { count }, look: { size: 1, links } })).check();
  expect(check(2000, {})).toBeUndefined();
  expect(check(50_000, 'none')).toBeUndefined();
  expect(check(50_000, {})).toBe('it draws up to 800,000 links');
  expect(check(2000, { width: 500 })).toMatch(/paint the stage/);
});
