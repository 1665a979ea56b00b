import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { column, distanceFromUniform, least, most, places, run, simulate } from './support/effects.ts';

/** One particle that covers 10 px a tick. */
const shot = (position, angle, rest) => simulate({ emit: { position, burst: 1 }, speed: 600, angle, ...rest });
const at = (x, y) => [[expect.closeTo(x, 1), expect.closeTo(y, 1)]];

describe('edges', () => {
  test.each([
    [0, [795, 300]],
    [90, [400, 595]],
    [180, [5, 300]],
    [270, [400, 5]],
  ])('kill at %i°, past the margin', (angle, position) => {
    const counts = [0, 10].map(
      (margin) => run(shot(position, angle, { edges: { mode: 'kill', margin } }), 1).layers[0].count,
    );
    expect(counts).toEqual([0, 1]);
  });

  test('one that is born outside may fly in', () => {
    expect(places(run(shot([400, -100], 90, { edges: { mode: 'kill' } }), 20))).toEqual(at(400, 100));
  });

  test('wrap keeps the overshoot, however large', () => {
    expect(places(run(shot([795, 300], 0, { edges: { mode: 'wrap' } }), 1))).toEqual(at(5, 300));
    expect(places(run(shot([400, 5], 270, { speed: 60 * 1810, edges: { mode: 'wrap' } }), 1))).toEqual(at(400, 595));
  });

  test('respawn starts again at the emitter', () => {
    const simulation = run(shot([775, 300], 0, { edges: { mode: 'respawn' } }), 3);
    expect([places(simulation), column(simulation, 'age')]).toEqual([at(775, 300), [0]]);
  });

  test('a bounce mirrors the overshoot and scales it by the restitution', () => {
    const simulation = run(shot([796, 300], 0, { edges: { mode: 'bounce', restitution: 0.5 } }), 1);
    expect([places(simulation), column(simulation, 'vx')]).toEqual([at(797, 300), [-5]]);
  });

  test('an impact is reported once, with its speed and normal', () => {
    const simulation = shot([400, 575], 90, { edges: { mode: 'bounce' } });
    const impacts = [];
    simulation.onImpact = (impact) => impacts.push({ ...impact });
    run(simulation, 10);
    expect(impacts).toEqual([{ layer: 0, x: 400, y: 595, speed: 600, normalX: 0, normalY: -1 }]);
  });

  test('beside a strong repulsor, everything is inside after each tick', () => {
    const settings = fc.record({
      strength: fc.constantFrom(1e3, 1e5, 1e7),
      restitution: fc.constantFrom(0, 0.5, 1),
      rebound: fc.constantFrom('mirror', 'clamp'),
      radius: fc.nat(20),
    });
    fc.assert(
      fc.property(settings, ({ strength, restitution, rebound, radius }) => {
        const emit = { position: [10, 300], shape: { type: 'rect', size: 100 }, burst: 100, rate: 200 };
        const simulation = simulate({
          emit,
          wind: [-300, 0],
          forces: [{ type: 'repulsor', position: [30, 300], strength }],
          edges: { mode: 'bounce', restitution, rebound },
          body: { radius },
        });
        for (let tick = 0; tick < 40; tick++) {
          const outside = places(run(simulation, 1)).filter(
            ([x, y]) => !(x >= radius && x <= 800 - radius && y >= radius && y <= 600 - radius),
          );
          expect(outside).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('obstacles', () => {
  test('a box turns a particle back at its face', () => {
    const simulation = run(shot([400, 365], 90, { obstacles: [{ type: 'box', restitution: 0.5 }] }), 2);
    expect([places(simulation), column(simulation, 'vy')]).toEqual([at(400, 380), [-5]]);
  });

  test('a circle reflects about its normal, and friction slows the slide', () => {
    const glance = (friction) => {
      const simulation = run(
        shot([400 + 60 * Math.SQRT1_2, 300], 90, { obstacles: [{ type: 'circle', restitution: 1, friction }] }),
        8,
      );
      return [[column(simulation, 'vx')[0], column(simulation, 'vy')[0]]];
    };
    expect([glance(0), glance(1)]).toEqual([at(10, 0), at(5, -5)]);
  });

  test.each([
    { type: 'box', size: [400, 1] },
    { type: 'circle', radius: 2 },
  ])('nothing jumps through a thin $type', (obstacle) => {
    const simulation = run(
      simulate({ emit: { position: [400, 0], burst: 500 }, speed: [2000, 30_000], angle: 90, obstacles: [obstacle] }),
      20,
    );
    expect(most(column(simulation, 'y'))).toBeLessThan(400);
  });

  test('rain that rests on a box neither sinks in nor is pushed off its sides', () => {
    const emit = { position: [400, 300], shape: { type: 'line', length: 190 }, burst: 500 };
    const simulation = run(
      simulate({ emit, gravity: [0, 900], body: { radius: 3 }, obstacles: [{ type: 'box', restitution: 0.2 }] }),
      300,
    );
    expect([[least(column(simulation, 'y')), most(column(simulation, 'y'))]]).toEqual(at(377, 377));
    expect(distanceFromUniform(column(simulation, 'x'), 305, 495)).toBeLessThan(0.08);
  });

  test('one born inside is put outside, and a killing obstacle kills', () => {
    expect(places(shot([400, 390], 0, { speed: 0, obstacles: [{ type: 'circle' }] }))).toEqual(at(400, 340));
    expect(run(shot([400, 365], 90, { obstacles: [{ type: 'box', mode: 'kill' }] }), 2).layers[0].count).toBe(0);
  });
});
