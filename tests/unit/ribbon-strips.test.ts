import { describe, expect, test } from 'vitest';
import { refusal, run, simulate } from './support/effects.ts';
import { coverOf, lengthOf, longestStretch, stretchesOf, stripsOf, trianglesOf } from './support/ribbons.ts';

const look = { size: [1, 10], ribbon: { mode: 'layer' } };
const stream = (emit = {}, more = {}) => ({ emit: { rate: 60, ...emit }, life: 1, look, ...more });

/** Moves the first emitter to the right, by 5 px in each tick. */
function walk(sim, from, ticks, y = 0) {
  for (let tick = 1; tick <= ticks; tick++) {
    sim.moveTo(from + tick * 5, y);
    sim.step();
  }
  return sim;
}

describe('one strip', () => {
  test('runs through the particles in order of birth, as wide as they are high', () => {
    const [strip, ...others] = stripsOf(walk(simulate(stream()), 0, 20));
    expect(others).toEqual([]);
    expect(strip.map(({ x }) => x)).toEqual(strip.map(({ x }) => x).toSorted((a, b) => a - b));
    expect(strip.at(-1)).toMatchObject({ x: 100, half: 5, along: 0, u: 1 });
    expect(strip[0]).toMatchObject({ x: 5, along: 1, u: 0 });
  });

  test('does not double back where rate and distance both emit', () => {
    const [strip] = stripsOf(walk(simulate(stream({ rate: 170, perDistance: 0.7 })), 0, 20));
    expect(strip.length).toBeGreaterThan(120);
    expect(lengthOf(strip)).toBeLessThan(100.01);
  });

  test.each([{ rate: 7 }, { rate: 170 }, { rate: 0, perDistance: 0.04 }])(
    'has ends that glide on a display of 144 Hz, with %j',
    (emit) => {
      const sim = simulate(stream(emit));
      const ends: number[][] = [];
      for (let frame = 1; frame <= 400; frame++) {
        sim.moveTo(frame * 2, 0);
        sim.advance(1 / 144);
        if (frame < 300) continue;
        const [strip] = stripsOf(sim);
        ends.push([strip[0].x, strip.at(-1).x]);
      }
      const moves = ends.slice(1).flatMap((pair, before) => pair.map((x, end) => x - ends[before][end]));
      expect(Math.min(...moves)).toBeGreaterThan(1.9);
      expect(Math.max(...moves)).toBeLessThan(2.1);
    },
  );

  test('starts at the nozzle of a beam, and keeps its head when the emitter stops', () => {
    const sim = simulate(stream({ rate: 10, position: [50, 0] }, { speed: 600, angle: 0 }));
    run(sim, 33).advance(0.02);
    expect(stripsOf(sim)[0].at(-1).x).toBeCloseTo(50, 1);
    const walker = walk(simulate(stream({ rate: 10 })), 0, 21);
    walker.emitter.stop();
    expect(stripsOf(run(walker, 5))[0].at(-1).x).toBeCloseTo(105);
  });

  test('keeps its tiles on the ground while it grows and dies', () => {
    const sim = simulate(stream({}, { look: { ribbon: { tile: 40 } } }));
    const phases = [30, 47, 33].map((ticks, turn, all) => {
      walk(sim, 5 * all.slice(0, turn).reduce((sum, one) => sum + one, 0), ticks);
      const { x, u } = stripsOf(sim)[0].at(-3);
      return (((u - x / 40) % 1) + 1) % 1;
    });
    for (const phase of phases) expect(phase).toBeCloseTo(phases[0], 3);
  });

  test('joins the single particles that a program puts down, and takes in those from before it was switched on', () => {
    const sim = simulate({ life: 5, look });
    for (const x of [0, 10, 30]) sim.burst(x, 0, { layer: 0, count: 1 });
    expect(stripsOf(sim).map(lengthOf)).toEqual([30]);
    const plain = walk(simulate(stream({}, { look: {} })), 0, 10);
    plain.setEffect({ version: 1, layers: [stream()] });
    expect(stripsOf(walk(plain, 50, 10)).map(lengthOf)).toEqual([95]);
  });
});

