// Files as people save and paste them, files of other kinds, the limits, and damaged files.
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { EffectError, importEffect } from '../../src/formats/index.ts';
import { presets } from '../../src/presets/index.ts';
import { fixtureBytes, fixtureText, open, plistWith, positionsAt, solidPng } from './formats-support.ts';

const JSON_FILES = ['editor.json', 'behaviors.json', 'saved-stand-ins.json'];
const XML_FILES = ['ember.plist', 'ember.pex'];
const utf16 = (text) => Buffer.from(text, 'utf16le');
const asLiteral = (text) => text.replace(/"(\w+)":/g, '$1:').replaceAll('"', "'");

const ANY_TEXT = {
  'a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16 with no BOM': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines and padding': (text) => `\n\n${text}\n\0\0`,
  'a Markdown fence': (text) => `\`\`\`json\n${text}\`\`\`\n`,
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
};
const JSON_TEXT = {
  comments: (text) => `// it's { here\n${text.replace('{', '{ /* } " */').replace(/,\n/g, ', // why\n')}`,
  'trailing commas': (text) => text.replace(/(\S)(\s*[}\]])/g, '$1,$2'),
  'numbers in quotes': (text) => text.replace(/: (-?[\d.]+)/g, ': "$1"'),
  'curled quotes': (text) => text.replace(/"([^"]*)"/g, '“$1”'),
  'an object literal': asLiteral,
  'a TypeScript module': (text) => `import { type A } from 'a';\nexport const config: A = ${asLiteral(text)} as const;`,
  'a call in a function': (text) => `function start() {\n  return new Emitter(stage, ${asLiteral(text)},\n);\n}`,
};
const XML_TEXT = {
  comments: (text) => text.replace(/\n(?=\s*<(key|speed))/g, '<!-- <a> -->\n'),
  'tags in upper case': (text) => text.replace(/<\/?\w+| \w+=/g, (name) => name.toUpperCase()),
  'no declaration and a stray > at the end': (text) => `${text.replace(/<[?!].*>/g, '')}>`,
  'fractions in <integer>': (text) => text.replaceAll('real>', 'integer>'),
  'decimal commas': (text) => text.replace(/(?<=[>"]-?\d+)\.(?=\d+[<"])/g, ','),
};
const cases = (files, changes) => files.flatMap((file) => Object.entries(changes).map((change) => [file, ...change]));

describe('the same result as a clean file', () => {
  test.each([
    ...cases([...JSON_FILES, ...XML_FILES], ANY_TEXT),
    ...cases(JSON_FILES, JSON_TEXT),
    ...cases(XML_FILES, XML_TEXT),
  ])('%s with %s', async (file, _, change) => {
    const text = fixtureText(file);
    expect(await importEffect(change(text))).toEqual(await importEffect(text));
  });

  test('a binary plist', async () => {
    expect(await importEffect(fixtureBytes('ember-binary.plist'))).toEqual(
      await importEffect(fixtureBytes('ember.plist')),
    );
  });

  test('keys in another case', async () => {
    const text = fixtureText('editor.json');
    expect(await importEffect(text.toUpperCase().replace(/TRUE|FALSE/g, '"$&"'))).toEqual(await importEffect(text));
  });

  test('Flurry’s own documents pass through', async () => {
    for (const preset of Object.values(presets))
      expect(await importEffect(JSON.stringify(preset), { name: 'a.pex' })).toEqual({
        effect: parseEffect(preset),
        warnings: [],
      });
  });
});

describe('source code', () => {
  test('constants are worked out, and the rest is left out with a warning and not run', async () => {
    const { layer, said } = await open(`new Emitter(stage, {
      lifetime: { min: 1 / 4, max: +.5 }, frequency: 1 / 50, pos: { x: (globalThis.ran = 1), y: -7 }, ...shared,
      behaviors: [
        { type: 'textureSingle', config: { texture: PIXI.Texture.from('img/dot.png') } },
        { type: 'colorStatic', config: { color: 0xff8800 } },
        { type: 'blendMode', config: { blendMode: PIXI.BLEND_MODES.ADD } },
        { type: 'movePath', config: { path: (d) => Math.sin(d) * 3, speed: { list: [{ time: 0, value: 90 }] } } },
      ],
    })`);
    expect(layer).toMatchObject({
      life: [0.25, 0.5],
      emit: { rate: 50, position: [0, -7] },
      weave: { length: 6.283185 },
    });
    expect(layer.look).toMatchObject({ texture: ['img/dot.png'], color: [[0, '#ff8800']], blend: 'add' });
    expect(said).toMatch(/pos.x is code[^]*"...shared"/);
    expect(globalThis.ran).toBeUndefined();
  });

  test('images named beside the config are its textures', async () => {
    const { layer } = await open(`new Emitter(stage, [Texture.from('HardRain.png')], ${fixtureText('editor.json')});`);
    expect(layer.look).toMatchObject({ texture: ['HardRain.png'], size: [205, 61] });
  });

  test('several emitters become layers', async () => {
    const { effect, said } = await open(
      `{ "fire": ${fixtureText('editor.json')}, "motes": ${fixtureText('behaviors.json')} }`,
    );
    expect(effect.layers.map(({ name }) => name)).toEqual(['fire', 'motes']);
    expect(said).toMatch(/holds 2 emitters/);
  });
});

