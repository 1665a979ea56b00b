// The studio's snippets and the manual's examples, run as they are given, with the site on a sub-path.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, inject, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { pixiSnippet } from '../../src/studio/embed/snippets.ts';
import { useBrowser } from './support/browser.ts';
import { countInk, examples, spritesheet, useBundler, useHost } from './support/embed.ts';
import { button, labelled, linkTo, STILL, solidPng } from './support/studio.ts';

const { newContext } = useBrowser();
const site = useHost();
const blog = useHost();
const bundle = useBundler();
const FOLDER = '/some/where/';
const SMALL = { viewport: { width: 420, height: 320 } };

beforeAll(() => {
  site.folders = { [FOLDER]: inject('origin') };
});

const NASTY = '</script></title><!--<script>window.ran=1</script>"\'`${ran=1}{ran=1}&amp;\\ é\u2028';
const EFFECT = {
  version: 1,
  name: NASTY,
  size: [200, 150],
  images: { [NASTY]: `data:image/png;base64,${solidPng(4, 4).toString('base64')}` },
  inputs: { [NASTY]: { value: 0.25 } },
  layers: [{ name: NASTY, emit: { position: [100, 75], count: 1 }, look: { texture: NASTY, size: 60 } }],
};

async function visit(address, options = SMALL) {
  const page = await (await newContext(options)).newPage();
  await page.goto(address);
  return page;
}

async function expectInk(page, least = 1000) {
  await expect.poll(() => countInk(page), { message: page.url() }).toBeGreaterThan(least);
}

/** In a legacy encoding, which a snippet must survive. */
const pageOf = (body) => `<!doctype html><meta charset="windows-1252"><body>${body}`;

