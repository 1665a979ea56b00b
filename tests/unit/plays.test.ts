import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { LIMITS } from '../../src/effect/limits.ts';
import { presets } from '../../src/presets/index.ts';
import { effects } from './support/arbitrary.ts';
import { column, effectOf, most, places, run, simulate, stateOf } from './support/effects.ts';
import { declaredCases } from './support/examples.ts';

const idle = (layers, rest = {}) => simulate(layers, rest, { autoPlay: false });
const counts = ({ layers }) => layers.map(({ count }) => count);
const near = (points, digits = 3) => points.map((point) => point.map((value) => expect.closeTo(value, digits)));
const own = ({ frames: [{ store }] }, name) => {
  store.pack();
  return Array.from(store.columns[name].subarray(0, store.used));
};
const SHOT = { emit: { burst: 1 }, speed: 60, angle: 0, life: 1 };

describe('a play', () => {
  test('puts the origin at its place, and turns and scales about it, but not gravity or wind', () => {
    const layer = { ...SHOT, emit: { position: [110, 50], burst: 1 }, gravity: [0, 3600], wind: [60, 0] };
    const simulation = idle(layer, { origin: [100, 50] });
    expect([counts(simulation), simulation.finished, simulation.emitter.finished]).toEqual([[0], true, true]);
    simulation.play({ x: 500, y: 300, angle: 90, scale: 2 });
    simulation.play();
    expect(places(simulation)).toEqual([
      [500, 320],
      [110, 50],
    ]);
    expect(places(run(simulation, 1))).toEqual([
      [502, 324],
      [112, 51],
    ]);
  });

  // The sides and the obstacles belong to the container's world, not to a play.
  const ofPlays = declaredCases().filter(
    ([name, { edges, obstacles }]) => !edges && !obstacles && name !== 'wholePixels',
  );
  test.each(ofPlays)('with %s is the same at twice the size, somewhere else', (_name, { emit, ...rest }) => {
    const layer = {
      life: [0.4, 1],
      speed: [20, 90],
      ...rest,
      emit: { position: [90, 80], burst: 30, rate: 100, ...emit },
    };
    const [plain, large] = [
      { x: 0, y: 0 },
      { x: 300, y: -200, scale: 2 },
    ].map((options) => {
      const simulation = idle(layer, { origin: [100, 100] });
      simulation.play({ ...options, seed: 4 });
      return places(run(simulation, 30));
    });
    expect(plain.length).toBeGreaterThan(40);
    expect(large).toEqual(
      near(
        plain.map(([x, y]) => [300 + 2 * x, -200 + 2 * y]),
        1,
      ),
    );
  });

  test('takes its forces, scatter and sub-emitters round with it', () => {
    const layers = [
      {
        emit: { position: [30, 0], shape: { type: 'line' }, scatter: 40, burst: 9 },
        life: 0.2,
        speed: 50,
        forces: [{ type: 'attractor', position: [80, 20] }],
        subEmitters: [{ layer: 'child', count: 2, chance: 0.7 }],
      },
      { name: 'child', speed: 80, angle: 10, velocityY: 30 },
    ];
    const [level, turned] = [0, 90].map((angle) => {
      const simulation = idle(layers);
      simulation.play({ x: 0, y: 0, angle, seed: 1 });
      return places(run(simulation, 30), 1);
    });
    expect(level.length).toBeGreaterThan(5);
    expect(turned).toEqual(near(level.map(([x, y]) => [-y, x])));
  });

  test('differs from every other, unless it has their seed, whenever and among whatever it is played', () => {
    const layers = [
      {
        emit: { bursts: [{ time: 0.1, count: 20, chance: 0.6 }], prewarm: 0.05 },
        life: [0.1, 0.3],
        speed: [10, 90],
        subEmitters: [{ layer: 'child', count: 1, chance: 0.5 }],
      },
      { name: 'child', speed: [10, 90] },
    ];
    const simulation = idle(layers);
    simulation.play({ x: 0, seed: 5 });
    const alone = places(run(simulation, 30), 1);
    simulation.restart();
    simulation.play({ x: 1000 });
    simulation.play({ x: 2000 });
    run(simulation, 2).play({ x: 0, seed: 5 });
    const all = places(run(simulation, 30), 1);
    const around = (centre) => all.filter(([x]) => Math.abs(x - centre) < 500).map(([, y]) => y);
    expect(alone.length).toBeGreaterThan(2);
    expect(around(0)).toEqual(alone.map(([, y]) => y));
    expect(around(1000)).not.toEqual(around(2000));
  });

  test('has its own delay, duration, loop and count', () => {
    const simulation = idle([
      { emit: { delay: 0.5, burst: 1, duration: 0.25, pause: 0.75, loop: true } },
      { emit: { count: 3 }, life: 0.1 },
    ]);
    simulation.play();
    run(simulation, 20).play({ intensity: 2 });
    expect([9, 1, 19, 1, 40, 20].map((ticks) => counts(run(simulation, ticks)))).toEqual(
      [0, 1, 1, 3, 4, 6].map((count) => [count, 9]),
    );
  });

  test('that has emitted everything keeps its clock, for an effect that is changed to emit more', () => {
    const simulation = idle({ emit: { burst: 1 }, life: 9 });
    simulation.play();
    run(simulation, 30).play().kill();
    simulation.setEffect(effectOf([{ emit: { rate: 60, duration: 1 }, life: 9 }, {}]));
    expect(counts(run(simulation, 60))).toEqual([31, 0]);
  });

  test('prewarms alone, and leaves the others where they are', () => {
    const simulation = idle({ emit: { rate: 60, prewarm: 0.5 }, speed: 60, angle: 0, life: 2 });
    simulation.play({ x: 0, y: 0 });
    const before = places(run(simulation, 10));
    simulation.play({ x: 0, y: 100 });
    expect([places(simulation).slice(0, 40), simulation.time]).toEqual([before, 10 / 60]);
    expect([counts(simulation), most(column(simulation, 'age').slice(40))]).toEqual([[70], 29]);
    expect(places(simulation)[40]).toEqual([29, 100]);
  });

  test.each([
    [{ x: Number.NaN }, 'x: got NaN'],
    [{ angle: '9' }, 'angle: got "9"'],
    [{ scale: -1 }, 'scale: got -1, expected a number from 0 to 1,000'],
    [{ intensity: Infinity }, 'intensity: got Infinity'],
    [{ tint: 'reed' }, 'tint: got "reed"'],
    [{ seed: Number.NaN }, 'seed: got NaN'],
    [{ follow: {} }, 'only an EffectContainer'],
  ])('with %o is refused, and changes nothing', (options, words) => {
    const simulation = idle(SHOT);
    expect(() => simulation.play(options)).toThrow(words);
    expect([counts(simulation), simulation.finished]).toEqual([[0], true]);
  });
});