describe('a strip breaks', () => {
  const expectTwo = (sim) => {
    expect(stripsOf(sim)).toHaveLength(2);
    expect(longestStretch(sim)).toBeLessThan(5.01);
  };

  test('at a jump, unless its particles go along', () => {
    const [left, attached] = [{}, { space: 'emitter' }].map((emit) => {
      const sim = walk(simulate(stream(emit)), 0, 10);
      sim.jumpTo(300, 200);
      return walk(sim, 300, 10, 200);
    });
    expectTwo(left);
    expect(stripsOf(attached)).toHaveLength(1);
  });

  test.each([
    ['emitting', false, true],
    ['intensity', 0, 1],
  ])('while `%s` holds its emission', (key, off, on) => {
    const sim = walk(simulate(stream()), 0, 10);
    sim.emitter[key] = off;
    walk(sim, 50, 10).emitter[key] = on;
    expectTwo(walk(sim, 100, 10));
  });

  test('at each loop, and where keys jump or hold the rate at 0', () => {
    const keys = (...pairs) => pairs.map(([time, value, easing]) => ({ time, value, easing }));
    const position = keys([0, [0, 0]], [0.25, [75, 0]]);
    expectTwo(run(simulate(stream({ duration: 0.25, loop: true }, { keyframes: { position, path: 'straight' } })), 25));
    const jumping = [...position, ...keys([0.25, [400, 0]], [0.5, [475, 0]])];
    for (const rate of [60, 2000])
      expectTwo(run(simulate(stream({ rate }, { keyframes: { position: jumping, path: 'straight' } })), 25));
    const rate = keys([0, 1, 'step'], [0.2, 0, 'step'], [0.4, 1]);
    expectTwo(walk(simulate(stream({}, { keyframes: { rate } })), 0, 40));
  });

  test('between two plays, also where one takes the row of another, or has been prewarmed', () => {
    const sim = simulate(stream({ prewarm: 0.5 }, { speed: 300, angle: 0 }), {}, { autoPlay: false });
    const first = sim.play({ x: 0, y: 0 });
    run(sim, 7).play({ x: 0, y: 100, scale: 0.5, tint: 'red' });
    expectTwo(run(sim, 7));
    expect(stripsOf(sim).map(([{ half, green }]) => [half, green])).toEqual([
      [5, 1],
      [2.5, 0],
    ]);
    first.kill();
    sim.play({ x: 0, y: 300 });
    expectTwo(run(sim, 7));
  });

  test('between bursts, between the paths of a shape, and where an ordered stream starts again', () => {
    const line = { type: 'line', length: 50, steps: 11 };
    expectTwo(run(simulate(stream({ rate: 0, shape: line, bursts: [{ count: 11, interval: 0.1, times: 2 }] })), 9));
    expectTwo(run(simulate(stream({ shape: line })), 18));
    const paths = [0, 200].map((y) => [0, 50].map((x) => [x, y]));
    expectTwo(simulate(stream({ rate: 0, burst: 21, shape: { type: 'polyline', paths, steps: 21 } })));
  });

  test.each(['wrap', 'respawn'])('where particles %s', (mode) => {
    const more = { speed: 300, angle: 20, life: 3, edges: { mode } };
    const sim = simulate(stream({ position: [20, 20], duration: 0.4 }, more), { size: [200, 150] });
    run(sim, 30);
    for (let tick = 0; tick < 120; tick++) {
      expect(longestStretch(run(sim, 1))).toBeLessThan(5.1);
      expect(stripsOf(sim).reduce((sum, strip) => sum + lengthOf(strip), 0)).toBeGreaterThan(100);
    }
  });

  test('where an obstacle takes particles out of it', () => {
    const obstacles = [{ type: 'box', position: [60, 0], size: [30, 30], mode: 'kill' }];
    expectTwo(walk(simulate(stream({}, { obstacles })), 0, 25));
  });
});