test("each of the studio's snippets, and its file, shows the effect, whose text stays text", async () => {
  const studio = await visit(`${site.origin}${FOLDER}${linkTo(EFFECT)}`, STILL);
  await studio.waitForSelector('body[data-scene="studio"]');
  if (await button(studio, 'File').isVisible()) await button(studio, 'File').click();
  await button(studio, 'Embed').click();
  const code = {};
  for (const kind of ['Tag', 'Iframe', 'Pixi', 'React']) {
    await button(studio, kind).click();
    await expect.poll(() => labelled(studio, 'Code').inputValue()).not.toBe('');
    code[kind] = await labelled(studio, 'Code').inputValue();
  }
  const [download] = await Promise.all([studio.waitForEvent('download'), button(studio, 'Download HTML file').click()]);
  const file = `${await download.path()}.html`;
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8').match(/<\/script/gi)).toHaveLength(2);
  await studio.close();

  // Whoever pastes the code changes the input's value in it.
  for (const kind of ['Tag', 'Iframe', 'React']) code[kind] = code[kind].replace('0.25', '0.75');

  const mount = `import { createRoot } from 'react-dom/client';
    import Particles from './particles.jsx';
    createRoot(document.body.appendChild(document.createElement('div'))).render(<Particles />);`;
  blog.folders = { '/': await bundle({ 'game.js': code.Pixi, 'particles.jsx': code.React, 'react.jsx': mount }) };
  Object.assign(blog.files, { '/tag.html': pageOf(code.Tag), '/iframe.html': pageOf(code.Iframe) });
  const addresses = ['tag', 'iframe', 'game', 'react'].map((name) => `${blog.origin}/${name}.html`);
  let narrowFrame;
  for (const address of [...addresses, pathToFileURL(file).href]) {
    const page = await visit(address, { ...SMALL, offline: address.startsWith('file:') });
    await expectInk(page);
    if (address.includes('iframe')) {
      await page.setViewportSize({ width: 116, height: 320 });
      narrowFrame = await page.locator('iframe').boundingBox();
    }
    const frame = page.frames().at(-1);
    const [ran, name] = await frame.evaluate(() => [window.ran, document.querySelector('flurry-effect')?.effect.name]);
    expect([ran, await page.evaluate(() => window.ran), name], address).toEqual([
      undefined,
      undefined,
      address.includes('game') ? undefined : NASTY,
    ]);
    const inputs = await frame.evaluate(() => document.querySelector('flurry-effect')?.inputs);
    expect(inputs, address).toEqual(
      address.includes('game') ? undefined : { [NASTY]: address.startsWith('file:') ? 0.25 : 0.75 },
    );
    await page.close();
  }
  expect(narrowFrame).toMatchObject({ width: 100, height: 75 });
  expect(site.requests.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
});

test('the Pixi snippet of a one-shot plays it once, and again at each click', async () => {
  const layer = { emit: { position: [100, 75], burst: 1 }, life: 500, look: { size: 30, color: 'red' } };
  const effect = parseEffect({ version: 1, size: [200, 150], origin: [100, 75], layers: [layer] });
  blog.folders = { '/': await bundle({ 'shot.js': pixiSnippet({ effect, background: 'dark' }) }) };
  const page = await visit(`${blog.origin}/shot.html`);
  await expectInk(page, 300);
  const one = await countInk(page);
  await page.locator('canvas').click({ position: { x: 30, y: 30 } });
  await expect.poll(() => countInk(page)).toBe(2 * one);
});

test('the preview page holds back a heavy effect and images from elsewhere, and explains a bad address', async () => {
  const addressOf = (effect) => `${site.origin}${FOLDER}embed.html#${linkTo(effect).split('?')[1]}`;
  blog.files['/dot.png'] = (response) =>
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end(solidPng(4, 4));
  const page = await visit(addressOf({ ...EFFECT, images: { [NASTY]: `${blog.origin}/dot.png` } }));
  await page.waitForFunction(() => document.querySelector('flurry-effect').simulation);
  expect(blog.requests).not.toContain('/dot.png');
  await button(page, 'Load the images').click();
  await expectInk(page);

  const cases = [
    [
      addressOf({ version: 1, layers: [{ emit: { burst: 2e6 } }] }),
      /held back because it makes up to 2,0.*Run it anyway/,
    ],
    [
      `${addressOf({ version: 1, inputs: { n: {} }, layers: [{ bindings: [{ input: 'n', path: 'emit.burst', to: 2e6 }] }] })}&input.n=1`,
      /held back because it makes up to 2,0/,
    ],
    [addressOf(EFFECT).slice(0, -12), /cut short/],
    [`${site.origin}${FOLDER}embed.html#preset=<b>fire`, /none named "<b>fire"/],
    [`${site.origin}${FOLDER}embed.html#src=${blog.origin}/dot.png`, /Name an effect/],
  ];
  for (const [address, text] of cases) {
    await page.goto('about:blank');
    await page.goto(address);
    expect(await page.getByRole('alert').textContent()).toMatch(text);
    expect(await page.evaluate(() => document.querySelector('flurry-effect').simulation)).toBeUndefined();
  }
});

test('the opening page works from a sub-path', async () => {
  const page = await visit(`${site.origin}${FOLDER}`, { ...SMALL, reducedMotion: 'reduce' });
  await page.waitForSelector('body[data-scene]');
  expect(await page.locator('#failure').isHidden()).toBe(true);
  expect(site.requests).toContain(`${FOLDER}art/night.svg`);
  expect(site.requests.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
});

test("the manual's pages draw", async () => {
  const pages = examples('html');
  expect(pages).toHaveLength(5);
  site.files[`${FOLDER}pixi.min.js`] = readFileSync('node_modules/pixi.js/dist/pixi.min.js');
  for (const [index, body] of pages.entries()) {
    site.files[`${FOLDER}example-${index}.html`] = pageOf(body);
    const page = await visit(`${site.origin}${FOLDER}example-${index}.html`);
    if (body.includes('burst(')) {
      await page.waitForFunction(() => document.querySelector('flurry-effect').simulation);
      await page.mouse.click(200, 100);
      const element = await page.$('flurry-effect');
      await page.waitForFunction((party) => party.simulation.time > 0.3 && (party.paused = true), element);
    }
    await expectInk(page, 50);
    await page.close();
  }
});

test("the manual's modules draw", async () => {
  const modules = examples('js');
  expect(modules).toHaveLength(4);
  const start = (index) => `import { Application } from 'pixi.js';
    window.app = new Application();
    app.init({ width: 800, height: 600, resolution: 0.5 }).then(() => {
      Object.assign(document.body.appendChild(app.canvas).style, { position: 'fixed', inset: 0, zIndex: -1 });
      return import('./example${index}.js');
    });`;
  const files = modules.flatMap((code, index) => [
    [`example${index}.js`, code],
    [`start${index}.js`, start(index)],
  ]);
  const hit = {
    version: 1,
    layers: [{ emit: { burst: 1 }, life: 600, look: { texture: 'star', size: 80, color: 'red' } }],
  };
  blog.folders = { '/': await bundle(Object.fromEntries(files)) };
  Object.assign(blog.files, spritesheet(), { '/hit.flurry.json': JSON.stringify(hit) });
  for (const index of modules.keys()) {
    const page = await visit(`${blog.origin}/start${index}.html`);
    await expectInk(page, 50);
    await page.close();
  }
});