describe('a handle', () => {
  test('stops, and is done when the last of its own particles and their children have died', async () => {
    const simulation = idle([
      { emit: { rate: 60 }, life: 0.5, subEmitters: [{ layer: 'child', count: 1 }] },
      { name: 'child', life: 0.5 },
    ]);
    const [first, second] = [simulation.play(), simulation.play()];
    const done = [];
    for (const [name, handle] of Object.entries({ first, second })) void handle.done.then(() => done.push(name));
    run(simulation, 10);
    first.stop();
    expect([run(simulation, 59) && first.finished, run(simulation, 1) && first.finished]).toEqual([false, true]);
    await first.done;
    expect([done, second.finished, counts(simulation)]).toEqual([['first'], false, [30, 30]]);
    simulation.restart();
    await second.done;
    expect(counts(simulation)).toEqual([0, 0]);
  });

  test('kills only its own, fires no sub-emitter, and is harmless afterwards', () => {
    const simulation = idle([{ emit: { burst: 5 }, life: 1, subEmitters: [{ layer: 'child' }] }, { name: 'child' }]);
    const stale = simulation.play({ x: 1 });
    simulation.play({ x: 2 });
    stale.kill();
    const heir = simulation.play({ x: 3 });
    stale.jumpTo(9, 9);
    Object.assign(stale, { angle: 9, scale: 9, tint: 'red', intensity: 9, emitting: false });
    stale.stop();
    stale.kill();
    expect([stale.finished, heir.finished, counts(run(simulation, 1))]).toEqual([true, false, [10, 0]]);
    expect(column(simulation, 'x')).toEqual([2, 2, 2, 2, 2, 3, 3, 3, 3, 3]);
  });

  test.each([true, false])('pauses without ending, and scales its births (autoPlay %s)', (autoPlay) => {
    const simulation = simulate(
      [
        { emit: { rate: 60, duration: 0.5 }, life: 0.25 },
        { emit: { count: 10, duration: 0.5 }, life: 9 },
      ],
      {},
      { autoPlay },
    );
    const handle = autoPlay ? simulation.emitter : simulation.play();
    handle.intensity = 0.5;
    expect(counts(run(simulation, 10))).toEqual([5, 5]);
    handle.emitting = false;
    expect([counts(run(simulation, 600)), simulation.finished, handle.finished]).toEqual([[0, 0], false, false]);
    Object.assign(handle, { emitting: true, intensity: 2 });
    expect(counts(run(simulation, 10))).toEqual([20, 20]);
    handle.kill();
    expect([counts(run(simulation, 1)), simulation.finished]).toEqual([[0, 0], true]);
  });

  test('that has stopped lets its particles go at a side that respawns', () => {
    const simulation = simulate({
      emit: { position: [5, 5], count: 4 },
      speed: 600,
      angle: 180,
      edges: { mode: 'respawn' },
    });
    run(simulation, 5).emitter.stop();
    expect(run(simulation, 2).finished).toBe(true);
  });

  test.each([true, false])('turns, scales, tints and moves only what is in its own space (autoPlay %s)', (autoPlay) => {
    const outcomes = ['world', 'emitter'].map((space) => {
      const simulation = simulate({ ...SHOT, emit: { burst: 1, space } }, {}, { autoPlay });
      const handle = autoPlay ? simulation.emitter : simulation.play();
      run(simulation, 10);
      Object.assign(handle, { angle: 90, scale: 2, tint: 'red' });
      handle.moveTo(100, 0);
      return [places(run(simulation, 1))[0], own(simulation, 'tint'), own(simulation, 'scale')];
    });
    expect(outcomes).toEqual([
      [[11, 0], [0xffffff], [1]],
      [[100, 22], [0xff0000], [2]],
    ]);
  });

  test('leaves even its opening burst as it was, when it is turned or tinted', () => {
    const simulation = idle(SHOT);
    Object.assign(simulation.play(), { angle: 90, tint: 'red' });
    expect([places(run(simulation, 1)), own(simulation, 'tint')]).toEqual([[[1, 0]], [0xffffff]]);
  });

  test('of the first emitter goes by the origin, while the simulation goes by offsets', () => {
    const simulation = run(simulate({ emit: { position: [100, 50], rate: 60 } }, { origin: [100, 50] }), 1);
    simulation.emitter.jumpTo(7, 8);
    run(simulation, 1).jumpTo(7, 8);
    run(simulation, 1).emitter.angle = 45;
    expect(places(run(simulation, 1))).toEqual([
      [100, 50],
      [7, 8],
      [107, 58],
      [107, 58],
    ]);
  });
});

