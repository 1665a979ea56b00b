import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { isEditOf } from '../../src/element/edits.ts';
import { fillsAnyShape } from '../../src/element/fit.ts';
import { NEUTRAL, tune } from '../../src/element/tuning.ts';
import { presets } from '../../src/presets/index.ts';
import { cautionsFor, suitsWholePage, wantsPointer } from '../../src/studio/embed/cautions.ts';
import { iframeSnippet, offlinePage, pixiSnippet, reactSnippet, tagSnippet } from '../../src/studio/embed/snippets.ts';

const embedding = (effect, rest) => ({
  effect,
  background: 'dark',
  interactive: false,
  controls: false,
  site: 'https://example.com/a/',
  ...rest,
});
const ODD = parseEffect(
  '{"version":1,"name":"\\"__proto__\\": </script>","images":{"__proto__":"a.png"},"layers":[{"look":{"texture":"__proto__"}}]}',
);

test.each(Object.entries({ ...presets, odd: ODD }))('the snippets hold %s unchanged', (_name, effect) => {
  const [, inline] = /application\/json">([^]*?)<\/script>/.exec(tagSnippet(embedding(effect)));
  expect(parseEffect(inline)).toEqual(effect);
  const [, literal] = /^start\(parseEffect\(([^]*)\)\);/m.exec(pixiSnippet(embedding(effect)));
  expect(parseEffect(runInNewContext(`JSON.stringify(${literal})`))).toEqual(effect);
});

test.each([
  ['that has an origin', [100, 75], { x: 30, y: 40 }],
  ['whose origin was never set', [0, 0], { x: -70, y: -35 }],
])('the Pixi snippet puts the emitter of a one-shot %s under a click', async (_name, origin, place) => {
  const effect = parseEffect({ version: 1, origin, layers: [{ emit: { position: [100, 75], burst: 1 }, life: 1 }] });
  const plays = [];
  const canvas = { addEventListener: (_type, listener) => listener({ offsetX: 30, offsetY: 40 }) };
  await runInNewContext(pixiSnippet(embedding(effect)).replace(/^import .*/gm, ''), {
    parseEffect: () => effect,
    document: { body: { append() {} } },
    Application: class {
      canvas = canvas;
      stage = { addChild() {} };
      init() {}
    },
    EffectContainer: class {
      play = (options) => plays.push({ ...options });
    },
  });
  expect(plays).toEqual([{ x: origin[0], y: origin[1] }, place]);
});

test('snow whose rate is an input still fills its element', () => {
  const layer = { emit: { stretch: true }, bindings: [{ input: 'fall', path: 'emit.rate', to: 100 }] };
  expect(fillsAnyShape(parseEffect({ version: 1, inputs: { fall: {} }, layers: [layer] }))).toBe(true);
});

test('a background that is not a colour is left out', () => {
  expect(tagSnippet(embedding(presets.fire, { background: '#123" onload="alert(1)' }))).toContain(
    '<flurry-effect loop>',
  );
});

test('the chosen background is given to the element, in every kind of code', async () => {
  const light = embedding(presets.fire, { background: 'light' });
  for (const code of [tagSnippet(light), reactSnippet(light), offlinePage(light, '')])
    expect(code).toContain('<flurry-effect loop background="#eef1f7"');
  expect(await iframeSnippet(light)).toContain('background=%23eef1f7');
});

test('behind the page, the tag follows the pointer in the whole window', () => {
  const behind = embedding(presets.blizzard, { background: 'none', interactive: true, isBehindPage: true });
  expect([presets.blizzard, presets.fire].map(suitsWholePage)).toEqual([true, false]);
  expect(tagSnippet(behind)).toMatch(/interactive="window".* style="position: fixed; inset: 0; z-index: -1">/);
  expect(reactSnippet(behind)).toMatch(/interactive="window".* style={{ position: 'fixed', inset: 0, zIndex: -1 }}>/);
});

