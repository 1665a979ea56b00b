// Ledges and open air only save searches. Each test compares with a run whose level counts as changed in every tick, which
// has neither.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { line, listen, spread } from './support/contacts.ts';
import { column, least, most, places, run, simulate, stateOf } from './support/effects.ts';

function runSearching(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    simulation.frames[0].level.noteChange();
    simulation.step();
  }
  return simulation;
}

/** The work of so many ticks, which rises with each flight and each block that is tried. */
function workOf(simulation, ticks, runner = run) {
  const { world } = simulation.frames[0];
  const before = world.work;
  runner(simulation, ticks);
  return world.work - before;
}

const across = (y, from = 0, to = 800) => [
  [from, y],
  [to, y],
];
const wall = (x, rest) =>
  line(
    [
      [x, 300],
      [x, 400],
    ],
    rest,
  );
const box = (rest) => ({ type: 'box', name: 'floor', position: [400, 420], size: [800, 40], ...rest });
const FLOORS = {
  box,
  slope: (rest) => box({ angle: 3, ...rest }),
  'thick line': (rest) => line(across(403), { thickness: 6, ...rest }),
  'one-way line': (rest) => line(across(400), { oneWay: true, ...rest }),
  tiles: (rest) => ({ type: 'grid', position: [0, 400], cell: 16, rows: Array(2).fill('#'.repeat(50)), ...rest }),
};
/** 50 that drop onto the floor, and go right at up to a pixel a tick. */
const sliders = (obstacles, rest = {}) => ({
  emit: { position: [300, 370], shape: { type: 'rect', size: [100, 10] }, burst: 50 },
  speed: [0, 60],
  angle: 0,
  gravity: [0, 980],
  obstacles,
  ...rest,
});

describe('a particle on a ledge', () => {
  test.each(Object.keys(FLOORS))('needs no flight: %s', (kind) => {
    for (const surface of [{ friction: 0 }, { friction: 0.3 }]) {
      const [simulation, searching] = [0, 1].map(() => run(simulate(sliders([FLOORS[kind](surface)])), 90));
      expect(workOf(simulation, 60)).toBeLessThan(workOf(searching, 60, runSearching) / 5);
    }
  });

  test('goes where a flight would take it, and meets the same things', () => {
    const anyScene = fc.record({
      floor: fc.constantFrom(...Object.values(FLOORS)),
      friction: fc.constantFrom(0, 0, 0.002, 0.3),
      radius: fc.constantFrom(0, [2, 6]),
      wind: fc.constantFrom([0, 0], [25, 0]),
      ahead: fc.constantFrom(
        wall(380),
        wall(380, { mode: 'kill' }),
        wall(380, { mode: 'stick' }),
        box({ name: '', position: [420, 401], size: [80, 2], mode: 'kill' }),
        box({ name: '', position: [420, 400], size: [80, 1], friction: 1 }),
        { type: 'circle', position: [400, 392], radius: 5, mode: 'stick' },
      ),
      seed: fc.nat(),
    });
    let met = 0;
    fc.assert(
      fc.property(anyScene, ({ floor, friction, radius, wind, ahead, seed }) => {
        const layer = sliders([floor({ friction, restitution: 0 }), ahead], { wind, body: { radius } });
        const [ours, theirs] = [run, runSearching].map((runner) => {
          const simulation = simulate(layer, {}, { seed });
          const impacts = listen(simulation, 'onImpact');
          return { places: places(runner(simulation, 150)).flat(), impacts: impacts.length };
        });
        expect(ours).toEqual({ ...theirs, places: theirs.places.map((place) => expect.closeTo(place, 0)) });
        met += ours.impacts - 50;
      }),
      { numRuns: 60 },
    );
    expect(met).toBeGreaterThan(300);
  });

  test.each(Object.keys(FLOORS))('falls off its end: %s', (kind) => {
    const simulation = simulate(sliders([FLOORS[kind]({ restitution: 0 })], { speed: [200, 300] }));
    const hovering = Array.from({ length: 240 }, () =>
      places(run(simulation, 1)).filter(([x, y]) => x > 830 && y < 401),
    );
    expect(hovering.flat()).toEqual([]);
    expect(least(column(simulation, 'y'))).toBeGreaterThan(600);
  });

  test.each(['bounce', 'wrap'])('meets a side that does %s', (mode) => {
    const simulation = run(simulate(sliders([box()], { edges: { mode } }), { size: [400, 600] }), 300);
    expect(places(simulation).filter(([x, y]) => x < 400 && Math.abs(y - 400) < 0.1)).toHaveLength(50);
  });

  test('meets a side at the foot of a slope with one impact, as a flight does', () => {
    const layer = sliders([box({ position: [300, 430], angle: 20, restitution: 0 })], {
      emit: { position: [200, 350], shape: { type: 'rect', size: [100, 10] }, burst: 50 },
      edges: { mode: 'bounce', restitution: 0 },
    });
    const [ours, theirs] = [run, runSearching].map((runner) => {
      const simulation = simulate(layer, { size: [400, 600] });
      const impacts = listen(simulation, 'onImpact');
      runner(simulation, 200);
      return impacts.map(({ normalX }) => normalX.toFixed(2));
    });
    expect(ours).toEqual(theirs);
    expect(ours.filter((normal) => normal === '-1.00')).toHaveLength(50);
  });

  test.each(['bounce', 'stick'])('falls when its floor (%s) goes just before a play that is prewarmed', (mode) => {
    const layer = sliders([box({ mode, friction: 0.3 }), wall(-50, { mode })]);
    const simulation = run(simulate({ ...layer, emit: { ...layer.emit, prewarm: 0.5 } }), 90);
    simulation.setObstacle('floor', null);
    simulation.play({ x: 0, y: 0 });
    expect(least(column(run(simulation, 60), 'y'))).toBeGreaterThan(600);
  });

  describe('that has lain there for a second', () => {
    const layer = (rest) => sliders([box({ friction: 0.3 })], rest);
    const settled = () => run(simulate(layer()), 120);
    const heights = (simulation) => [least, most].map((end) => end(column(simulation, 'y')));
    const at = (y) => [expect.closeTo(y, 1), expect.closeTo(y, 1)];

    test('stays exactly still, and its speed never becomes denormal', () => {
      const simulation = settled();
      const before = places(simulation);
      expect(places(run(simulation, 300))).toEqual(before);
      expect(column(simulation, 'vx').filter((vx) => vx > 1e-20 || (vx > 0 && vx < 2 ** -126))).toEqual([]);
    });

    test('follows its floor down', () => {
      const simulation = settled();
      simulation.setObstacle('floor', { position: [400, 520] }, { jump: true });
      expect(heights(run(simulation, 120))).toEqual(at(500));
    });

    test('takes on a new radius', () => {
      const simulation = settled();
      simulation.setEffect({ version: 1, layers: [layer({ body: { radius: 5 } })] });
      expect(heights(run(simulation, 30))).toEqual(at(395));
    });

    test('falls from where a program puts it', () => {
      const simulation = settled();
      simulation.layers[0].x.fill(900, 0, 50);
      expect(least(column(run(simulation, 30), 'y'))).toBeGreaterThan(500);
    });

    test('bounces when it is thrown at the floor', () => {
      const simulation = settled();
      simulation.impulse(0, 600);
      expect(most(column(run(simulation, 10), 'y'))).toBeLessThan(390);
    });

    test('is where `seek` puts it', () => {
      const simulation = settled();
      const state = stateOf(simulation);
      run(simulation, 50).seek(2);
      expect(stateOf(simulation)).toEqual(state);
    });
  });
});

