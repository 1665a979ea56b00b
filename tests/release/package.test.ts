// The packed package, installed in a fresh project.
import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import * as games from '../../src/presets/game/index.ts';
import { presets } from '../../src/presets/index.ts';
import { useBrowser } from '../browser/support/browser.ts';
import { useHost } from '../browser/support/embed.ts';
import { pack, run } from '../browser/support/pack.ts';
import { createProject, expectToDraw, INSTALL_TIME } from '../browser/support/project.ts';
import { ENTRIES, memberChecks, SURVEY_PAGE } from '../browser/support/public-members.ts';

const { newContext } = useBrowser();
const host = useHost();
const scratch = mkdtempSync(join(tmpdir(), 'flurry-package-'));
const packed = join(scratch, 'packed');
const dist = join(packed, 'node_modules/pixi-flurry/dist');
const read = (name) => readFileSync(join(dist, name), 'utf8');
let tarball;
let installLog;

beforeAll(async () => {
  tarball = await pack();
  installLog = await createProject(packed, pathToFileURL(tarball).href);
}, INSTALL_TIME);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the packed file draws in a fresh project', () => expectToDraw(packed, newContext, host));

test('installing it gives no warning', () => {
  expect(installLog).toMatch(/added \d+ packages/);
  expect(installLog).not.toMatch(/warn.*pixi-flurry/);
  // What recent versions of npm warn of, so that an older one fails here too.
  const scripts = Object.keys(JSON.parse(read('../package.json')).scripts);
  expect(scripts.filter((name) => /^((pre|post)?install|prepare)$/.test(name))).toEqual([]);
});

/** The errors, a line each, that TypeScript finds in a file of the project and in our declarations. */
async function typeErrors(name, code) {
  writeFileSync(join(packed, name), code);
  const options = '--strict --noEmit --skipLibCheck false --module esnext --moduleResolution bundler --pretty false';
  const said = await run(`npx tsc --ignoreConfig ${options} ${name}`, packed).catch(({ message }) => message);
  rmSync(join(packed, name));
  return said.split('\n').filter((line) => /error TS/.test(line) && !/^node_modules\/(?!pixi-flurry)/.test(line));
}

test('the declarations are sound, and every member that they declare exists', async () => {
  const folder = join(packed, 'members');
  cpSync(join(packed, 'index.html'), join(folder, 'index.html'));
  writeFileSync(join(folder, 'main.ts'), SURVEY_PAGE);
  await run('npx vite build members', packed);
  host.folders = { '/': join(folder, 'dist') };
  rmSync(join(folder, 'main.ts'));
  const page = await (await newContext()).newPage();
  await page.goto(host.origin);
  const members = await (await page.waitForFunction(() => window.members)).jsonValue();

  // One member is withheld, to show that the check sees it.
  const element = 'element.FlurryEffectElement';
  const lacking = members[element].filter((name) => name !== 'restart');
  expect(await typeErrors('members.ts', memberChecks([...Object.entries(members), [element, lacking]]))).toEqual([
    expect.stringMatching(/^members.ts.*Type '"restart"' does not satisfy/),
  ]);
});

test('every script has a source map that leads to the code as written', () => {
  const scripts = readdirSync(dist, { recursive: true }).filter(
    (name) => name.endsWith('.js') && /\b(function|class)\b/.test(read(name)),
  );
  for (const name of scripts)
    expect(read(name).trimEnd().split('\n').at(-1)).toBe(`//# sourceMappingURL=${basename(name)}.map`);
  for (const [name, words, source] of [
    ['element.js', 'expected a number or', 'src/element/flurry-effect.ts'],
    ['flurry-element.js', 'expected a number or', 'src/element/flurry-effect.ts'],
    ['flurry-pixi.js', 'backend: got', 'src/pixi/effect-container.ts'],
    ['flurry-formats.js', 'Left out, as unknown or unused', 'src/formats/'],
  ]) {
    const before = read(name).split(words)[0].split('\n');
    const map = JSON.parse(read(`${name}.map`));
    const { originalSource, originalLine } = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
    expect(originalSource, name).toContain(source);
    expect(map.sourcesContent[map.sources.indexOf(originalSource)].split('\n')[originalLine], name).toContain(words);
  }
});