test.each([
  ['', /file is empty/],
  ['hello', /no JSON or XML.*"hello"/],
  [solidPng(2, 2), /an image/],
  [gzipSync('{}'), /gzip archive/],
  ['{ "name": "game", "version": "1.0.0" }', /no particle emitter.*"name", "version"/],
  ['{ "frames": {}, "meta": {} }', /sprite sheet/],
  ['{ "v": "5", "fr": 30, "layers": [] }', /Lottie/],
  ['{ "lifespan": 900, "frequency": 5 }', /Phaser/],
  ['<plist><dict><key>frames</key><dict/><key>metadata</key><dict/></dict></plist>', /sprite sheet/],
  ['<svg><g/></svg>', /root "svg"/],
  ['<!DOCTYPE html><html>', /web page/],
  ['{ angle = 90; maxParticles = 5; }', /old-style text plist/],
  ['{ "version": 9, "layers": [] }', /newer than this Flurry/],
  ['{ "layers": [], "lifetime": 1, "frequency": 1 }', /ambiguous/],
  ['{ "particleLifespan": 1, "lifetime": 1, "frequency": 1 }', /ambiguous/],
  ['{\n"lifetime": 1\n"frequency": 1 }', /line 3/],
  ['{ "lifetime": { "min": "soon" }, "frequency": 1 }', /lifetime.min: got "soon"/],
  [fixtureText('editor.json').slice(0, 300), /cut off|line \d/],
  [fixtureText('ember.plist').slice(0, 900), /cut off/],
  [
    fixtureText('ember.pex').replace('</particleEmitterConfig>', ''),
    /"particleemitterconfig" on line 2 is never closed/,
  ],
  [fixtureText('ember.plist').replace('<real>60.0</real>', ''), /key "angle" has no value/],
  [fixtureBytes('ember-binary.plist').subarray(0, 500), /binary plist is damaged/],
  [plistWith({ speed: '1,500' }), /speed: got "1,500"/],
  [`<!DOCTYPE a [<!ENTITY b "60">]>${fixtureText('ember.pex').replace('60.00', '&b;')}`, /entities/],
  [new Uint8Array(17 * 2 ** 20), /too large.*16,777,216 bytes/],
  ['['.repeat(1e6), /nested too deeply.*64/],
  ['<a>'.repeat(1e6), /nested too deeply.*64/],
  [`<a>${'<b/>'.repeat(1e6)}</a>`, /too many parts/],
  ['{/**/}'.repeat(1e6), /too many parts.*100,000/],
  [`"${'\\"'.repeat(4e6)}`, /no JSON or XML/],
  [`{ a: [${'1,'.repeat(1e6)}] }`, /too long/],
  [undefined, /Expected a file/],
])('a file that cannot be read names the cause (%#)', async (file, cause) => {
  const error = await importEffect(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(EffectError);
  expect(error.message).toMatch(cause);
});

describe('a mutated file gives an effect or an EffectError', () => {
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(1e6)), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 4,
  });
  const mutate = (bytes, changes) =>
    changes.reduce((now, [place, removed, added]) => {
      const at = place % now.length;
      return Buffer.concat([now.subarray(0, at), added, now.subarray(at + Math.min(removed, now.length - 2))]);
    }, bytes);

  async function expectEffectOrError(file) {
    const result = await importEffect(file).catch((error) => error);
    if (result instanceof EffectError) return;
    if (result instanceof Error) throw result;
    expect(parseEffect(JSON.stringify(result.effect))).toEqual(result.effect);
    const isSmall = result.effect.layers[0]?.capacity <= 1000;
    expect((isSmall ? positionsAt(result.effect, 0.1).flat() : []).filter((part) => !Number.isFinite(part))).toEqual(
      [],
    );
  }

  test.each([...JSON_FILES, ...XML_FILES, 'ember-binary.plist'])('bytes of %s', (name) =>
    fc.assert(
      fc.asyncProperty(edits, (changes) => expectEffectOrError(mutate(fixtureBytes(name), changes))),
      { numRuns },
    ),
  );

  test.each(XML_FILES)('the texture in %s', (name) => {
    const [packed] = /H4sI[\w+/=]+/.exec(fixtureText(name));
    const image = gunzipSync(Buffer.from(packed, 'base64'));
    const overwrite = (changes) =>
      mutate(
        image,
        changes.map(([place, , added]) => [place, added.length, added]),
      );
    const property = fc.asyncProperty(edits, (changes) =>
      expectEffectOrError(fixtureText(name).replace(packed, overwrite(changes).toString('base64'))),
    );
    return fc.assert(property, { numRuns });
  });

  const extremes = fc.constantFrom(
    0,
    -1,
    1,
    360,
    1e-300,
    1e-5,
    1e9,
    -1e9,
    1e300,
    '',
    'NaN',
    '__proto__',
    'burst',
    'ring',
    null,
    [],
    {},
  );
  const values = fc.oneof(
    { arbitrary: extremes, weight: 4 },
    fc.double({ min: -500, max: 500 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  test.each([...JSON_FILES, ...XML_FILES])('values of %s', (name) => {
    const isJson = name.endsWith('.json');
    const parts = fixtureText(name).split(isJson ? /(?<=: )("[^"]*"|[-\w.]+)/ : /(?<=[>"])(-?[\d.]+)(?=[<"])/);
    const changes = fc.array(fc.tuple(fc.nat(1e6), values), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(changes, (chosen) => {
      const next = [...parts];
      for (const [place, value] of chosen) next[(place % (parts.length >> 1)) * 2 + 1] = JSON.stringify(value);
      return expectEffectOrError(next.join(''));
    });
    return fc.assert(property, { numRuns });
  });
});

const PIXI = '{ lifetime: { min: 1, max: 2 }, frequency: 0.1 }';
test.each([
  `interface P { x: number; }\ntype Q = { y?: string };\nconst config = ${PIXI};`,
  `class Fire { config: EmitterConfig = ${PIXI}; private size: number = 3; }`,
  `function make(at: { x: number; y: number }) { return new Emitter(stage, ${PIXI}); }`,
  `const all = { texture: tex!, config: ${PIXI} satisfies Config };`,
  `<!DOCTYPE html><style>p { color: red; }</style><script type="module">const config = ${PIXI};</script>`,
  `<template><canvas /></template>\n<script setup lang="ts">const config = ${PIXI}</script>`,
])('a config is found among types and markup: %s', async (source) => {
  const { effect, said } = await open(source);
  expect(effect).toEqual((await open(PIXI)).effect);
  expect(said).not.toMatch(/neither valid/);
});

test('a damaged literal beside a good one is a warning', async () => {
  expect((await open(`const a = ${PIXI};\nconst b = { lifetime: 1 frequency: 2 };`)).said).toMatch(/left out.*line 2/);
});

test.each(['ember.pex', 'ember.plist'])('%s is found under a heading', async (name) => {
  const text = fixtureText(name);
  for (const heading of ['My fire\n', 'This XML file does not appear to have any style information.\n\n'])
    expect((await open(heading + text)).effect).toEqual((await open(text)).effect);
});

const OWN = '{ "version": 1, "name": "0,8", "layers": [{ "drag": 0.8 }] }';
test.each([
  OWN.replace('0.8', '"0,8"'),
  OWN.replace('version', 'Version').replace('layers', 'LAYERS').replace('drag', 'Drag'),
  `{ "effect": ${OWN} }`,
  `[${OWN}]`,
  `export default ${OWN};`,
])('a Flurry effect is read from %s', async (source) => {
  expect((await open(source)).effect).toEqual((await open(OWN)).effect);
});

test.each(['{ "lifetime": 1, "frequency": 0,01 }', '{ "lifetime": 1, "frequency": 0,01, "pos": {} }'])(
  'a bare decimal comma is named in %s',
  async (source) => {
    await expect(open(source)).rejects.toThrow(/0,01 has a comma/);
  },
);
