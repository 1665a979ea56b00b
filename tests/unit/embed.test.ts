import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { fillsAnyShape } from '../../src/element/fit.ts';
import { NEUTRAL, tune } from '../../src/element/tuning.ts';
import { presets } from '../../src/presets/index.ts';
import { offlinePage, pixiSnippet, tagSnippet } from '../../src/studio/embed/snippets.ts';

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