/** The ids of the presets whose titles are in an application's bundle. */
async function presetsBundledWith(exported) {
  const input = join(packed, `only-${exported}.js`);
  writeFileSync(input, `import { ${exported} } from 'pixi-flurry/presets'; console.log(${exported});`);
  const options = { write: false, rolldownOptions: { input } };
  const { output } = await build({ configFile: false, root: packed, logLevel: 'warn', build: options });
  const code = output.map((chunk) => chunk.code).join();
  return Object.keys(presets).filter((id) => new RegExp(`["'\`]${presets[id].name}["'\`]`).test(code));
}

test('a game preset that is imported by name brings no other preset', async () => {
  // Vite would drop unused code in the entry itself, but esbuild would not.
  expect(read('presets.js')).not.toMatch(/^(var|const|let|function) /m);
  expect(await presetsBundledWith('presets')).toEqual(Object.keys(presets));
  for (const [exported, effect] of Object.entries(games)) {
    const id = Object.keys(presets).find((key) => presets[key] === effect);
    expect(await presetsBundledWith(exported)).toEqual([id]);
  }
});

test('the self-contained script is ASCII, so no encoding changes it', () => {
  expect(read('flurry-element.js').match(/[\u0080-\uffff]/g)).toBeNull();
});

test('publint and attw find nothing', async () => {
  expect(await run(`npx publint run "${tarball}" --strict`)).toContain('All good');
  // The package is ESM only. Without the profile, attw also asks for `require` and for TypeScript's oldest resolution.
  expect(await run(`npx attw "${tarball}" --profile esm-only`)).toContain('pixi-flurry/element');
});

/** Runs against the source here, and against the package in plain Node. */
function survey({ parseEffect: parse, Simulation: Running }, effects) {
  const faults = [
    { lief: 1 },
    { drag: -1 },
    { look: { color: 'reed' } },
    { emit: { shape: 'blob' } },
    { edges: { margin: [1] } },
  ];
  const refusals = faults.map((layer) => {
    try {
      return parse({ version: 1, layers: [layer] });
    } catch (error) {
      return [error.name, error.path, error.message];
    }
  });
  const colors = ['aliceblue', 'RebeccaPurple', 'yellowgreen'];
  const states = Object.values(effects).map((effect) => {
    const simulation = new Running(effect, { seed: 3 });
    simulation.moveTo(20, 10);
    simulation.advance(0.25);
    simulation.burst(100, 100);
    simulation.resize(700, 500);
    simulation.setEffect({ ...effect, tickRate: 30 });
    simulation.impulse(10, 10);
    simulation.advance(0.25);
    return simulation.layers.map(({ x, y, count }) => [
      count,
      x.slice(0, count).reduce((sum, value, at) => sum + value * y[at], 0),
    ]);
  });
  return JSON.stringify({
    refusals,
    states,
    effects,
    full: parse({ version: 1, layers: [{ look: { palette: colors } }] }),
  });
}

test('every entry imports in plain Node, and the engine behaves as its source', async () => {
  const script = `${ENTRIES.map((entry) => `import '${entry}';`).join('\n')}
    console.log((${survey.toString()})(await import('pixi-flurry/core'), (await import('pixi-flurry/presets')).presets));`;
  writeFileSync(join(packed, 'survey.js'), script);
  expect(JSON.parse(await run('node survey.js', packed))).toEqual(
    JSON.parse(survey({ parseEffect, Simulation }, presets)),
  );
});

test.each([
  ['brings the presets', 'export * from "./presets.js";', /pulls in src\/presets/],
  ['brings a library', 'export * from "fflate";', /pulls in .*fflate/],
  ['is too large', `export const ballast = "${randomBytes(70_000).toString('base64')}";`, /over its budget/],
])('the size check fails for a package that %s', async (_, addition, fault) => {
  cpSync(dist, `${dist}-heavy`, { recursive: true });
  appendFileSync(`${dist}-heavy/index.js`, `\n${addition}`);
  await expect(run(`node scripts/check-size.mjs "${dist}-heavy"`)).rejects.toThrow(fault);
});
