import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { findBound, spellPath } from '../../src/effect/inputs/bindings.ts';
import { compile, withInput } from '../../src/effect/plan.ts';
import { writeEffect } from '../../src/effect/write.ts';
import { effects, valueOf } from './support/arbitrary.ts';
import { column, effectOf, refusal, run, stateOf } from './support/effects.ts';

const bind = (path, from, to, input = 'power') => ({ input, path, from, to });
const INPUTS = { power: { value: 0 }, hue: { type: 'color', value: 'red' } };
const driven = (layer, ...bindings) => effectOf({ ...layer, bindings }, { inputs: INPUTS });
const sourceOf = (simulation) => simulation.frames[0].plan.source;

function at(value, layer, ...bindings) {
  return sourceOf(new Simulation(driven(layer, ...bindings), { inputs: { [bindings[0].input]: value } }));
}

describe('a number takes each parameter from one value to another', () => {
  test('numbers, whole numbers, ranges, vectors and their parts', () => {
    const layer = at(
      0.25,
      { forces: [{}], gravity: [7, 0] },
      bind('drag', 0, 8),
      bind('emit.burst', 0, 10),
      bind('speed', 100, [100, 500]),
      bind('look.size', 4, [8, 12]),
      bind('gravity[1]', undefined, -40),
      bind('forces[0].strength', 0),
    );
    expect(layer).toMatchObject({ drag: 2, speed: [100, 200], gravity: [7, -10], forces: [{ strength: 200 }] });
    expect([layer.emit.burst, layer.look.size]).toEqual([3, [5, 6]]);
  });

  test('curves, gradients and palettes, whatever their stops', () => {
    const { look } = at(
      0.5,
      {},
      bind('look.scale', 1, [
        [0, 3, 'in'],
        [1, 5],
      ]),
      bind(
        'look.alpha',
        [
          [0, 0],
          [1, 1],
        ],
        [
          [0, 0],
          [0.5, 1],
          [1, 0],
        ],
      ),
      bind('look.color', 'black', '#fe0000'),
      bind('look.palette', 'black', ['#020202', '#040404']),
    );
    expect(look).toMatchObject({
      scale: [
        [0, 2, 'in'],
        [1, 3],
      ],
      color: [[0, '#7f0000']],
      palette: ['#010101', '#020202'],
    });
    expect([0, 32, 64].map((stop) => look.alpha[stop])).toEqual([
      [0, 0],
      [0.5, 0.75],
      [1, 0.5],
    ]);
  });

  test('within its own range, to which it is held', () => {
    const effect = effectOf({ bindings: [bind('drag', 1, 3)] }, { inputs: { power: { min: -10, max: 10, value: 5 } } });
    const simulation = new Simulation(effect);
    const drags = [sourceOf(simulation).drag];
    for (const value of [-99, 0, 99]) {
      simulation.setInput('power', value);
      drags.push(sourceOf(simulation).drag);
    }
    expect(drags).toEqual([2.5, 1, 2, 3]);
    expect(simulation.effect).toEqual(effect);
  });
});

test('a colour replaces colours and keeps their opacity, or tints those that it is given', () => {
  const layer = {
    look: {
      color: [
        [0, 'gold'],
        [1, '#12345680'],
      ],
    },
  };
  expect(at('#00ff00', layer, bind('look.color', null, null, 'hue')).look.color).toEqual([
    [0, '#00ff00'],
    [1, '#00ff0080'],
  ]);
  expect(at('#ff00ff', layer, bind('look.color', null, '#808040', 'hue')).look.color).toEqual([[0, '#800040']]);
  expect(at('blue', layer, bind('look.color', 'white', 'white', 'hue')).look.color).toEqual([[0, '#ffffff']]);
});

