import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import * as questions from '../../src/effect/emits.ts';

const effectOf = (emit) => parseEffect({ version: 1, layers: [{ life: 10, emit }] });

const CASES = [
  [{}, ''],
  [{ repeatWhenEmpty: true }, ''],
  [{ rate: 5 }, 'AtRest ByItself Continually OverTime Stream goesOnEmitting'],
  [{ perDistance: 1 }, 'ByDistance ByItself Continually Stream WhenMoved'],
  [{ count: 5 }, 'AtRest ByItself Continually goesOnEmitting'],
  [{ burst: 5 }, 'AtRest ByItself'],
  [{ burst: 5, repeatWhenEmpty: true }, 'AtRest ByItself Continually'],
  [{ bursts: [{ time: 0.5 }] }, 'AtRest ByItself OverTime goesOnEmitting'],
];

test.each(CASES)('%j emits: %s', (emit, expected) => {
  const [layer] = effectOf(emit).layers;
  const answers = Object.entries(questions).filter(([, ask]) => ask(layer));
  expect(
    answers
      .map(([name]) => name.replace('emits', ''))
      .sort()
      .join(' '),
  ).toBe(expected);
});

test.each(CASES)('the simulation of %j agrees, at rest and moving', (emit) => {
  const effect = effectOf(emit);
  const hasBirths = (speed) => {
    const simulation = new Simulation(effect);
    for (let tick = 1; tick <= effect.tickRate; tick++) {
      simulation.moveTo(tick * speed, 0);
      simulation.step();
    }
    return simulation.layers[0].count > 0;
  };
  expect(questions.emitsAtRest(effect.layers[0])).toBe(hasBirths(0));
  expect(questions.emitsByItself(effect.layers[0])).toBe(hasBirths(1));
});
