import { readFileSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonSchema } from '../../scripts/reference/json-schema.ts';
import { parameterReference } from '../../scripts/reference/parameters.ts';
import { parseEffect, Simulation } from '../../src/core.ts';
import { presets } from '../../src/presets/index.ts';
import { entryAt } from '../../src/studio/shared/document/reference-entry.ts';
import { effects } from './support/arbitrary.ts';
import { refusal, run } from './support/effects.ts';

const isValid = new Ajv({ strictTuples: false }).compile(jsonSchema());

/** Only the outer levels are indented, which keeps the file readable at a tenth of the lines. */
const formatJson = (value) => `${JSON.stringify(value, null, 1).replace(/\n {9,}|\n {8}(?=[\]}])/g, ' ')}\n`;

test.each([
  ['docs/parameters.md', parameterReference()],
  ['docs/effect.schema.json', formatJson(jsonSchema())],
])('%s is up to date', (path, text) => {
  if (process.env.npm_lifecycle_event === 'docs') writeFileSync(path, text);
  expect(readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text, 'run `npm run docs`').toBe(true);
});

test('every place in an effect has one entry in the reference, which is about its key', () => {
  const anchors = Array.from(parameterReference().matchAll(/<a id="(.+?)">/g), ([, id]) => id);
  expect(new Set(anchors).size).toBe(anchors.length);
  const placesIn = (value, path) => [
    path,
    ...(value instanceof Object ? Object.entries(value).flatMap(([key, part]) => placesIn(part, [...path, key])) : []),
  ];
  const entries = [...Object.values(presets), ...fc.sample(effects(), 10)]
    .map((effect) => parseEffect(effect))
    .flatMap((effect) => placesIn(effect, []).map((path) => entryAt(effect, path)));
  expect([...new Set(entries)].filter((entry) => !anchors.includes(entry))).toEqual(['effect']);

  const layer = { forces: [{ type: 'vortex' }], target: { shape: 'ring' }, obstacles: [{ type: 'circle' }] };
  const effect = parseEffect({ version: 1, layers: [layer] });
  const entryOf = (path) => entryAt(effect, `layers.0.${path}`.split('.'));
  const paths = ['gravity.1', 'forces.0.radius', 'forces.0.type', 'target.shape.radius', 'obstacles.0.mode'];
  expect(paths.map(entryOf)).toEqual([
    'effect.layers.gravity',
    'effect.layers.forces.vortex.radius',
    'effect.layers.forces',
    'effect.layers.emit.shape.ring.radius',
    'effect.obstacles.circle.mode',
  ]);
});

test('the schema accepts the presets, and whatever the parser returns', () => {
  for (const effect of [...Object.values(presets), ...fc.sample(effects(), 50)])
    expect(isValid(effect) || isValid.errors).toBe(true);
});

test.each([
  { gravty: 1 },
  { drag: -1 },
  { life: 'never' },
  { emit: { shape: { type: 'rect', radius: 1 } } },
  { look: { alpha: [[2, 1]] } },
])('the schema refuses %j, as the parser does', (layer) => {
  const document = { version: 1, layers: [layer] };
  expect([isValid(document), refusal(document).path]).toEqual([false, expect.stringContaining('layers[0]')]);
});

test.each(['effects', 'contacts', 'targets', 'keyframes', 'inputs', 'backgrounds'])(
  'the examples in %s.md are valid, and emit',
  (page) => {
    const examples = Array.from(readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```json\r?\n([^`]+)```/g), (match) =>
      JSON.parse(match[1]),
    );
    expect(examples.length).toBeGreaterThanOrEqual(['effects', 'targets'].includes(page) ? 2 : 1);
    for (const example of examples) {
      expect(isValid(example) || isValid.errors).toBe(true);
      expect(run(new Simulation(example), 100).layers.at(-1).count).toBeGreaterThan(0);
    }
  },
);
