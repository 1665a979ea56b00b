import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { withInputsFixed } from '../../src/effect/inputs/rewrite.ts';
import { flipEffect } from '../../src/formats/flip.ts';
import { presets } from '../../src/presets/index.ts';
import { removeItem } from '../../src/studio/editor/document/binding-upkeep.ts';
import { setDriven } from '../../src/studio/editor/document/driven-edits.ts';
import { frameEffect } from '../../src/studio/editor/document/framing.ts';
import { deleteImage } from '../../src/studio/editor/document/image-edits.ts';
import {
  bindToInput,
  drivableBy,
  exposeAsInput,
  removeInput,
  renameInput,
  setInputRange,
  unbind,
} from '../../src/studio/editor/document/input-edits.ts';
import { setAt, valueAt } from '../../src/studio/editor/document/path.ts';
import { planShot } from '../../src/studio/editor/stage/shot-plan.ts';
import { readAddressInputs, startingWith, writeAddressInputs } from '../../src/studio/embed/address-inputs.ts';
import { steadyEffect } from '../../src/studio/lab/load/steady.ts';
import { endOf } from '../../src/studio/shared/document/activity.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';
import { storeWith } from './support/store.ts';

const POWER = { power: { value: 0.25 } };
const by = (path, from, to, input = 'power') => ({ input, path, from, to });
const documentOf = (layer, inputs = POWER) => ({ version: 1, inputs, layers: [{ name: 'a', ...layer }] });
const pathsIn = (store) => store.layer.bindings.map(({ path }) => path);
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toPrecision(5)) + 0 : part)));
const at = (effect, value) => withInputsFixed({ ...effect, inputs: { power: { ...effect.inputs.power, value } } });

/** Every parameter of a layer, and every part of one, that an input could drive. */
function drivablesOf(layer, keys = []) {
  const value = valueAt(layer, keys);
  const parts = typeof value === 'object' && value ? Object.keys(value) : [];
  const deeper = parts.flatMap((key) => drivablesOf(layer, [...keys, Array.isArray(value) ? Number(key) : key]));
  return keys.length > 0 && drivableBy(layer, keys) ? [keys, ...deeper] : deeper;
}

const RICH = {
  emit: { position: [300, 200], rate: 80, bursts: [{ time: 1 }], shape: 'ring', duration: 2 },
  keyframes: { angle: [{ value: 30 }], position: [{ value: [-20, 0] }] },
  life: [1, 2],
  speed: [40, 90],
  angle: [250, 290],
  gravity: [0, -60],
  forces: [{ position: [100, 100] }],
  target: { from: 0.3 },
  look: {
    size: [10, 20],
    links: { color: '#ff000080' },
    palette: ['red', 'gold'],
    color: [
      [0, '#fff6d8'],
      [1, '#e8400c00'],
    ],
    scale: [
      [0, 0],
      [1, 2],
    ],
  },
};

describe('exposing', () => {
  test('any parameter can be exposed, which changes nothing until the input is turned', () => {
    const store = storeWith(documentOf(RICH, {}));
    const { layer } = store;
    const all = drivablesOf(layer);
    expect(all.length).toBeGreaterThan(150);
    for (const keys of all) {
      store.edit((effect) => exposeAsInput(effect, 0, keys, 'knob'));
      expect(rounded(valueAt(store.drivenLayer, keys)), keys.join()).toEqual(valueAt(layer, keys));
      const { type, min, max } = store.effect.inputs.knob;
      const [low, high] = (type === 'color' ? ['#00ff00', '#0000ff'] : [min, max]).map((value) => {
        store.edit((effect) => setAt(effect, ['inputs', 'knob', 'value'], value), 'turn');
        return valueAt(store.drivenLayer, keys);
      });
      expect(low, keys.join()).not.toEqual(high);
      while (store.canUndo) store.undo();
    }
  });

  test.each([
    [['emit', 'rate'], { value: 80, min: 0, max: 160 }, 0, 160],
    [['gravity', 1], { value: -60, min: -120, max: 0 }, -120, 0],
    [['gravity', 0], { value: 0, min: -1000, max: 1000 }, -1000, 1000],
    [['emit', 'position', 1], { value: 200, min: 0, max: 600 }, 0, 600],
    [['target', 'from'], { value: 0.3, min: 0, max: 1 }, 0, 1],
    [['speed'], { value: 1, min: 0, max: 2 }, [0, 0], [80, 180]],
    [['angle'], { value: 0, min: -90, max: 90 }, [160, 200], [340, 380]],
    [['look', 'links', 'color'], { type: 'color', value: '#ff0000' }, null, null],
  ])('%j gets an input in units that suit it', (keys, input, from, to) => {
    const store = storeWith(documentOf(RICH, {}));
    store.edit((effect) => exposeAsInput(effect, 0, keys, 'knob'));
    expect([store.effect.inputs.knob, store.layer.bindings]).toMatchObject([input, [{ from, to }]]);
  });

  test.each([0, 0.25, 0.5, 1])(
    'on an input that is at %d, a value stays as it is and grows with the input',
    (value) => {
      const store = storeWith(documentOf(RICH, { power: { value } }));
      store.edit((effect) => bindToInput(effect, 0, ['speed'], 'power'));
      const [{ from, to }] = store.layer.bindings;
      expect([rounded(store.drivenLayer.speed), from[1] < to[1]]).toEqual([[40, 90], true]);
    },
  );

  test('what cannot change while an effect runs, or holds no number, is not offered', () => {
    const [layer] = parseEffect(documentOf({ capacity: 10 })).layers;
    const offered = [['capacity'], ['aim'], ['target', 'from'], ['look', 'palette'], ['drag'], ['look', 'color']];
    expect(offered.map((keys) => drivableBy(layer, keys) ?? 'no')).toEqual(['no', 'no', 'no', 'no', 'number', 'any']);
  });
});