describe('a layer that is fed by another', () => {
  const child = { name: 'child', life: 1, look };

  test('has a strip for each parent of a trail, up to that parent, and breaks where it wraps', () => {
    const parents = { emit: { position: [400, 300], burst: 7 }, life: 9, speed: 300, edges: { mode: 'wrap' } };
    const sim = run(simulate([child, { ...parents, trail: { layer: 'child', rate: 20 } }]), 32);
    const { x, count } = sim.layers[1];
    expect(stripsOf(sim).map((strip) => strip.at(-1).x)).toEqual(
      Array.from(x.subarray(0, count), (place) => expect.closeTo(place, 2)),
    );
    for (let turn = 0; turn < 40; turn++) expect(longestStretch(run(sim, 5))).toBeLessThan(15.1);
    expect(stripsOf(sim).length).toBeGreaterThan(7);
  });

  test('has a strip for each firing of a sub-emitter', () => {
    const bolt = { ...child, emit: { shape: { type: 'line', length: 40, steps: 5 } } };
    const parents = { emit: { burst: 3 }, life: 0.2, speed: 900, subEmitters: [{ layer: 'child', count: 5 }] };
    const strips = stripsOf(run(simulate([bolt, parents]), 15));
    expect(strips.map(stretchesOf)).toEqual(Array(3).fill(Array(4).fill(expect.closeTo(10, 3))));
  });
});

describe.each([true, false])('with `smooth` %s', (smooth) => {
  test.each([
    [30, 201],
    [90, 201],
    [90, 3],
    [90, 11],
    [135, 201],
    [135, 3],
    [155, 41],
  ])('a turn of %i° through %i particles covers each point once', (degrees, steps) => {
    const way = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const shape = { type: 'polyline', paths: [[[-100, 0], [0, 0], way.map((part) => part * 100)]], steps };
    const sim = simulate({ emit: { burst: steps, shape }, look: { size: 24, ribbon: { smooth } } });
    const triangles = trianglesOf(sim);
    // A curve through three particles leaves the corner's legs, so there only the corner itself must be covered.
    const isNearLegs = (x, y) =>
      smooth && steps === 3
        ? Math.hypot(x, y) < 8
        : (x <= 0 && Math.abs(y) < 9) || (x * way[0] + y * way[1] > 0 && Math.abs(x * way[1] - y * way[0]) < 9);
    const covers = new Set();
    for (let x = -60.13; x < 60; x += 1.7) {
      const column = triangles.filter((one) => one.some(([at]) => at < x) && one.some(([at]) => at > x));
      for (let y = -30.07; y < 60; y += 1.7) {
        const cover = coverOf(column, x, y);
        if (cover > 0 || isNearLegs(x, y)) covers.add(cover);
      }
    }
    expect([...covers]).toEqual([1]);
  });
});

test('a fast circle of eight particles is round', () => {
  const ring = Array.from({ length: 9 }, (_, at) => [Math.cos, Math.sin].map((f) => 100 * f((at * Math.PI) / 4)));
  const shape = { type: 'polyline', paths: [ring.slice(0, 8)], steps: 8 };
  const triangles = trianglesOf(simulate({ emit: { burst: 8, shape }, look: { size: 4, ribbon: {} } }));
  // Straight ways would pass 7.6 px inside the circle.
  for (const eighth of [1.5, 2.5, 4.5])
    expect(coverOf(triangles, ...[Math.cos, Math.sin].map((f) => 100 * f((eighth * Math.PI) / 4)))).toBe(1);
});

test('strips through too many particles are refused', () => {
  const { message } = refusal({ version: 1, layers: [stream({ rate: 300_000 })] });
  expect(message).toMatch(
    /layers\[0\].look.ribbon: the strips run through 305,000 particles, and the limit is 250,000/,
  );
});
