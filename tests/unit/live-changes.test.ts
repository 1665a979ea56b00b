import { describe, expect, test } from 'vitest';
import {
  column,
  distanceFromUniform,
  effectOf,
  least,
  most,
  places,
  run,
  simulate,
  stateOf,
} from './support/effects.ts';

const SPRAY = { emit: { position: [400, 300], rate: 600 }, life: [1, 2], speed: [50, 100] };

describe('setEffect', () => {
  test('keeps the particles, and acts on the next tick', () => {
    const simulation = run(simulate(SPRAY), 30);
    const [before, vy] = [stateOf(simulation), column(simulation, 'vy')];
    simulation.setEffect(effectOf({ ...SPRAY, emit: {}, gravity: [0, 3600], radial: 1e-9, look: { align: 'launch' } }));
    expect(stateOf(simulation)).toEqual(before);
    expect(column(run(simulation, 1), 'vy')).toEqual(vy.map((value) => expect.closeTo(value + 1, 4)));
  });

  test('editing `effect` in place does nothing until it is passed back', () => {
    const simulation = simulate({ emit: { rate: 60 } });
    simulation.effect.layers[0].emit.position[0] = 50;
    run(simulation, 1).setEffect(simulation.effect);
    expect(column(run(simulation, 1), 'x')).toEqual([0, 50]);
  });

  test('the same effect changes nothing', () => {
    const simulation = run(simulate(SPRAY), 30);
    simulation.setEffect(simulation.effect);
    expect(stateOf(run(simulation, 90))).toEqual(stateOf(run(simulate(SPRAY), 120)));
  });

  test('capacity grows to four million and shrinks again', () => {
    const simulation = run(simulate({ ...SPRAY, capacity: 1000 }), 30);
    const before = places(simulation);
    simulation.setEffect(effectOf({ ...SPRAY, capacity: 4e6, emit: { count: 4e6 } }));
    const { count, x, y } = simulation.layers[0];
    expect([count, before.map((_, i) => [x[i], y[i]])]).toEqual([4e6, before]);
    expect(run(simulation, 2).layers[0].count).toBe(4e6);
    simulation.setEffect(effectOf({ ...SPRAY, capacity: 10, emit: { count: 4e6 } }));
    expect([simulation.layers[0].count, simulation.layers[0].x.length]).toEqual([10, 12]);
  });

  test('a count shows at once, and lowering it keeps the ages spread', () => {
    const simulation = run(simulate({ emit: { count: 20_000 }, life: 1 }), 100);
    simulation.setEffect(effectOf({ emit: { count: 2000 }, life: 1 }));
    expect(simulation.layers[0].count).toBe(2000);
    expect(distanceFromUniform(column(simulation, 'age'), 0, 60)).toBeLessThan(0.05);
  });

  test('a new lifetime keeps how far through its life each particle is', () => {
    const simulation = run(simulate({ emit: { burst: 1 }, life: 4 }), 60);
    simulation.setEffect(effectOf({ emit: { burst: 1 }, life: 2 }));
    expect([column(simulation, 'age'), column(simulation, 'life')]).toEqual([[30], [120]]);
  });

  test('a new tick rate keeps speeds and lives', () => {
    const layer = { emit: { burst: 1 }, speed: 100, angle: 0, life: 3 };
    const simulation = run(simulate(layer), 60);
    simulation.setEffect(effectOf(layer, { tickRate: 25 }));
    expect([column(run(simulation, 25), 'x'), simulation.time]).toEqual([[expect.closeTo(200, 2)], 2]);
    expect([run(simulation, 24).layers[0].count, run(simulation, 1).layers[0].count]).toEqual([1, 0]);
  });

  test('layers are followed through reordering, renaming, adding and removing', () => {
    const layer = (name, burst) => ({ name, emit: { burst } });
    const simulation = simulate([layer('a', 1), layer('b', 2), layer('c', 3), layer('gone', 4)]);
    simulation.setEffect(effectOf([layer('b', 9), layer('a', 9), layer('renamed', 9)]));
    expect(run(simulation, 1).layers.map(({ count }) => count)).toEqual([2, 1, 3]);
    simulation.setEffect(effectOf([layer('new', 5), ...simulation.effect.layers]));
    expect(run(simulation, 1).layers.map(({ count }) => count)).toEqual([5, 2, 1, 3]);
  });
});

describe('resize', () => {
  test.each([
    {
      emit: { position: [600, 300], shape: { type: 'rect', size: [1200, 600] }, burst: 3000 },
      edges: { mode: 'wrap' },
    },
    {
      emit: { position: [600, 0], shape: { type: 'rect', size: [1200, 0] }, rate: 1000, prewarm: 3, stretch: true },
      life: 3,
    },
  ])('snow %# stays even from 1200 to 400 and back, with no restart', (snow) => {
    const simulation = simulate({ ...snow, speed: 100, angle: 90 }, { size: [1200, 600] });
    for (const width of [400, 1200]) {
      simulation.resize(width, 600);
      expect(distanceFromUniform(column(simulation, 'x'), 0, width)).toBeLessThan(0.04);
      expect(distanceFromUniform(column(run(simulation, 120), 'x'), 0, width)).toBeLessThan(0.04);
    }
    expect([simulation.layers[0].count, simulation.time]).toEqual([3000, 4]);
  });

  test('walls move at once, and a size of zero is ignored', () => {
    const simulation = run(simulate({ ...SPRAY, edges: { mode: 'bounce' } }), 60);
    simulation.resize(380, 600);
    simulation.resize(0, 0);
    expect([most(column(simulation, 'x')), simulation.width]).toEqual([380, 380]);
    expect(least(column(simulation, 'x'))).toBeLessThan(350);
  });
});