describe('setInput', () => {
  const stream = driven(
    { emit: { burst: 0 }, life: 10, speed: 50 },
    bind('emit.rate', 60, 600),
    bind('emit.burst', 5, 50),
  );

  test('before the first tick is as if the effect had started with that value', () => {
    const [early, given] = [new Simulation(stream), new Simulation(stream, { inputs: { power: 1 } })];
    early.setInput('power', 1);
    expect(early.layers[0].count).toBe(50);
    expect(stateOf(run(early, 5))).toEqual(stateOf(run(given, 5)));
  });

  test('later keeps the particles in flight, and their store', () => {
    const simulation = run(new Simulation(stream, { inputs: { power: 1 } }), 60);
    const { store } = simulation.frames[0];
    const [before, { layoutRevision }] = [column(simulation, 'x'), store];
    simulation.setInput('power', 0);
    expect(column(simulation, 'x')).toEqual(before);
    expect(run(simulation, 60).layers[0].count).toBe(710);
    expect([simulation.frames[0].store === store, store.layoutRevision]).toEqual([true, layoutRevision]);
  });

  test('raises and lowers a count at once, and switches a force on', () => {
    const simulation = run(new Simulation(driven({}, bind('emit.count', 10, 400_000), bind('radial', 0, 9))), 1);
    const counts = [1, 0.001, 0].map((value) => {
      simulation.setInput('power', value);
      return [simulation.layers[0].count, run(simulation, 1).frames[0].store.kept.includes('originX')];
    });
    expect(counts).toEqual([
      [400_000, true],
      [410, true],
      [10, false],
    ]);
  });

  test('may take a rate to 0 and back, without the play ending', () => {
    const simulation = new Simulation(driven({ life: 1 }, bind('emit.rate', 0, 60)), { autoPlay: false });
    const play = simulation.play();
    run(simulation, 90).setInput('power', 1);
    expect([play.finished, run(simulation, 30).layers[0].count]).toEqual([false, 30]);
  });

  test('lasts through a restart, a seek and a change of effect', () => {
    const simulation = run(new Simulation(stream), 3);
    simulation.setInput('power', 1);
    simulation.seek(1);
    expect(simulation.layers[0].count).toBe(650);
    simulation.setEffect(effectOf({}));
    simulation.setEffect(stream);
    simulation.restart();
    expect(simulation.layers[0].count).toBe(50);
  });

  test('does not touch another simulation of the same document', () => {
    new Simulation(stream).setInput('power', 1);
    expect(new Simulation(stream).layers[0].count).toBe(5);
  });

  test.each([
    ['powr', 1, /no input "powr". Did you mean "power"/],
    ['constructor', 1, /no input "constructor"/],
    ['power', Number.NaN, /power: got NaN/],
    ['power', 'red', /power: got "red", expected a number/],
    ['hue', 'blurple', /hue: got "blurple", expected a CSS colour/],
  ])('refuses %s = %s', (name, value, message) => {
    expect(() => new Simulation(stream).setInput(name, value)).toThrow(message);
    expect(() => new Simulation(stream, { inputs: { [name]: value } })).toThrow(RangeError);
  });
});

test.each([
  [[bind('drag', 0, 1, 'powr')], '[0].input', /Did you mean "power"/],
  [[bind('look.sise', 0, 1)], '[0].path', /no "look.sise". Did you mean "size"/],
  [[bind('forces[0].strength', 0, 1)], '[0].path', /no "forces\[0\]"/],
  [[bind('target.from', 0, 1)], '[0].path', /"target" is "none"/],
  [[bind('look.blend', 0, 1)], '[0].path', /no numbers or colours/],
  [[bind('emit.prewarm', 0, 1)], '[0].path', /cannot change/],
  [[bind('__proto__.x', 0, 1)], '[0].path', /expected a parameter/],
  [[bind('drag', null, null, 'hue')], '[0].path', /is a colour/],
  [[bind('drag', 0, -1)], '[0].to', /from 0 to 1,000/],
  [[bind('speed', 0, 1), bind('speed[1]', 0, 1)], '[1].path', /drives "speed\[1\]" already/],
])('the binding %j is refused', (bindings, path, message) => {
  const error = refusal({ version: 1, inputs: INPUTS, layers: [{ bindings }] });
  expect([error.path, error.message]).toEqual([`layers[0].bindings${path}`, expect.stringMatching(message)]);
});

test('an empty range, and an end of the range that is past a limit, are refused', () => {
  expect(refusal({ version: 1, inputs: { a: { min: 1 } }, layers: [] }).path).toBe('inputs["a"].max');
  const layers = [{ life: 10, bindings: [bind('emit.rate', 1, 1e8)] }];
  expect(refusal({ version: 1, inputs: INPUTS, layers }).path).toBe('layers[0].capacity');
});

/** The path of every parameter of a layer that an input may drive. */
function drivablePaths(layer, value = layer, keys = []) {
  try {
    return [[spellPath(keys), findBound(layer, spellPath(keys)).param]];
  } catch {
    const parts = typeof value === 'object' && value ? Object.entries(value) : [];
    return parts.flatMap(([key, part]) =>
      drivablePaths(layer, part, [...keys, Array.isArray(value) ? Number(key) : key]),
    );
  }
}

test('for any parameter, turning an input gives the plan that a document with that value has, and is saved whole', () => {
  const seen = new Set();
  for (const effect of fc.sample(effects(false), 6)) {
    for (const [path, param] of drivablePaths(effect.layers[0]).filter(([one]) => !seen.has(one))) {
      seen.add(path);
      const [to] = fc.sample(
        valueOf(param, path.split('.').at(-1), false).filter((value) => value.length !== 0),
        1,
      );
      const layers = effect.layers.with(0, { ...effect.layers[0], bindings: [bind(path, null, to)] });
      const [start, end] = [0, 1].map((value) => parseEffect({ ...effect, layers, inputs: { power: { value } } }));
      expect(parseEffect(writeEffect(start))).toEqual(start);
      const [turned, made] = [withInput(compile(start), 'power', 1), compile(end)].map((plan) =>
        JSON.stringify(plan.layers),
      );
      expect(turned === made, path).toBe(true);
    }
  }
  expect(seen.size).toBeGreaterThan(70);
});
