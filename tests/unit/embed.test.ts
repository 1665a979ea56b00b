import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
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
