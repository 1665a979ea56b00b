import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EffectError, parseEffect, Simulation } from '../../src/core.ts';
import { effects } from './support/arbitrary.ts';
import { effectOf, refusal, run } from './support/effects.ts';

const withLayer = (layer) => ({ version: 1, layers: [layer] });
const SAMPLE = readFileSync('tests/fixtures/effect-v1.json', 'utf8');

describe('defaults and forms', () => {
  test('the defaults are inert', () => {
    const effect = effectOf({});
    expect(effect).toMatchObject({ tickRate: 60, size: [800, 600] });
    expect(effect.layers[0]).toMatchObject({
      life: 'forever',
      speed: [0, 0],
      gravity: [0, 0],
      drag: 0,
      edges: { mode: 'none' },
    });
    expect(effect.layers[0].look).toMatchObject({
      texture: ['square'],
      blend: 'normal',
      alpha: [[0, 1]],
      color: [[0, '#ffffff']],
    });
    expect(run(new Simulation(effect), 10).finished).toBe(true);
  });

  test('a plain value stands for a range, a curve, a square or a list', () => {
    const { life, look } = effectOf({
      life: 2,
      look: { size: 5, scale: 3, color: 'red', texture: 'star', palette: 'blue' },
    }).layers[0];
    expect([life, look.size, look.scale, look.color, look.texture, look.palette]).toEqual([
      [2, 2],
      [5, 5],
      [[0, 3]],
      [[0, '#ff0000']],
      ['star'],
      ['#0000ff'],
    ]);
  });

  test('a parsed effect is plain JSON, and parses to itself', () => {
    fc.assert(
      fc.property(effects(), (effect) => {
        expect(parseEffect(JSON.stringify(effect))).toEqual(effect);
      }),
      { numRuns: 60 },
    );
  });

  test('the result shares nothing with its source or with the defaults', () => {
    const source = withLayer({ gravity: [1, 2] });
    const first = parseEffect(source);
    first.layers[0].gravity[0] = first.layers[0].look.alpha[0][1] = 0;
    expect(parseEffect(source).layers[0]).toMatchObject({ gravity: [1, 2], look: { alpha: [[0, 1]] } });
  });

  test('an image may have any name', () => {
    const effect = parseEffect(
      '{"version":1,"images":{"__proto__":"a.png"},"layers":[{"look":{"texture":"__proto__"}}]}',
    );
    expect(Object.keys(effect.images)).toEqual(['__proto__']);
    expect(refusal(withLayer({ look: { texture: 'constructor' } })).path).toBe('layers[0].look.texture');
  });
});

describe('hand-edited text', () => {
  const clean = '{"version":1,"name":"a // b, ]","layers":[{"drag":0.5,"emit":{"loop":true},"look":{"blend":"add"}}]}';
  test.each(
    Object.entries({
      'a byte order mark': `\uFEFF${clean}`,
      comments: `// top\r\n${clean.replace('"drag"', '/* "x", */ "drag"')} // end`,
      'trailing commas': clean.replace('"add"}}]}', '"add", /* last */ },},\n],}'),
      'no-break spaces': clean.replace('"drag":', '\u00a0"drag":\u00a0'),
      'values in quotes': clean.replace('0.5', '" 5e-1"').replace('true', '"True"').replace('1', '"1"'),
      'another case': clean.replace('add', 'Add'),
      'a schema hint': clean.replace('{', '{"$schema":"effect.schema.json",'),
    }),
  )('opens with %s', (_, text) => expect(parseEffect(text)).toEqual(parseEffect(clean)));

  test.each([
    ['#F80', '#ff8800'],
    ['#ff880080', '#ff880080'],
    ['#f80f', '#ff8800'],
    ['FF8800', '#ff8800'],
    ['0xff8800', '#ff8800'],
    [0xff8800, '#ff8800'],
    [' RebeccaPurple ', '#663399'],
    ['transparent', '#00000000'],
    ['rgba(255, 136, 0, .5)', '#ff880080'],
    ['rgb(100% 0% 20% / 50%)', '#ff003380'],
    ['hsl(120, 100%, 25%)', '#008000'],
    ['hsl(-0.25turn 50 40)', '#663399'],
    ['hwb(270 20% 40%)', '#663399'],
    ['hwb(0 60% 60%)', '#808080'],
    ['lab(54.29 80.8 69.89)', '#ff0000'],
    ['lch(29.57% 131.2 301.36)', '#0000ff'],
    ['oklab(0.8664 -0.2339 0.1795)', '#00ff00'],
    ['oklch(44.03% 0.1603 303.37)', '#663399'],
    ['color(srgb 1 0.2 0)', '#ff3300'],
    ['color(display-p3 0.9175 0.2003 0.1386)', '#ff0000'],
    ['color(xyz 0.9505 1 1.089)', '#ffffff'],
  ])('reads the colour %s', (color, hex) => expect(effectOf({ look: { color } }).layers[0].look.color[0][1]).toBe(hex));
});