describe('an input', () => {
  const DRIVEN = documentOf({ bindings: [by('drag', 0, 4), by('speed', 0, [40, 80])] });

  test('leaves its values behind when it is unbound or removed', () => {
    const store = storeWith(DRIVEN);
    store.edit((effect) => unbind(effect, 0, ['drag']));
    expect([store.layer.drag, pathsIn(store)]).toEqual([1, ['speed']]);
    store.edit((effect) => removeInput(effect, 'power'));
    expect([store.layer.speed, pathsIn(store), store.effect.inputs]).toEqual([[10, 20], [], {}]);
  });

  test('takes any name and any range, and the effect stays as it looks', () => {
    const store = storeWith({ ...DRIVEN, inputs: { ...POWER, other: {} } });
    const { layers } = store.driven;
    store.edit((effect) => renameInput(effect, 'power', '__proto__'));
    store.edit((effect) => setInputRange(effect, '__proto__', [100, 500]));
    expect(Object.entries(store.effect.inputs)).toMatchObject([
      ['__proto__', { value: 200 }],
      ['other', {}],
    ]);
    expect(store.driven.layers).toEqual(layers);
    expect(() => store.edit((effect) => renameInput(effect, 'other', '__proto__'))).toThrow(/already named/);
    expect(() => store.edit((effect) => renameInput(effect, 'other', ' '))).toThrow(/needs a name/);
    expect(() => store.edit((effect) => setInputRange(effect, 'other', [2, 2]))).toThrow(/less than max/);
  });

  test.each([
    [0, [150, 0], [300, 0]],
    [0.25, [100, 0], [300, 0]],
    [1, [100, 0], [150, 0]],
  ])('that is at %d lets a drag put what it drives under the pointer', (value, from, to) => {
    const store = storeWith(
      documentOf(
        { emit: { position: [100, 0] }, bindings: [by('emit.position', null, [300, 0])] },
        { power: { value } },
      ),
    );
    store.edit((effect) => setDriven(effect, 0, ['emit', 'position'], [150, 40]));
    expect(store.drivenLayer.emit.position).toEqual([150, 40]);
    const shifted = (end, isMoved) => [end[0], isMoved ? 40 : 0];
    expect(store.layer.bindings).toMatchObject([{ from: shifted(from, value < 1), to: shifted(to, value > 0) }]);
  });
});