describe('driving an effect', () => {
  test('a jump before the first tick takes the opening burst along, also in a replay and in a play', () => {
    const simulation = simulate({ emit: { burst: 2 } });
    simulation.jumpTo(500, 0);
    expect(column(simulation, 'x')).toEqual([500, 500]);
    run(simulation, 1).jumpTo(600, 0);
    expect(column(simulation, 'x')).toEqual([500, 500]);
    simulation.seek(0);
    simulation.jumpTo(700, 0);
    simulation.play({ x: 1 }).jumpTo(800, 0);
    expect(column(simulation, 'x')).toEqual([700, 700, 800, 800]);
  });

  test.each([30, 60, 75, 144])('a steady 600 px/s on a %i Hz display is inherited as that, evenly spaced', (rate) => {
    const simulation = simulate([{ emit: { rate: 120, inherit: 1 } }, { emit: { rate: 120 } }]);
    for (let frame = 1; frame <= rate; frame++) {
      simulation.moveTo((600 * frame) / rate, 0);
      simulation.advance(1 / rate);
    }
    expect(column(simulation, 'vx')).toEqual(Array(120).fill(expect.closeTo(10, 3)));
    expect(column(simulation, 'x', 1)).toEqual(Array.from({ length: 120 }, (_, n) => expect.closeTo(5 * (n + 1), 2)));
  });

  test('restart gives the same particles, or others for another seed, and there is no `stop` to fall into', () => {
    const layer = { emit: { burst: 9 }, speed: [0, 99] };
    const simulation = run(simulate(layer), 9);
    simulation.restart();
    expect(stateOf(simulation)).toEqual(stateOf(simulate(layer)));
    simulation.restart({ seed: 2 });
    expect(stateOf(simulation)).toEqual(stateOf(simulate(layer, {}, { seed: 2 })));
    expect(simulation.stop).toBeUndefined();
  });

  test('a burst of an effect that has only timed bursts fires those', () => {
    const simulation = new Simulation(presets.confetti, { autoPlay: false });
    simulation.burst(100, 100);
    expect(simulation.roughCount).toBeGreaterThan(0);
  });

  test('`auto` grows with bursts and plays, up to the limit for all layers; a set capacity does not', () => {
    const simulation = idle([{ emit: { burst: 100_000 } }, { emit: { burst: 100_000 }, capacity: 150_000 }]);
    for (let round = 0; round < 3; round++) {
      simulation.burst(0, 0);
      simulation.play({ intensity: 2 });
    }
    expect(counts(simulation)).toEqual([900_000, 150_000]);
    simulation.play().intensity = 1000;
    expect(simulation.layers[0].capacity).toBe(LIMITS.capacity - 150_000);
    simulation.dispose();
  });

  test('onDeath tells where and why, and changes nothing', () => {
    const shot = { ...SHOT, emit: { position: [0, 100], burst: 1 } };
    const layers = [
      { ...shot, life: 0.1 },
      { ...shot, edges: { mode: 'kill' } },
      { ...shot, obstacles: [{ type: 'box', position: [35, 100], size: 10, mode: 'kill' }] },
    ];
    const simulation = simulate(layers, { size: [20, 200] });
    const deaths = [];
    simulation.onDeath = (death) => deaths.push({ ...death });
    run(simulation, 70);
    expect(deaths).toEqual([
      { layer: 0, x: 6, y: 100, cause: 'age' },
      { layer: 1, x: 20, y: 100, cause: 'edge' },
      { layer: 2, x: expect.closeTo(30, 1), y: 100, cause: 'obstacle' },
    ]);
  });

  test('a death may start a play of the same effect, prewarm and all', () => {
    const simulation = idle({ emit: { burst: 2, prewarm: 0.05 }, life: 0.2 });
    let deaths = 0;
    simulation.onDeath = ({ x }) => ++deaths <= 6 && simulation.play({ x: x + 1 });
    simulation.play({ x: 0 });
    expect([run(simulation, 60).finished, deaths]).toEqual([true, 14]);
  });

  test('snow stays around a camera, and no flake moves with it', () => {
    const simulation = simulate({
      emit: { position: [400, 300], shape: { type: 'rect', size: [800, 600] }, count: 200 },
      edges: { mode: 'wrap' },
    });
    const before = column(run(simulation, 1), 'x');
    simulation.scrollTo(5100, 0);
    const after = column(run(simulation, 1), 'x');
    expect(after.filter((x) => x < 5100 || x > 5900)).toEqual([]);
    expect(after.map((x) => x % 800)).toEqual(before.map((x) => expect.closeTo(x, 2)));
    const rain = simulate({ emit: { position: [10, 0], rate: 60 } });
    rain.scrollTo(5100, 20);
    expect(places(run(rain, 1))).toEqual([[5110, 20]]);
  });

  test('a document is compiled once, and again when it has been edited', () => {
    const document = { version: 1, layers: [{ emit: { burst: 1 } }] };
    const [first, second] = [new Simulation(document), new Simulation(document)];
    expect(first.frames[0].plan).toBe(second.frames[0].plan);
    document.layers[0].emit.burst = 2;
    first.effect.layers[0].emit.burst = 7;
    first.restart();
    expect([counts(new Simulation(document)), counts(first)]).toEqual([[2], [1]]);
    document.layers[0].emit.brust = undefined;
    document.layers[0].lief = 1;
    expect(() => new Simulation(document)).toThrow('lief');
  });
});

