import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodies, deepestOverlap, energyOf, line, listen, room, spread } from './support/contacts.ts';
import { column, least, mean, most, places, run, simulate, stateOf } from './support/effects.ts';

const balls = (count, [width, height], { radius = 6, mass = 1, restitution = 0, ...rest } = {}) => ({
  emit: spread(count, width, height),
  gravity: [0, 980],
  edges: { mode: 'bounce', restitution },
  body: { radius, mass, restitution, collide: true },
  ...rest,
});

/** Runs until a whole second has passed with no move and no impact, and returns the seconds that it took. */
function secondsToRest(simulation, longest) {
  const impacts = listen(simulation, 'onImpact');
  for (let second = 0; second < longest; second++) {
    const before = places(simulation).join();
    impacts.length = 0;
    run(simulation, simulation.effect.tickRate);
    if (impacts.length === 0 && places(simulation).join() === before) return second;
  }
  return Infinity;
}

test('1,000 balls make a still, silent pile, nearly as dense as circles can lie', () => {
  const simulation = simulate(balls(1000, [800, 600]));
  expect(secondsToRest(simulation, 20)).toBeLessThan(12);
  // Perfectly packed, they would be 156 px deep.
  const depth = 2 * (600 - mean(column(simulation, 'y')));
  expect(depth).toBeGreaterThan(154);
  expect(depth).toBeLessThan(165);
  expect(deepestOverlap(bodies(simulation))).toBeLessThan(1.2);
  expect(new Set([...column(simulation, 'vx'), ...column(simulation, 'vy')].map(Math.abs))).toEqual(new Set([0]));
});

test('100 elastic balls under gravity keep their energy for five minutes', () => {
  const simulation = run(simulate(balls(100, [800, 600], { restitution: 1, speed: [0, 200] })), 10);
  const before = energyOf(simulation, 600);
  const shares = Array.from({ length: 10 }, () => energyOf(run(simulation, 1800), 600) / before);
  expect(most(shares)).toBeLessThan(1.001);
  expect(least(shares)).toBeGreaterThan(0.98);
});

const SIZE = [240, 400];
const VESSELS = {
  sides: {},
  boxes: { edges: {}, obstacles: room(...SIZE, 4) },
  'a V': {
    obstacles: [
      line([
        [0, 300],
        [120, 399],
        [240, 300],
      ]),
    ],
  },
  tiles: { obstacles: [{ type: 'grid', position: [0, 340], cell: 30, rows: ['#......#', '###..###'] }] },
};
const anyPile = fc.record({
  count: fc.integer({ min: 30, max: 110 }),
  radius: fc.constantFrom(6, [3, 9]),
  mass: fc.constantFrom(1, [1, 9], [1, 30], [1, 100]),
  restitution: fc.constantFrom(0, 0.3, 0.7),
  gravity: fc.constantFrom([0, 400], [0, 980], [600, 3000]),
  vessel: fc.constantFrom(...Object.values(VESSELS)),
  tickRate: fc.constantFrom(30, 60, 120),
  seed: fc.nat(),
});
/** Hard landings, which once crushed a pile and let it swell again. */
const CRUSHES = Object.values(VESSELS).map((vessel, seed) => ({
  count: 100,
  radius: 6,
  mass: [1, 30],
  restitution: 0,
  gravity: [600, 3000],
  vessel,
  tickRate: 60,
  seed,
}));
const pour = ({ count, vessel, tickRate, seed, ...rest }) =>
  simulate({ ...balls(count, [240, 280], rest), ...vessel }, { size: SIZE, tickRate }, { seed });

test('every pile falls silent, with its balls apart', () => {
  void fc.assert(
    fc.property(anyPile, (pile) => {
      const simulation = pour(pile);
      expect(secondsToRest(simulation, 30)).toBeLessThan(30);
      // The deepest that a body may stay sunk grows with the fall of one tick.
      expect(deepestOverlap(bodies(simulation))).toBeLessThan(1 + (2 * pile.gravity[1]) / pile.tickRate ** 2);
    }),
    { numRuns: 28, examples: CRUSHES.map((pile) => [pile]) },
  );
});

test('the energy of a pile never grows, once its balls have parted', () => {
  void fc.assert(
    fc.property(anyPile, fc.boolean(), (pile, isElastic) => {
      const simulation = run(pour({ ...pile, ...(isElastic && { restitution: 1 }) }), 10);
      const first = energyOf(simulation, 400);
      let lowest = first;
      for (let tenth = 0; tenth < 30; tenth++) {
        const energy = energyOf(run(simulation, pile.tickRate / 10), 400);
        // Lifting a sunk ball out is work that a pile at rest has no speed to pay for.
        expect(energy).toBeLessThan(lowest + first * 0.005);
        lowest = Math.min(lowest, energy);
      }
    }),
    { numRuns: 28, examples: [false, true].flatMap((isElastic) => CRUSHES.map((pile) => [pile, isElastic])) },
  );
});