describe('bindings follow edits', () => {
  test('to a list', () => {
    const bindings = [0, 1, 2].map((index) => by(`forces[${index}].strength`, index, 9));
    const store = storeWith(documentOf({ forces: [{}, {}, {}], bindings }));
    store.edit((effect) => removeItem(effect.layers[0], ['forces'], 1));
    expect(store.layer.bindings).toEqual([by('forces[0].strength', 0, 9), by('forces[1].strength', 2, 9)]);
  });

  test('to a type, and to what is switched off', () => {
    const bindings = [
      by('emit.shape.radius', [1, 2], [3, 4]),
      by('emit.shape.arc', 0, 90),
      by('target.from', 0, 1),
      by('life', 1, 2),
    ];
    const store = storeWith(documentOf({ emit: { shape: 'ring' }, life: 1, target: {}, bindings }));
    const after = (keys, value) => store.edit((effect) => setAt(effect.layers[0], keys, value)) && pathsIn(store);
    expect(after(['emit', 'shape'], { type: 'circle' })).toEqual(['emit.shape.arc', 'target.from', 'life']);
    expect(after(['target'], 'none')).toEqual(['emit.shape.arc', 'life']);
    expect(after(['life'], 'forever')).toEqual(['emit.shape.arc']);
    expect(() => after(['bindings', 0, 'to'], 'red')).toThrow(/bindings\[0\].to/);
  });

  test('of any kind, in any order', () => {
    const removals = [['forces'], ['emit', 'bursts'], ['look', 'palette'], ['keyframes', 'angle']].map(
      (keys) => (layer) => removeItem(layer, keys, 0),
    );
    const settings = [
      ...['circle', 'ring', 'fan', 'polyline', 'rect'].map((type) => [['emit', 'shape'], { type }]),
      [['emit', 'duration'], 'forever'],
      [['look', 'links'], 'none'],
      [['target'], 'none'],
    ].map(
      ([keys, value]) =>
        (layer) =>
          setAt(layer, keys, value),
    );
    const step = fc.tuple(fc.nat(), fc.constantFrom(...removals, ...settings));
    fc.assert(
      fc.property(fc.array(step, { minLength: 8, maxLength: 12 }), (steps) => {
        const store = storeWith(documentOf(RICH));
        for (const [pick, change] of steps) {
          const fragile = drivablesOf(store.layer).filter((keys) =>
            /forces|bursts|palette|keyf|shape|dura|links|target/.test(keys.join()),
          );
          if (fragile.length > 0)
            store.edit((effect) => bindToInput(effect, 0, fragile[pick % fragile.length], 'power'));
          expect(store.edit((effect) => change(effect.layers[0]))).toBe(true);
        }
      }),
      { numRuns: 10 },
    );
  });

  test('that flip the effect, at every value of the input', () => {
    const bindings = [
      by('emit.position[1]', 100, 500),
      by('velocityY[0]', -90, null),
      by('angle', [0, 360], [10, 20]),
      by('edges.margin[1]', 0, 30),
      by('target.position', null, [5, 5]),
      by('keyframes.position[0].value', [0, 10], [0, 70]),
    ];
    const effect = parseEffect(documentOf({ ...RICH, emit: {}, look: { rotation: 5 }, bindings }));
    const flipped = parseEffect(flipEffect(effect, 300));
    // A full turn may be written either way round, so only what is driven is compared.
    const drivenIn = ({ layers: [{ emit, velocityY, angle, edges, target, keyframes }] }) => [
      emit.position,
      velocityY,
      angle,
      edges,
      target,
      keyframes,
    ];
    for (const value of [0.25, 0.5, 1])
      expect(drivenIn(at(flipped, value))).toEqual(drivenIn(flipEffect(at(effect, value), 300)));
    expect(flipped.layers[0].bindings[1]).toEqual(by('velocityY[1]', 90, null));
  });

  test('that fit the world, which keeps the path and the target in view', () => {
    const layer = {
      keyframes: { position: [{}, { time: 4, value: [0, 1500] }] },
      target: { position: [2500, 0] },
      bindings: [by('emit.rate', 0, 40), by('emit.position[0]', -100, 300)],
    };
    const store = storeWith(documentOf(layer));
    store.edit(frameEffect);
    const { emit, target } = store.drivenLayer;
    const [x, y] = emit.position;
    expect(target.position).toEqual([x + 2500, y]);
    expect(store.layer.bindings[1]).toMatchObject({ from: x - 100, to: x + 300 });
    expect([x > 0, y > 0, x + 2500 < store.effect.size[0], y + 1500 < store.effect.size[1]]).not.toContain(false);
  });
});

describe('tools see the layers as they are driven', () => {
  const effect = parseEffect(
    documentOf({ emit: { duration: 1 }, life: 9, bindings: [by('emit.rate', 0, 8e5), by('life', 0, 4)] }),
  );

  test('for lengths, shots and the lab', () => {
    expect(endOf(effect)).toBe(2);
    expect(planShot(effect).stopAt).toBe(2);
    expect(parseEffect(steadyEffect(effect, 0.001))).toMatchObject({
      inputs: {},
      layers: [{ emit: { rate: 100 }, bindings: [] }],
    });
  });

  test("for the cost, which in the iframe goes by its address's values", () => {
    const check = (given) => new CostCheck(startingWith(effect, given)).check();
    expect([check({}), check({ power: 'much', other: '1' })]).toEqual([undefined, undefined]);
    expect(check({ power: '1' })).toMatch(/makes up to/);
  });

  test('any name survives the address', () => {
    const names = ['preset', 'Power', 'a b&c=d#e+%', '__proto__', 'input.x', '🔥'];
    const inputs = Object.fromEntries(names.map((name) => [name, { type: 'color', value: 'red' }]));
    const query = new URLSearchParams(writeAddressInputs(parseEffect({ ...presets.fire, inputs })).join('&'));
    expect(Object.entries(readAddressInputs(query))).toEqual(names.map((name) => [name, '#ff0000']));
  });
});

test("a target's shape gives up an image that is removed", () => {
  const store = storeWith({
    ...documentOf({ target: { shape: { type: 'image', image: 'logo' } } }),
    images: { logo: 'a.png' },
  });
  store.edit((effect) => deleteImage(effect, 'logo'));
  expect(store.layer.target.shape.image).toBe('soft');
});
