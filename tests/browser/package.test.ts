// The package as users get it: packed, or from git, in a fresh Vite and TypeScript project outside the checkout.
import { exec } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { parseEffect, Simulation } from '../../src/core.ts';
import { presets } from '../../src/presets/index.ts';
import { useBrowser } from './support/browser.ts';
import { addProbes, countInk, useHost } from './support/embed.ts';

const { newContext } = useBrowser();
const host = useHost();
const scratch = mkdtempSync(join(tmpdir(), 'flurry-package-'));
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
const packed = join(scratch, 'packed');
const INSTALL_TIME = 600_000;

/** Without the variables that `npm test` and Vitest set, as in a user's own shell. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|NODE_ENV|VITEST|GIT_)/.test(name),
  ),
);

async function run(command, cwd = '.') {
  const { stdout } = await promisify(exec)(command, { cwd, env, maxBuffer: 1e8 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

const MAIN = `import { Application } from 'pixi.js';
import { type Effect, EffectContainer, parseEffect } from 'pixi-flurry';
import { Simulation } from 'pixi-flurry/core';
import 'pixi-flurry/element';
import type { importEffect } from 'pixi-flurry/formats';
import { presets } from 'pixi-flurry/presets';

export type Imported = Awaited<ReturnType<typeof importEffect>>['warnings'];
const look = { texture: 'circle', size: 60, color: 'crimson' };
const effect: Effect = parseEffect({ version: 1, layers: [{ emit: { position: [50, 50], count: 1 }, look }] });
// @ts-expect-error The types are real.
new Simulation(effect).seek('1');

const element = document.createElement('flurry-effect');
element.effect = presets.fire;
element.width = '160';
element.addEventListener('load', () => element.pause());
const app = new Application();
void app.init({ width: 100, height: 100 }).then(() => {
  document.body.append(app.canvas, element);
  app.stage.addChild(new EffectContainer(effect));
});`;

async function createProject(folder, source) {
  const { vite, typescript, 'pixi.js': pixi } = manifest.devDependencies;
  const dependencies = { 'pixi-flurry': source, 'pixi.js': pixi, typescript, vite };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'esnext',
    moduleResolution: 'bundler',
  };
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script type="module" src="./main.ts"></script>');
  writeFileSync(join(folder, 'main.ts'), MAIN);
  await run('npm install --prefer-offline --no-audit --no-fund', folder);
}

async function expectToDraw(folder) {
  await run('npx tsc && npx vite build', folder);
  host.folders = { '/': join(folder, 'dist') };
  const page = await (await newContext({ viewport: { width: 300, height: 110 } })).newPage();
  await page.addInitScript(addProbes);
  await page.goto(host.origin);
  await expect.poll(() => countInk(page)).toBeGreaterThan(2000);
  await page.setViewportSize({ width: 300, height: 260 });
  await page.waitForFunction(() => ink(document.querySelector('flurry-effect')).count > 500);
}

beforeAll(async () => {
  await run(`npm pack --pack-destination "${scratch}"`);
  await createProject(packed, pathToFileURL(tarball).href);
}, INSTALL_TIME);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the packed file draws in a fresh project', () => expectToDraw(packed));

test(
  'an install from git builds, and draws in a fresh project',
  async () => {
    const repository = join(scratch, 'repository');
    // The files as they are now, committed or not.
    const files = (await run('git ls-files -z --cached --others --exclude-standard')).split('\0');
    for (const file of files.filter((name) => name !== 'node_modules' && existsSync(name)))
      cpSync(file, join(repository, file));
    const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
    await run(`${git} init -q && ${git} add -A && ${git} commit -qm test`, repository);
    await createProject(join(scratch, 'cloned'), `git+${pathToFileURL(repository).href}`);
    await expectToDraw(join(scratch, 'cloned'));
  },
  INSTALL_TIME,
);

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

test('every entry imports in plain Node, and the slimmed engine behaves as its source', async () => {
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.json'));
  const script = `${entries.map((entry) => `import 'pixi-flurry${entry.slice(1)}';`).join('\n')}
    console.log((${survey.toString()})(await import('pixi-flurry/core'), (await import('pixi-flurry/presets')).presets));`;
  writeFileSync(join(packed, 'survey.js'), script);
  expect(JSON.parse(await run('node survey.js', packed))).toEqual(
    JSON.parse(survey({ parseEffect, Simulation }, presets)),
  );
});

test('the size check fails for a package that brings the presets', async () => {
  const dist = join(packed, 'node_modules/pixi-flurry/dist');
  expect(readdirSync(dist)).toEqual(expect.arrayContaining(['flurry-element.js', 'flurry-formats.js']));
  cpSync(dist, `${dist}-heavy`, { recursive: true });
  appendFileSync(`${dist}-heavy/index.js`, 'export * from "./presets.js";');
  await expect(run(`node scripts/check-size.mjs "${dist}-heavy"`)).rejects.toThrow(
    /over its budget[^]*pulls in src\/presets/,
  );
});