const effectWith = (layer, rest) => parseEffect({ version: 1, layers: [{ life: 1, ...layer }], ...rest });
const TRAIL = effectWith({ emit: { position: [100, 50], perDistance: 1 } });
const pictured = (own) => effectWith({ emit: { rate: 1 }, look: { texture: 'own' } }, { images: { own } });

test.each([
  ['by distance', TRAIL, 'page', /^Nothing will show: it emits only as its emitter moves/],
  ['by clicks', effectWith({ emit: { perClick: 1 } }), 'iframe', /^Nothing will show: it emits only on a click/],
  ['by nothing', effectWith({}), 'page', /no layer emits by itself/],
  ['unseen', effectWith({ emit: { rate: 1 }, visible: false }), 'page', /every layer is hidden/],
  ['a relative image', pictured('a.png'), 'page', /^Image "own": .*relative to your page/],
  ['a relative image', pictured('a.png'), 'iframe', /an iframe cannot find it/],
  ['an image from elsewhere', pictured('https://example.com/a.png'), 'iframe', /each visitor will be asked/],
  ['an image to be supplied', pictured(''), 'pixi', /“textures” option/],
  ['an SVG', pictured('data:image/svg+xml,<svg/>'), 'iframe', /asked before it runs, because it has an SVG/],
  ['too many', effectWith({ emit: { burst: 2e6 } }), 'iframe', /asked before it runs, because it makes up to 2,0/],
  ['too many', effectWith({ emit: { burst: 2e6 } }), 'page', /may freeze/],
])('the dialog cautions against an effect that emits %s (%#)', (_name, effect, place, text) => {
  expect(cautionsFor(embedding(effect), place)).toEqual([expect.stringMatching(text)]);
});

test('no preset is cautioned against, as the dialog first offers it', () => {
  for (const [name, effect] of Object.entries(presets)) {
    const said = cautionsFor(embedding(effect, { interactive: wantsPointer(effect) }), 'iframe');
    expect(
      said.filter((text) => !text.includes('until a visitor')),
      name,
    ).toEqual([]);
  }
});

test('an effect that emits by distance follows the pointer, in the Pixi snippet too', async () => {
  expect(wantsPointer(TRAIL)).toBe(true);
  const simulation = new Simulation(TRAIL);
  const listeners = {};
  await runInNewContext(pixiSnippet(embedding(TRAIL, { interactive: true })).replace(/^import .*/gm, ''), {
    parseEffect,
    document: { body: { append() {} } },
    Application: class {
      canvas = { addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }) };
      stage = { addChild: (child) => child };
      init() {}
    },
    EffectContainer: class {
      simulation = simulation;
    },
  });
  listeners.pointerenter({ offsetX: 10, offsetY: 20 });
  listeners.pointermove({ offsetX: 40, offsetY: 20 });
  simulation.step();
  const [{ count, y }] = simulation.layers;
  expect([count, y[0]]).toEqual([30, 20]);
});

test('a script means the same inside the offline page', () => {
  const page = offlinePage(embedding(presets.fire), 'result = "</script><!--"');
  expect(runInNewContext(/<script>(.*?)<\/script>/.exec(page)[1])).toBe('</script><!--');
});

test.each(Object.entries(presets))(
  "the element's sliders leave %s alone at rest, and valid at both ends",
  (_name, effect) => {
    expect(tune(effect, NEUTRAL)).toEqual(effect);
    expect(() => parseEffect(tune(effect, { count: 0.1, gravity: -1000, friction: -5, lifetime: 0.1 }))).not.toThrow();
    expect(() => parseEffect(tune(effect, { count: 10, gravity: 1000, friction: 5, lifetime: 4 }))).not.toThrow();
  },
);

test('an effect is an edit of another by its name or by a layer, unless its seed is new', () => {
  const { fire, blizzard } = presets;
  const renamed = { ...fire, name: 'Hearth', layers: fire.layers.map((layer) => ({ ...layer, drag: 7 })) };
  const others = [renamed, { ...blizzard, name: fire.name }, blizzard, { ...fire, seed: 2 }];
  expect(others.map((other) => isEditOf(fire, other))).toEqual([true, true, false, false]);
});