describe('errors', () => {
  test.each([
    [withLayer({ emit: { rate: -5 } }), 'layers[0].emit.rate: got -5, expected a number from 0 to 100,000,000 (/s).'],
    [withLayer({ drag: 'lots' }), 'layers[0].drag: got "lots", expected a number from 0 to 1,000'],
    [withLayer({ drag: '' }), 'got ""'],
    [withLayer({ drag: '1,5' }), 'got "1,5"'],
    [withLayer({ drag: null }), 'got null'],
    [withLayer({ speed: [1, Number.NaN] }), 'layers[0].speed[1]: got NaN'],
    [withLayer({ life: -1 }), 'or a pair [min, max], or "forever"'],
    [withLayer({ gravity: 9.8 }), 'layers[0].gravity: got 9.8, expected [x, y].'],
    [withLayer({ emit: { burst: 1.5 } }), 'expected a whole number'],
    [withLayer({ gravty: [0, 1] }), 'layers[0].gravty: unknown key "gravty". Did you mean "gravity"?'],
    [withLayer({ lifetime: 1 }), 'Did you mean "life"?'],
    [withLayer({ look: { colour: 'red' } }), 'Did you mean "color"?'],
    [withLayer({ rate: 5 }), 'Did you mean "emit": { "rate": … }?'],
    [
      withLayer({ look: { blend: 'additive' } }),
      'got "additive". Did you mean "add"? Allowed: "normal", "add", "screen", "multiply".',
    ],
    [
      withLayer({ emit: { shape: { type: 'rectangle' } } }),
      'layers[0].emit.shape.type: got "rectangle". Did you mean "rect"?',
    ],
    [withLayer({ look: { texture: 'flake' } }), 'Did you mean "flakes"?'],
    [withLayer({ look: { color: '#12' } }), 'layers[0].look.color: got "#12", expected a CSS colour'],
    [withLayer({ look: { color: 'rgb(1 2)' } }), 'expected a CSS colour'],
    [withLayer({ look: { alpha: [1, 0] } }), 'layers[0].look.alpha[0]: got 1, expected a stop [time, value]'],
    [withLayer({ look: { alpha: [[2, 0]] } }), 'layers[0].look.alpha[0][0]: got 2'],
    [{ version: 2, layers: [], novelty: 1 }, 'version: 2 is newer than this Flurry reads'],
    [{ layers: [] }, 'version: missing'],
    [{ version: 1 }, 'layers: missing'],
    [[], 'An effect is an object'],
    [' ', 'The document is empty.'],
    ['{\n"version": 1\n"layers": []}', 'on line 3'],
  ])('%j', (document, message) => expect(refusal(document).message).toContain(message));

  test.each([
    [withLayer({ capacity: 1e9 }), 'layers[0].capacity', '16,777,216'],
    [withLayer({ emit: { rate: 1e8 }, life: 100 }), 'layers[0].capacity', '16,777,216'],
    [{ version: 1, layers: [{ capacity: 9e6 }, { capacity: 1e7 }] }, 'layers[1].capacity', '19,000,000'],
    [{ version: 1, layers: Array.from({ length: 65 }, () => ({})) }, 'layers', '64'],
    [{ version: 1, tickRate: 1e6, layers: [] }, 'tickRate', '480'],
    [withLayer({ emit: { prewarm: 1e4 } }), 'layers[0].emit.prewarm', '60'],
    [withLayer({ emit: { burst: 4e6, prewarm: 60 } }), 'layers[0].emit.prewarm', 'Use up to 2.08 s'],
    [' '.repeat(17e6), '', '16,777,216'],
  ])('states limit %#', (document, path, limit) => {
    const error = refusal(document);
    expect(error.path).toBe(path);
    expect(error.message).toContain(limit);
  });

  test('a huge or deep value makes a short message', () => {
    const deep = `{"version":1,"layers":[{"look":{"texture":${'['.repeat(1000)}${']'.repeat(1000)}}}]}`;
    for (const document of [deep, withLayer({ drag: 'x'.repeat(1e6) }), '/*'.repeat(1e5), '"\\'.repeat(1e5)]) {
      expect(refusal(document).message.length).toBeLessThan(300);
    }
  });

  test('any damage to a document gives an effect or an EffectError', () => {
    const damage = fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), fc.oneof(fc.string(), fc.json({ maxDepth: 2 })));
    const outcomes = fc.sample(damage, 1500).map(([at, cut, junk]) => {
      try {
        return typeof parseEffect(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at + cut));
      } catch (error) {
        return error instanceof EffectError ? 'refused' : String(error);
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['object', 'refused']));
  });
});