test('whatever is done to whichever plays, the counts add up, nothing is NaN, and SIMD agrees with JavaScript', () => {
  const acts = fc.array(fc.tuple(fc.nat(9), fc.nat(5), fc.integer({ min: 0, max: 300 })), {
    minLength: 8,
    maxLength: 25,
  });
  let particles = 0;
  fc.assert(
    fc.property(effects(false), effects(false), acts, (first, second, moves) => {
      const [simd, scalar] = [true, false].map((isSimd) => {
        const simulation = new Simulation(first, { simd: isSimd });
        const handles = [simulation.emitter];
        for (const [act, which, amount] of moves) {
          const handle = handles[which % handles.length];
          const play = () =>
            handles.push(simulation.play({ x: amount, angle: amount, scale: 0.5 + which / 2, tint: amount }));
          [
            play,
            play,
            () => handle.moveTo(amount, 9),
            () => handle.jumpTo(9, amount),
            () => Object.assign(handle, { angle: amount, scale: amount / 100, intensity: which / 2 }),
            () => handle.stop(),
            () => handle.kill(),
            () => simulation.setEffect(which % 2 ? first : second),
            () => simulation.burst(amount, 0, { layer: 0, count: 5 }),
            () => simulation.scrollTo(amount, 0),
          ][act]();
          simulation.advance(0.02);
        }
        const state = stateOf(simulation);
        expect(
          state.flatMap((columns) => columns.slice(0, 5).flat()).filter((value) => !Number.isFinite(value)),
        ).toEqual([]);
        for (const handle of handles) handle.kill();
        expect([counts(simulation), simulation.finished]).toEqual([[0, 0], true]);
        return state;
      });
      expect(simd).toEqual(scalar);
      particles += simd[0][0].length;
    }),
    { numRuns: 120 },
  );
  expect(particles).toBeGreaterThan(3000);
});

test('rows are reused, so a long run of plays holds no more than a short one', () => {
  const simulation = new Simulation(effectOf(SHOT), { autoPlay: false });
  for (let tick = 0; tick < 2000; tick++) run(simulation, 1).play();
  expect([most(own(simulation, 'emitter')), simulation.frames[0].store.slots < 100]).toEqual([
    expect.closeTo(60, -1),
    true,
  ]);
});
