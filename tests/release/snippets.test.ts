// Every code block of the README and the manual, against the packed package in a fresh project.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { build } from 'vite';
import { beforeAll, expect, inject, test } from 'vitest';
import manifest from '../../package.json';
import { dataFor, isEffect, listPages, snippetsOf } from '../../scripts/manual/pages.mjs';
import { nextFrames, useBrowser } from '../browser/support/browser.ts';
import { spritesheet, useHost } from '../browser/support/embed.ts';
import { pack, run } from '../browser/support/pack.ts';
import { createProject, INSTALL_TIME } from '../browser/support/project.ts';
import { solidPng } from '../browser/support/studio.ts';
import { expectParticles, findSimulations } from './support/running.ts';

const { newContext } = useBrowser();
const host = useHost();
const project = join(mkdtempSync(join(inject('scratch'), 'snippets-')), 'project');
const dist = join(project, 'node_modules/pixi-flurry/dist');
const write = (name, text) => writeFileSync(join(project, name), text);

const snippets = listPages().flatMap(snippetsOf);
/** tests/release/extending.test.ts follows these, which change Flurry's own source. */
const isAboutSource = ({ page }) => page === 'docs/architecture.md';
const inLanguage = (...languages) =>
  snippets.filter((snippet) => languages.includes(snippet.language) && !isAboutSource(snippet));
const modules = inLanguage('js', 'ts', 'tsx');
/** A block that runs on the site, or is saved as a file, must stand alone. Any other is a fragment. */
const isWhole = ({ isLive, file }) => isLive || file !== undefined;

