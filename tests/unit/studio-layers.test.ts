import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { presets } from '../../src/presets/index.ts';
import { copyEffect } from '../../src/studio/editor/document/effects.ts';
import { canFeed, isIdle } from '../../src/studio/editor/document/feed-edits.ts';
import { matchImages } from '../../src/studio/editor/document/image-matching.ts';
import { clipLayer, isClipText, readClip, writeClip } from '../../src/studio/editor/document/layer-clip.ts';
import { addTargetLayer, duplicateLayer, newEffect } from '../../src/studio/editor/document/layer-edits.ts';
import { pasteLayer } from '../../src/studio/editor/document/layer-paste.ts';
import { inPanelWords } from '../../src/studio/editor/document/refusals.ts';
import { effectOf, refusal, run } from './support/effects.ts';
import { storeWith } from './support/store.ts';

const [RED, BLUE] = ['red.png', 'blue.png'];
const ROCKET = {
  version: 1,
  size: [400, 400],
  images: { star2: RED, mask: RED, unused: RED },
  inputs: { power: { value: 1 }, other: {} },
  obstacles: [{ type: 'circle', position: [200, 390], radius: 5 }],
  layers: [
    { name: 'bystander', emit: { rate: 1 }, look: { texture: 'unused' } },
    {
      name: 'rocket',
      emit: { burst: 3, position: [200, 100], shape: { type: 'image', image: 'mask' } },
      life: 0.5,
      subEmitters: [{ layer: 'sparks', count: 7 }],
      trail: { layer: 'smoke', rate: 20 },
      bindings: [
        { input: 'power', path: 'subEmitters[0].count', from: 0, to: 9 },
        { input: 'power', path: 'emit.position[0]', from: 100, to: 200 },
      ],
    },
    { name: 'sparks', life: 5, look: { texture: ['star2', 'soft'] } },
    { name: 'smoke', life: 5 },
  ],
};
const PLAIN_ROCKET = { ...ROCKET, layers: ROCKET.layers.with(1, { ...ROCKET.layers[1], emit: { burst: 3 } }) };
const countsOf = (effect) =>
  Object.fromEntries(run(new Simulation(effect), 60).layers.map(({ name, count }) => [name, count]));
const namesOf = ({ layers }) => layers.map(({ name }) => name);

describe('children', () => {
  test.each(['sparks', 'trail'])('a new %s layer leaves a palette as it is', (role) => {
    const effect = newEffect();
    addTargetLayer(effect, 0, role);
    expect(effect.layers[1].look.color).toEqual([[0, '#ffffff']]);
  });

  test('a duplicate gets as many particles as its original, from a sub-emitter, its input, or a trail', () => {
    const store = storeWith(PLAIN_ROCKET);
    for (const index of [3, 2]) store.edit((effect) => duplicateLayer(effect, index));
    const counts = countsOf(store.effect);
    expect([counts.sparks, counts['sparks 2'], counts['smoke 2']]).toEqual([27, 27, counts.smoke]);
    expect(counts.smoke).toBeGreaterThan(20);
  });

  test('a duplicate that no parent has room for is made all the same, and is known to be idle', () => {
    const subEmitters = Array(8).fill({ layer: 'child' });
    const store = storeWith({ version: 1, layers: [{ emit: { rate: 1 }, subEmitters }, { name: 'child' }] });
    store.edit((effect) => duplicateLayer(effect, 1));
    expect([0, 1, 2].map((index) => isIdle(store.effect, index))).toEqual([false, false, true]);
  });

  test('a layer cannot feed itself or an ancestor', () => {
    const effect = parseEffect(ROCKET);
    expect([0, 1, 2, 3].map((child) => canFeed(effect, 2, child))).toEqual([true, false, false, true]);
  });
});

