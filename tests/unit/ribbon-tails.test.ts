import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whyPlanNeedsCpu } from '../../src/draw/gpu/eligibility.ts';
import { effectOf, places, refusal, run, simulate, stateOf } from './support/effects.ts';
import { lengthOf, longestStretch, stripsOf } from './support/ribbons.ts';

const tailed = (ribbon = {}) => ({ size: 6, ribbon: { mode: 'particle', length: 0.5, ...ribbon } });
/** 5 px to the right in each tick. */
const shot = (more = {}, emit = {}) => ({
  emit: { position: [100, 100], burst: 1, ...emit },
  life: 'forever',
  speed: 300,
  angle: 0,
  look: tailed(),
  ...more,
});
const fountain = shot({ life: [0.4, 1], angle: [0, 360], gravity: [0, 400] }, { burst: 0, rate: 90 });

const endsOf = (sim) => stripsOf(sim).map((tail) => [tail[0], tail.at(-1)].flatMap(({ x, y }) => [x, y]));
const near = (...rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 1)));

describe('a tail', () => {
  test.each([2, 7, 30, 128])('of %i points grows from the birthplace to its length', (points) => {
    const sim = run(simulate(shot({ look: tailed({ points }) })), 10);
    expect(endsOf(sim)).toEqual(near([100, 100, 150, 100]));
    expect(endsOf(run(sim, 91))).toEqual(near([455, 100, 605, 100]));
    const [tail] = stripsOf(sim);
    expect([tail[0].along, tail.at(-1).along, tail[0].half]).toEqual([1, 0, 3]);
    expect(tail.length).toBeLessThanOrEqual(points + 2);
  });

  test('glides at both ends on a display of 144 Hz', () => {
    const sim = run(simulate(shot({ look: tailed({ points: 8 }) })), 40);
    sim.advance(1 / 60);
    const [[end, , head]] = endsOf(sim);
    for (let frame = 1; frame < 60; frame++) {
      sim.advance(1 / 144);
      expect(endsOf(sim)).toEqual(near([end + (frame * 300) / 144, 100, head + (frame * 300) / 144, 100]));
    }
  });

  test('runs on into the place of its death, and only then has its play finished', () => {
    const sim = simulate(shot({ life: 0.51 }), {}, { autoPlay: false });
    const plays = [sim.play(), sim.play()];
    run(sim, 45);
    expect(sim.layers[0].count).toBe(0);
    expect(endsOf(sim)[0]).toEqual(near([175, 100, 253, 100])[0]);
    expect(stripsOf(sim)[0].at(-1).along).toBeCloseTo((45 - 0.51 * 60) / 30);
    plays[1].kill();
    expect([stripsOf(sim).length, ...plays.map(({ finished }) => finished)]).toEqual([1, false, true]);
    run(sim, 17);
    expect([stripsOf(sim), sim.finished, sim.frames[0].world.emitters.length]).toEqual([[], true, 1]);
  });

  test.each(['wrap', 'respawn'])('is left behind where its particle does a %s, and another starts', (mode) => {
    const sim = run(simulate(shot({ edges: { mode } }), { size: [302, 200] }), 50);
    const [old, young] = endsOf(sim);
    expect([old]).toEqual(near([200, 100, 305, 100]));
    expect([young]).toEqual(near(mode === 'wrap' ? [-2, 100, 48, 100] : [100, 100, 145, 100]));
  });

  test('is left behind where a program moves its particle', () => {
    const sim = run(simulate(shot()), 20);
    sim.layers[0].y[0] = 400;
    expect(endsOf(run(sim, 4))).toEqual(near([100, 100, 205, 100], [200, 400, 220, 400]));
  });

  test('is never broken by a bounce, a collision or a force', () => {
    const crowd = shot(
      {
        speed: [100, 2500],
        angle: [0, 360],
        gravity: [0, 900],
        turbulence: { strength: 200 },
        edges: { mode: 'bounce' },
        body: { radius: 9, collide: true },
        obstacles: [{ type: 'circle', position: [200, 220], radius: 50 }],
      },
      { burst: 40, shape: { type: 'circle', radius: 70 } },
    );
    const sim = simulate(crowd, { size: [400, 300] });
    for (let turn = 0; turn < 20; turn++) expect(run(sim, 10).frames[0].tails.count).toBe(40);
  });

  test('keeps its length and its tiles for hours', () => {
    const orbit = shot({ speed: 9000, edges: { mode: 'bounce', restitution: 1 }, look: tailed({ tile: 64 }) });
    const sim = run(simulate(orbit, { size: [90_000, 200] }), 12_400);
    const [tail] = stripsOf(sim);
    expect(lengthOf(tail)).toBeCloseTo(4500, -1);
    expect((tail.at(-1).u - tail[0].u) * 64).toBeCloseTo(4500, -1);
    expect(Math.max(...sim.frames[0].tails.knots.filter((_, at) => at % 4 === 2))).toBeLessThan(2 ** 20);
  });
});