const DOT = JSON.stringify({ version: 1, layers: [{ emit: { position: [200, 150], rate: 9 }, life: 1, speed: 90 }] });
const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}`);

/** The files that the manual's code takes its reader to have. */
function readersFiles() {
  const sheet = spritesheet();
  const exported = JSON.parse(sheet['/sprites.json']);
  return {
    ...sheet,
    '/fire.json': JSON.stringify({ ...exported, animations: { fire: exported.animations.coin } }),
    '/hit.flurry.json': DOT,
    '/emitter.json': fixture('editor.json'),
    '/particles.json': JSON.stringify({ particles: { number: { value: 40 }, line_linked: { enable: true } } }),
    '/fire.plist': fixture('ember.plist'),
    '/fire.png': solidPng(8, 8),
    '/pixi.min.js': readFileSync('node_modules/pixi.js/dist/pixi.min.js'),
  };
}

const filesIn = (folder, at = '') =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).flatMap(({ name }, index, entries) =>
      entries[index].isFile()
        ? [[`${at}/${name}`, readFileSync(join(folder, name))]]
        : Object.entries(filesIn(join(folder, name), `${at}/${name}`)),
    ),
  );

/** A page's entry: it runs the block, and draws any React component for the DOM that the block exports. */
function entryOf(snippet) {
  const { id, language, code } = snippet;
  const draws = language === 'tsx' && !code.includes('@pixi/react');
  return `${isWhole(snippet) ? '' : "Object.assign(globalThis, { ...(await import('./given.ts')) });"}
    const made = await import('./blocks/${id}.${language}').catch((error) => void (window.thrown = String(error)));
    ${draws ? "const [{ createElement }, { createRoot }] = await Promise.all([import('react'), import('react-dom/client')]);" : ''}
    ${draws ? 'for (const part of Object.values(made)) createRoot(root).render(createElement(part));' : ''}
    window.hasRun = true;`;
}

let served;
beforeAll(async () => {
  await createProject(project, pathToFileURL(await pack()).href);
  const wanted = ['react', 'react-dom', '@pixi/react', '@types/react'].map(
    (name) => `"${name}@${manifest.devDependencies[name]}"`,
  );
  await run(`npm install --prefer-offline --no-audit --no-fund ${wanted.join(' ')} @types/react-dom@19`, project);
  mkdirSync(join(project, 'blocks'));
  copyFileSync('tests/release/support/given.ts', join(project, 'given.ts'));
  for (const snippet of modules) {
    write(`blocks/${snippet.id}.${snippet.language}`, `${snippet.code}\nexport {};`);
    write(`${snippet.id}.js`, entryOf(snippet));
  }
  const input = modules.map(({ id }) => join(project, `${id}.js`));
  const rolldownOptions = { input, output: { entryFileNames: '[name].js' } };
  await build({ configFile: false, root: project, logLevel: 'error', build: { assetsDir: 'parts', rolldownOptions } });
  served = { ...filesIn(dist), ...filesIn(join(project, 'dist')), ...readersFiles() };
}, INSTALL_TIME);

test('every block is in a language that is checked here, or is plain text', () => {
  const known = ['js', 'ts', 'tsx', 'html', 'json', 'sh', 'text', ''];
  expect(snippets.filter((snippet) => !known.includes(snippet.language) && !isAboutSource(snippet))).toEqual([]);
  expect(modules.length).toBeGreaterThan(20);
});

const GLOBALS = `import * as given from './given.ts';
declare global {
  ${Array.from(readFileSync('tests/release/support/given.ts', 'utf8').matchAll(/export const (\w+)/g), ([, name]) => `const ${name}: typeof given.${name};`).join('\n')}
  const PIXI: typeof import('pixi.js');
  const Flurry: typeof import('pixi-flurry') & typeof import('pixi-flurry/presets');
}
import 'pixi-flurry/element';`;

test('the modules, and the scripts of the pages, have no type errors', async () => {
  for (const { id, code } of inLanguage('html')) {
    const scripts = Array.from(code.matchAll(/<script(?: type="module")?>([^]*?)<\/script>/g), ([, script]) => script);
    write(`blocks/${id}.js`, `${scripts.join('\n')}\nexport {};`);
  }
  write('globals.ts', GLOBALS);
  write('blocks/wrong.js', 'view.play({ angel: 45 });\nexport {};');
  const errors = [];
  // JavaScript has no way to say that a thing is not null, or what a parameter is.
  for (const [include, strict] of [
    [['blocks/*.js'], false],
    [['blocks/*.ts', 'blocks/*.tsx'], true],
  ]) {
    const compilerOptions = { strict, checkJs: true, jsx: 'react-jsx', allowImportingTsExtensions: true };
    write(
      'blocks.json',
      JSON.stringify({ extends: './tsconfig.json', compilerOptions, include: [...include, 'globals.ts'] }),
    );
    const said = await run('npx tsc -p blocks.json --pretty false', project).catch(({ message }) => message);
    errors.push(...said.split('\n').filter((line) => line.includes('error TS')));
  }
  expect(errors).toEqual([expect.stringMatching(/^blocks.wrong.js.*'angel'/)]);
});

async function open(snippet, html) {
  const data = Object.entries(dataFor(snippet)).map(([name, text]) => [`/${name}`, text]);
  host.files = {
    ...served,
    ...Object.fromEntries(data),
    '/block.html': `<!doctype html><meta charset="utf-8">${html}`,
  };
  // For `embed.html`, and the pictures in `public`.
  host.folders = { '/': inject('origin') };
  const page = await (await newContext({ viewport: { width: 500, height: 380 } })).newPage();
  await page.addInitScript(findSimulations);
  await page.goto(`${host.origin}/block.html`);
  return page;
}

const DARK = '<body style="background: black; height: 100vh; margin: 0">';

test.each(modules)('the module at $page:$line runs', async (snippet) => {
  const shown = snippets.findLast(
    (other) => other.page === snippet.page && other.line < snippet.line && isEffect(other),
  );
  const effect = `<script id="effect" type="application/json">${shown?.code ?? DOT}</script>`;
  const page = await open(
    snippet,
    `${DARK}<div id="root"></div>${effect}<script type="module" src="${snippet.id}.js"></script>`,
  );
  await page.waitForFunction(() => window.hasRun);
  // What the compiler refuses, the parser must refuse too.
  const refusal = snippet.code.includes('@ts-expect-error') ? 'EffectError' : undefined;
  const thrown = await page.evaluate(() => window.thrown);
  expect(thrown?.split(':')[0], thrown).toBe(refusal);
  await page.mouse.move(100, 100);
  await page.mouse.click(120, 110);
  await page.waitForLoadState('networkidle');
  await nextFrames(page, 5);
  if (isWhole(snippet)) await expectParticles(page);
});

/** tests/release/guides.test.ts runs the pages that the reader saves, some of which need a bundler. */
const pages = inLanguage('html').filter(({ page, file }) => !file || !/^(README|docs.guides)/.test(page));

test.each(pages)('the page at $page:$line shows particles', async (snippet) => {
  const script = /<script src|<script type="module"|<iframe/.test(snippet.code)
    ? ''
    : '<script src="flurry-element.js"></script>';
  const page = await open(snippet, DARK + script + snippet.code);
  const frame = page.frames().at(-1);
  await frame.waitForFunction(() => simulations().length > 0);
  await page.mouse.click(120, 110);
  await expectParticles(frame);
});

test.each(inLanguage('json').filter(isEffect))('the effect at $page:$line is valid, and is seen', async (snippet) => {
  const isValid = new Ajv({ strictTuples: false }).compile(JSON.parse(served['/effect.schema.json']));
  expect(isValid(JSON.parse(snippet.code)) || isValid.errors).toBe(true);
  const tag = `<flurry-effect loop><script type="application/json">${snippet.code}</script></flurry-effect>`;
  await expectParticles(await open(snippet, `${DARK}<script src="flurry-element.js"></script>${tag}`));
});

test.each(inLanguage('json').filter((snippet) => !isEffect(snippet)))(
  'the file at $page:$line is one that Flurry reads',
  async ({ code }) => {
    write('block.json', code);
    await expect(run('npx flurry check block.json', project)).resolves.not.toMatch(/error/i);
  },
);

const commandsOf = ({ code }) =>
  code
    .trim()
    .split('\n')
    .map((line) => line.replace(/\s+#.*/, ''));
const isInGuide = ({ page }) => page.startsWith('docs/guides/');
/** tests/release/guides.test.ts runs these. */
const guideCommands = inLanguage('sh').filter(isInGuide).flatMap(commandsOf);

test.each(inLanguage('sh').filter((snippet) => !isInGuide(snippet)))(
  'the commands at $page:$line work',
  async (snippet) => {
    for (const [name, content] of Object.entries(readersFiles())) write(name, content);
    cpSync('tests/fixtures/formats', join(project, 'fx'), { recursive: true });
    for (const command of commandsOf(snippet).filter((line) => !guideCommands.includes(line))) {
      // The checkout's own scripts are what is running this test.
      const script = /^npm (?:run )?([\w:]+)/.exec(command)?.[1];
      expect(command.startsWith('npx flurry ') || Object.hasOwn(manifest.scripts, script), command).toBe(true);
      if (!script) await run(command, project);
    }
  },
);
