// The packed package's types, as the compiler and an editor see them.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { jsonSchema } from '../../scripts/reference/json-schema.ts';
import { layerParam } from '../../src/effect/schema/document.ts';
import { compactEffect } from '../../src/effect/write.ts';
import { presets } from '../../src/presets/index.ts';
import { valueOf } from '../unit/support/arbitrary.ts';
import { openEditor } from './support/editor.ts';
import { examples } from './support/embed.ts';
import { judgedForms } from './support/forms.ts';
import { run, unpack } from './support/pack.ts';

const scratch = mkdtempSync(join(tmpdir(), 'flurry-types-'));
const REACT = ['@types/react', '@pixi/react'];

beforeAll(() => unpack(scratch));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A project outside the checkout, which has only the package, Pixi and these. */
function project(packages = []) {
  const root = mkdtempSync(join(scratch, 'project-'));
  cpSync(join(scratch, 'package'), join(root, 'node_modules/pixi-flurry'), { recursive: true });
  for (const name of ['pixi.js', ...packages]) {
    mkdirSync(dirname(join(root, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
  }
  return root;
}

const fixtures = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`tests/fixtures/types/${name}`, 'utf8')]));

/** Compiles `{ name: code }`, and returns the messages by `name:line`. */
async function compile(files, packages, flags = '') {
  const root = project(packages);
  for (const [name, code] of Object.entries(files)) writeFileSync(join(root, name), code);
  const options = `--ignoreConfig --strict --skipLibCheck --noEmit --jsx react-jsx --pretty false ${flags}`;
  const command = `node "${resolve('node_modules/typescript/bin/tsc')}" ${options} ${Object.keys(files).join(' ')}`;
  const said = await run(command, root).catch(({ message }) => message);
  const errors = said.matchAll(/^(?:(\S+)\((\d+),\d+\): )?error (.*(?:\n .*)*)/gm);
  return Object.fromEntries(Array.from(errors, ([, name, line, message]) => [`${name}:${line}`, message]));
}

/** What the comments at the ends of a fixture's lines ask for. */
function markedErrors(files) {
  const marks = Object.entries(files).flatMap(([name, code]) =>
    code.split(/\r?\n/).map((line, index) => [`${name}:${index + 1}`, /[;,] \/\/ (.*)/.exec(line)?.[1]]),
  );
  return Object.fromEntries(marks.filter(([, text]) => text).map(([at, text]) => [at, expect.stringContaining(text)]));
}

test('without React, written documents are checked, and code for the first release compiles', async () => {
  const files = { ...fixtures('release.ts', 'written.ts'), 'manual.ts': examples('ts', 'docs/typescript.md')[0] };
  expect(await compile(files, [], '--declaration --exactOptionalPropertyTypes')).toEqual(markedErrors(files));
});

test('both tags are checked in JSX', async () => {
  const [container] = examples('tsx');
  const [tag] = examples('tsx', 'docs/typescript.md');
  const files = { ...fixtures('jsx.tsx'), 'container.tsx': container, 'tag.tsx': tag };
  expect(await compile(files, REACT)).toEqual(markedErrors(files));
});

test("a project's own declaration of the tag still compiles", async () => {
  expect(await compile(fixtures('own-tag.tsx'), REACT)).toEqual({});
});

test('the type and the reader agree on every form at every parameter, and on random layers and the presets', async () => {
  const random = fc.sample(valueOf(layerParam), 50).map((layer) => ({ version: 1, layers: [layer] }));
  const valid = [...random, ...Object.values(presets).flatMap((effect) => [effect, compactEffect(effect)])];
  const cases = [...judgedForms(), ...valid.map((document) => [document, true])];
  const lines = cases.map(([document]) => `take(${JSON.stringify(document)});`);
  const take = "declare function take(document: import('pixi-flurry/core').EffectDocument): void;";
  const errors = await compile({ 'forms.ts': [...lines, take].join('\n') });
  const isTaken = (index) => !(`forms.ts:${index + 1}` in errors);
  expect(lines.filter((_, index) => isTaken(index) !== cases[index][1])).toEqual([]);
  expect(new Set(cases.map(([, verdict]) => verdict))).toEqual(new Set([true, false]));
});

test('an editor completes, explains, and marks a misspelt preset and no other', async () => {
  const editor = await openEditor(
    project(),
    `import { EffectContainer } from 'pixi-flurry';
    import 'pixi-flurry/element';
    import { preset, presets } from 'pixi-flurry/presets';
    new EffectContainer({ version: 1, layers: [{ gravity: [0, 9], life: 1, look: { texture: '' } }, { /* layer */ }] });
    document.createElement('flurry-effect').effect = { version: 1, layers: [{ emit: { /* emit */ } }] };
    export const used = [preset('explosoin'), presets[String(1)], ${Object.keys(presets)
      .map((id) => `preset('${id}')`)
      .join()}];`,
  );
  onTestFinished(editor.close);
  const gravity = await editor.hover('{ gravit');
  for (const part of [layerParam.fields.gravity.description, 'px/s²', '[0, 0]']) expect(gravity).toContain(part);
  expect(await editor.hover(' lif')).toMatch(/How long a particle lives[^]* s\.[^]*default[^]*"forever"/);
  expect((await editor.complete('/* layer */ ')).sort()).toEqual(Object.keys(layerParam.fields).sort());
  expect(await editor.complete('/* emit */ ')).toContain('perDistance');
  expect(await editor.complete("texture: '")).toContain('sparkle');
  expect((await editor.complete("[preset('")).sort()).toEqual(Object.keys(presets).sort());
  expect(await editor.marks()).toEqual([["'explosoin'", expect.stringContaining('not assignable')]]);
});

test('the JSON Schema is there by its export, and by the path in the manual', () => {
  const require = createRequire(join(project(), 'main.js'));
  const { $schema } = JSON.parse(examples('json', 'docs/typescript.md')[0]);
  for (const path of ['pixi-flurry/effect.schema.json', $schema]) expect(require(path)).toEqual(jsonSchema());
});