describe('tails belong to the simulation', () => {
  test('they change no particle', () => {
    expect(stateOf(run(simulate(fountain), 100))).toEqual(stateOf(run(simulate({ ...fountain, look: {} }), 100)));
  });

  test('`seek` gives the same, forwards and backwards, and so does JavaScript', () => {
    const expected = stripsOf(run(simulate(fountain), 90));
    const sim = simulate(fountain, {}, { simd: false });
    sim.seek(3.3);
    sim.seek(1.5);
    expect(expected.length).toBeGreaterThan(60);
    expect(stripsOf(sim)).toEqual(expected);
  });

  test('a prewarm leaves them whole, also in a later play', () => {
    const sim = simulate(shot({}, { prewarm: 1 }));
    expect(endsOf(sim)).toEqual(near([250, 100, 400, 100]));
    run(sim, 7).play({ x: 0, y: 50 });
    expect(endsOf(sim)).toEqual(near([285, 100, 435, 100], [250, 150, 400, 150]));
    expect(endsOf(run(sim, 10))).toEqual(near([335, 100, 485, 100], [300, 150, 450, 150]));
  });
});

describe('a tail goes along with', () => {
  const attached = shot({}, { space: 'emitter' });

  test('its emitter, which moves or jumps, also between two ticks', () => {
    const sim = run(simulate(attached), 40);
    for (let frame = 1; frame <= 30; frame++) {
      sim.moveTo(0, frame * 7);
      sim.advance(1 / 144);
      const [[endX, endY, headX, headY]] = endsOf(sim);
      // The head goes back along a packed step, as a quad does, which is good to 0.4% of these 17 px.
      expect(Math.hypot(headX - endX - 150, headY - endY)).toBeLessThan(0.07);
    }
    sim.jumpTo(0, 500);
    expect(endsOf(run(sim, 1)).map(([, endY, , headY]) => [endY, headY])).toEqual(near([600, 600]));
  });

  test('a keyed path', () => {
    const position = [0, 1].map((time) => ({ time, value: [0, time * 600] }));
    expect(endsOf(run(simulate({ ...attached, keyframes: { position } }), 40))).toEqual(near([150, 500, 300, 500]));
  });

  test('the turn, the scale and the tint of a play', () => {
    const sim = run(simulate(attached, { origin: [100, 100] }), 40);
    Object.assign(sim.emitter, { angle: 90, scale: 2, tint: 'red' });
    expect(endsOf(sim)).toEqual(near([100, 200, 100, 500]));
    expect(stripsOf(sim)[0][0]).toMatchObject({ half: expect.closeTo(6), red: 1, green: 0 });
    expect(endsOf(run(sim, 5))).toEqual(near([100, 250, 100, 550]));
  });

  test('a world that is stretched', () => {
    const sim = run(simulate(shot({}, { stretch: true })), 40);
    sim.resize(1600, 300);
    expect(endsOf(sim)).toEqual(near([300, 50, 600, 50]));
    expect(stripsOf(run(sim, 1))).toHaveLength(1);
  });

  test('a change of its points, its length or the tick rate', () => {
    const sim = run(simulate(shot()), 41);
    const change = (ribbon, rest) => {
      sim.setEffect(effectOf(shot({ look: tailed(ribbon) }), rest));
      return endsOf(sim);
    };
    expect(change({ points: 5 })).toEqual(near([155, 100, 305, 100]));
    expect(change({ length: 0.2 }, { tickRate: 120 })).toEqual(near([245, 100, 305, 100]));
    expect(endsOf(run(sim, 12))).toEqual(near([275, 100, 335, 100]));
  });

  test('anything that a program does, and its head stays at its particle', () => {
    const lookOf = (points) => (points < 2 ? {} : points < 4 ? { ribbon: {} } : tailed({ points }));
    const acts = {
      step: (sim, amount) => run(sim, amount),
      move: (sim, amount) => sim.moveTo(amount, -amount),
      jump: (sim, amount) => sim.jumpTo(amount * 40, 0),
      play: (sim, amount) => sim.play({ x: amount * 9, angle: amount * 20 }),
      resize: (sim, amount) => sim.resize(500 + amount * 10, 600),
      change: (sim, amount, layer) => sim.setEffect(effectOf({ ...layer, look: lookOf(amount) })),
      restart: (sim) => sim.restart(),
    };
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(acts)), fc.nat(20)), { maxLength: 12, size: 'max' });
    fc.assert(
      fc.property(steps, fc.constantFrom('world', 'emitter'), fc.constantFrom(0, 0.2), (script, space, prewarm) => {
        const layer = { ...fountain, emit: { rate: 30, space, prewarm, stretch: true }, edges: { mode: 'wrap' } };
        const sim = simulate(layer);
        for (const [act, amount] of script) acts[act](sim, amount, layer);
        sim.setEffect(effectOf({ ...layer, look: tailed({ points: 30 }) }));
        const heads = endsOf(run(sim, 1));
        expect(longestStretch(sim)).toBeLessThan(30);
        for (const [x, y] of places(sim))
          expect(heads.some(([, , headX, headY]) => Math.hypot(headX - x, headY - y) < 0.01)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

describe('limits', () => {
  test('a document with too many points is refused, and the tails of the dead count', () => {
    const many = shot({}, { burst: 200_000 });
    expect(refusal({ version: 1, layers: [many] }).message).toMatch(/ribbon: the tails need room for 4,800,000 points/);
    const brief = shot({ life: 0.05, look: tailed({ length: 60 }) }, { rate: 10_000 });
    expect(refusal({ version: 1, layers: [brief] }).message).toMatch(/limit is 4,000,000/);
  });

  test('past the limit, particles live without tails', () => {
    const sim = simulate(shot({ look: tailed({ points: 128 }) }));
    sim.burst(0, 0, { count: 40_000 });
    expect(run(sim, 2).layers[0].count).toBe(40_001);
    expect(sim.frames[0].tails.count).toBeGreaterThan(30_000);
    expect(sim.frames[0].tails.count).toBeLessThan(32_000);
  });

  test('a small capacity keeps few tails of the dead, and all of the living', () => {
    const sim = run(simulate(shot({ capacity: 50, life: 0.02, look: tailed({ length: 9 }) }, { rate: 1500 })), 100);
    expect(sim.frames[0].tails.count).toBeLessThanOrEqual(256 + 100);
    expect(stripsOf(sim).filter((tail) => tail.at(-1).along === 0).length).toBeGreaterThanOrEqual(sim.layers[0].count);
  });

  test('ribbons stay on the CPU, and say why', () => {
    expect(whyPlanNeedsCpu(simulate(shot()).frames[0].plan)).toMatch(/^Ribbons/);
  });
});