describe('copy and paste', () => {
  function paste(source, index, target, times = 1) {
    const text = writeClip(clipLayer(parseEffect(source), index));
    expect(isClipText(text)).toBe(true);
    const store = storeWith(target);
    for (let time = 0; time < times; time++) store.edit((effect) => pasteLayer(effect, readClip(text), store.selected));
    return store;
  }
  const HOST = { version: 1, size: [800, 400], layers: [{ name: 'sparks', emit: { burst: 2 }, life: 0.5 }] };

  test('brings its children, images, inputs and obstacles, and nothing else, to the middle of the world', () => {
    const { effect, layer } = paste(ROCKET, 1, HOST);
    expect(namesOf(effect)).toEqual(['sparks', 'rocket', 'sparks 2', 'smoke']);
    expect([Object.keys(effect.images), Object.keys(effect.inputs), effect.obstacles]).toEqual([
      ['star2', 'mask'],
      ['power'],
      [],
    ]);
    expect(layer).toMatchObject({
      name: 'rocket',
      emit: { position: [400, 100] },
      subEmitters: [{ layer: 'sparks 2' }],
      obstacles: [{ position: [400, 390] }],
      bindings: { 1: { from: 300, to: 400 } },
    });
  });

  test('never changes what the effect has, and shares what is the same', () => {
    const host = {
      ...HOST,
      images: { star2: BLUE, soft: BLUE },
      inputs: { power: { max: 50 } },
      obstacles: [{ type: 'box' }],
      layers: [{ name: 'own', look: { texture: ['star2', 'soft'] } }],
    };
    const { effect, layer } = paste(ROCKET, 1, host, 2);
    const picturesOf = (name) =>
      effect.layers.find((each) => each.name === name).look.texture.map((texture) => effect.images[texture] ?? texture);
    expect(['own', 'sparks', 'sparks 2'].map(picturesOf)).toEqual([
      [BLUE, BLUE],
      [RED, 'soft'],
      [RED, 'soft'],
    ]);
    expect([Object.keys(effect.images).length, Object.keys(effect.inputs)]).toEqual([4, ['power', 'power 2']]);
    expect([layer.bindings[0].input, layer.obstacles]).toEqual(['power 2', []]);
  });

  test('frames of an animation stay apart, though their stand-ins are alike', () => {
    const source = {
      version: 1,
      images: { 'frame 1': RED, 'frame 2': RED },
      layers: [{ name: 'a', look: { texture: ['frame 1', 'frame 2'] } }],
    };
    expect(paste(source, 0, { ...HOST, images: { 'frame 1': RED } }, 2).layer.look.texture).toEqual([
      'frame 1',
      'frame 2',
    ]);
  });

  test('a child is born from its own parent where that is there, or else from the selected layer', () => {
    expect(countsOf(paste(PLAIN_ROCKET, 2, PLAIN_ROCKET).effect)['sparks 2']).toBe(27);
    expect(countsOf(paste(ROCKET, 2, HOST).effect)['sparks 2']).toBe(18);
    expect(paste(ROCKET, 3, HOST).effect.layers[0].trail).toMatchObject({ layer: 'smoke', rate: 20 });
    expect(namesOf(paste(ROCKET, 2, { version: 1, layers: [] }).effect)).toEqual(['sparks']);
  });

  test('a layer that stretches with its world spans the new one', () => {
    const emit = { stretch: true, position: [200, 0], shape: { type: 'line', length: 400 } };
    expect(paste({ ...ROCKET, layers: [{ name: 'snow', emit }] }, 0, HOST).layer.emit).toMatchObject({
      position: [400, 0],
      shape: { length: 800 },
    });
  });

  test('the last layer of every preset goes into a new effect, and any layer into its own', () => {
    for (const preset of Object.values(presets)) {
      const { effect } = storeWith(preset);
      for (const [target, index] of [
        [newEffect(), effect.layers.length - 1],
        [copyEffect(effect), 0],
      ]) {
        const at = pasteLayer(target, readClip(writeClip(clipLayer(effect, index))), 0);
        expect(parseEffect(target).layers[at].look).toEqual(effect.layers[index].look);
      }
    }
  });

  test.each([
    ['{"flurryLayer":"a","effect":{"version":1,"lay', /not valid JSON/],
    ['{"flurryLayer":"a","effect":{"version":1,"layers":[]}}', /damaged/],
    ['{"flurryLayer":"a","parents":[{"on":1}],"effect":{"version":1,"layers":[{"name":"a"}]}}', /parents/],
  ])('damaged text is refused: %s', (text, message) => {
    expect(() => readClip(text)).toThrow(message);
  });
});

test.each([
  [{ layers: [{ name: 'a', trail: { layer: 'a' } }] }, '“a” › Trail › Layer: sub-emitters form a cycle: "a" → "a".'],
  [
    { layers: [{ name: 'a', forces: [{ radius: -1 }] }] },
    /^“a” › Forces › Force 1 › Radius: that would be -1, and it must be a number from 0/,
  ],
  [
    { layers: [{ name: 'a', obstacles: [{ type: 'box', size: [-1, 1] }] }] },
    /^“a” › Obstacles › Obstacle 1 › Size: that/,
  ],
  [{ layers: [{ name: 'a', emit: { rate: 1e7 }, life: 9 }] }, /^“a” › Capacity: the layers need room/],
  [
    { layers: [{ name: 'a', emit: { rate: 1e5, prewarm: 60 }, life: 99, turbulence: { strength: 9 } }] },
    /^“a” › Emission › Prewarm: 60 s/,
  ],
  [
    { inputs: { x: {} }, layers: [{ name: 'a', bindings: [{ input: 'x', path: 'emit.rate', to: -1 }] }] },
    /^“a” › Emission › Rate: that would be -1/,
  ],
  [{ inputs: { x: { max: -1 } }, layers: [] }, 'Input “x”: that would be -1, and it must be more than Min, 0.'],
  [{ layers: Array(65).fill({}) }, 'Layers: that would be 65, and the limit is 64.'],
])('a refusal speaks as the panel does: %#', (rest, words) => {
  const document = { version: 1, ...rest };
  expect(inPanelWords(refusal(document), document)).toMatch(words);
});

test.each([
  [
    'a config with no texture takes all',
    ['particle.png'],
    ['Fire.png', 'particle.png'],
    { 'particle.png': ['particle.png', 'Fire.png'] },
  ],
  ['a lone image takes all strangers', ['spark'], ['b.png', 'a.png'], { spark: ['a.png', 'b.png'] }],
  ['a named image takes only its own', ['spark'], ['a.png', 'SPARK.png'], { spark: ['SPARK.png'] }],
  [
    'as many strangers go in order',
    ['f1', 'f2', 'f3'],
    ['b10.png', 'f2.png', 'b9.png'],
    { f1: ['b9.png'], f2: ['f2.png'], f3: ['b10.png'] },
  ],
  ['one stranger is no frame of an animation', ['f1', 'f2'], ['a.png'], {}],
])('images that come later: %s', (_, missing, files, pairs) => {
  expect(Object.fromEntries(matchImages(effectOf([]), files, missing, missing))).toEqual(pairs);
});