describe('bodies in open air', () => {
  const sticks = Array.from({ length: 12 }, (_, index) => [
    [60 * index + 50, 100 + ((index * 170) % 400)],
    [60 * index + 90, 130 + ((index * 170) % 400)],
  ]);
  const LEVELS = [
    (mode) => ({ type: 'polyline', position: [0, 0], paths: sticks, mode }),
    (mode) => ({ type: 'grid', position: [200, 100], cell: 25, angle: 30, rows: ['#....##...#', '', '', '..#'], mode }),
    (mode) => ({ type: 'circle', position: [400, 300], radius: 60, mode }),
  ];
  // A force and not gravity, which would bring ledges and their rounding.
  const crowd = (obstacles, { fastest = 200, radius = 5, side = 'bounce' } = {}) => ({
    emit: spread(400, 800, 600),
    speed: [0, fastest],
    forces: [{ type: 'attractor', position: [400, 300], strength: 300 }],
    edges: { mode: side },
    body: { radius, collide: true, restitution: 0.4 },
    obstacles,
  });

  test('move exactly as they do when each searches the level', () => {
    const anyCrowd = fc.record({
      level: fc.constantFrom(...LEVELS),
      mode: fc.constantFrom('bounce', 'bounce', 'stick', 'kill'),
      fastest: fc.constantFrom(200, 3000),
      radius: fc.constantFrom(5, [1, 8]),
      side: fc.constantFrom('bounce', 'wrap'),
    });
    fc.assert(
      fc.property(anyCrowd, ({ level, mode, ...rest }) => {
        // For less time than it takes to sleep, which a changing level would also prevent.
        const [ours, theirs] = [run, runSearching].map((runner) => runner(simulate(crowd([level(mode)], rest)), 14));
        expect(stateOf(ours)).toEqual(stateOf(theirs));
      }),
      { numRuns: 40 },
    );
  });

  test('need no flight', () => {
    const corner = (x, y) => across(y, x, x + 9);
    const level = { type: 'polyline', position: [0, 0], paths: [corner(0, 0), corner(790, 600)] };
    const [simulation, searching] = [0, 1].map(() => run(simulate(crowd([level])), 2));
    // A flight is 60 units of work.
    expect(workOf(searching, 10, runSearching) - workOf(simulation, 10)).toBeGreaterThan(400 * 10 * 60 * 0.8);
  });

  test('are not misled by others that are too far away to have a cell', () => {
    const body = { radius: 5, collide: true, restitution: 0 };
    const simulation = simulate(
      sliders([line(across(400))], { emit: { position: [10, 300], burst: 3 }, speed: 0, body }),
    );
    for (let tick = 0; tick < 120; tick++) {
      simulation.layers[0].x.set([10, 1e30, 1e30]);
      if (tick === 0) simulation.layers[0].y.set([300, 300, 305]);
      simulation.step();
    }
    expect(column(simulation, 'y')[0]).toBeCloseTo(395, 1);
  });

  test('meet an obstacle that has come since', () => {
    const obstacles = [{ type: 'polyline', position: [0, 0], paths: [across(0), across(600)] }];
    const simulation = run(simulate({ ...crowd(obstacles), emit: spread(400, 800, 280) }), 5);
    simulation.setObstacle('shelf', line(across(290)));
    expect(most(column(run(simulation, 120), 'y'))).toBeLessThan(290);
  });
});