test('elastic balls that a vessel slows are not crushed as they settle, to swell again', () => {
  for (const seed of [1, 2, 3, 4]) {
    const simulation = run(pour({ ...CRUSHES[2], restitution: 1, tickRate: 30, seed }), 10);
    const energies = Array.from({ length: 120 }, () => energyOf(run(simulation, 1), 400));
    const rises = energies.map((energy, tick) => energy - least(energies.slice(0, tick + 1)));
    expect(most(rises)).toBeLessThan(energies[0] * 0.005);
  }
});

test('balls that fall on one spot make no tower', () => {
  const simulation = run(
    simulate(balls(0, SIZE, { emit: { position: [120, 50], rate: 5, duration: 3 } }), { size: SIZE }),
    600,
  );
  expect(least(column(simulation, 'y'))).toBeGreaterThan(360);
});

test('a ball that falls three diameters in a tick lands on a pile, and not inside it', () => {
  const simulation = run(simulate(balls(201, SIZE), { size: SIZE }), 300);
  const { x, y, vx, vy } = simulation.layers[0];
  const top = least(places(simulation).flatMap(([across, down]) => (Math.abs(across - 120) < 12 ? [down] : [])));
  [x[0], y[0], vx[0], vy[0]] = [120, top - 13, 0, 36];
  simulation.step();
  expect(y[0]).toBeLessThan(top + 6);
  expect(deepestOverlap(bodies(simulation))).toBeLessThan(3);
});

test('seek gives a pile exactly', () => {
  const simulation = simulate(balls(80, SIZE), { size: SIZE });
  const state = stateOf(run(simulation, 200));
  run(simulation, 100).seek(200 / 60);
  expect(stateOf(simulation)).toEqual(state);
});

describe('a pile that sleeps is woken by', () => {
  function asleep(rest = {}) {
    const obstacles = [
      line(
        [
          [0, 300],
          [240, 300],
        ],
        { name: 'shelf' },
      ),
    ];
    const simulation = simulate(balls(120, [240, 280], { obstacles, ...rest }), { size: SIZE });
    expect(secondsToRest(simulation, 20)).toBeLessThan(20);
    return simulation;
  }
  const depthOf = (simulation) => mean(column(simulation, 'y'));

  test('an impulse', () => {
    const simulation = asleep();
    const before = depthOf(simulation);
    simulation.impulse(0, -300);
    expect(depthOf(run(simulation, 15))).toBeLessThan(before - 30);
  });

  test('its floor going, or rising', () => {
    const [dropped, lifted] = [asleep(), asleep()];
    const before = depthOf(lifted);
    dropped.setObstacle('shelf', null);
    for (let rise = 1; rise <= 100; rise++) {
      lifted.setObstacle('shelf', { position: [0, -rise] });
      lifted.step();
    }
    expect(depthOf(run(dropped, 90)) - before).toBeCloseTo(100, -1);
    expect(depthOf(run(lifted, 60)) - before).toBeCloseTo(-100, -1);
    expect(most(column(lifted, 'y'))).toBeLessThan(195);
  });

  test('a side moving away', () => {
    const simulation = asleep({ obstacles: [] });
    simulation.resize(600, 400);
    expect(most(column(run(simulation, 120), 'x'))).toBeGreaterThan(300);
  });

  test.each([
    ['the death of', ({ life }, index) => life.fill(0, index, index + 1)],
    ['a program that takes away', ({ y }, index) => y.fill(390, index, index + 1)],
  ])('%s its lowest balls', (_, remove) => {
    const simulation = asleep({ life: 1000 });
    const top = least(column(simulation, 'y'));
    for (const [index, y] of column(simulation, 'y').entries()) if (y > 270) remove(simulation.layers[0], index);
    expect(least(column(run(simulation, 40), 'y'))).toBeGreaterThan(top + 15);
  });

  test('a ball that hits it', () => {
    const simulation = simulate(balls(5, SIZE, { restitution: 1, edges: { bottom: 'bounce', restitution: 0 } }), {
      size: SIZE,
    });
    const { x, y, vx } = simulation.layers[0];
    x.set([20, 100, 112, 124, 136]);
    y.fill(394, 0, 5);
    run(simulation, 120);
    vx[0] = 4;
    expect(column(run(simulation, 40), 'vx')).toEqual([0, 0, 0, 0, 4].map((speed) => expect.closeTo(speed, 1)));
  });
});
