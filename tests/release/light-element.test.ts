// What a page that shows one effect downloads, through a bundler and through the module script.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { presets } from '../../src/presets/index.ts';
import { useBrowser } from '../browser/support/browser.ts';
import { addProbes, useBundler, useHost } from '../browser/support/embed.ts';

const { newContext } = useBrowser();
const host = useHost();
const bundle = useBundler();
const BUDGET = 90_000;
const SCRIPTS = { bundler: '/app/tag.js', 'module script': '/light/flurry-element.js' };

beforeAll(async () => {
  const app = await bundle({ 'tag.js': "import 'pixi-flurry/element';" });
  host.folders = { '/app/': app, '/light/': join(app, '../node_modules/pixi-flurry/dist/light') };
});

function gzippedSize(path) {
  const [prefix, folder] = Object.entries(host.folders).find(([start]) => path.startsWith(start)) ?? [];
  return gzipSync(host.files[path] ?? readFileSync(join(folder, path.slice(prefix.length))), { level: 9 }).length;
}

/** The gzipped bytes of every request, from the page itself until the effect has been drawn. */
async function downloadOf(script, markup, afterLoad = async () => {}) {
  const context = await newContext({ viewport: { width: 240, height: 180 } });
  host.files['/index.html'] = `<!doctype html><script type="module" src="${script}"></script>${markup}`;
  host.requests.length = 0;
  await context.addInitScript(addProbes);
  const page = await context.newPage();
  await page.goto(host.origin);
  await page.waitForFunction(() => log.length > 0);
  await afterLoad(page);
  // Some presets show nothing until they are fired. More bursts could take one to the count at which SIMD loads.
  await page.evaluate(() => fx.simulation.roughCount === 0 && fx.burst());
  await page.waitForFunction(() => (fx.simulation.finished ? fx.burst() : ink(fx).count > 0));
  expect(await page.evaluate(() => log.filter((event) => event !== 'finish'))).toEqual(['load']);
  await context.close();
  return host.requests.filter((path) => path !== '/favicon.ico').reduce((sum, path) => sum + gzippedSize(path), 0);
}

/** They have links, ribbons or contacts, or reach 10,000 particles and so load SIMD. */
const HEAVIER = `ball blizzard cascade chrysanthemums comet constellation dissolve galaxy lightning
magic-ribbons marble-run slash swarm`.split(/\s/);

describe.each(Object.entries(SCRIPTS))('through a %s', (way, script) => {
  const ids =
    way === 'bundler'
      ? ['fire', 'confetti', 'blizzard', 'cascade', 'constellation', 'marble-run', 'magic-ribbons']
      : Object.keys(presets);

  test('every preset draws, and one without links, ribbons, contacts or SIMD is within the budget', async () => {
    const sizes = {};
    for (const id of ids)
      sizes[id] = await downloadOf(script, `<flurry-effect id="fx" preset="${id}"></flurry-effect>`);
    const inOrder = Object.entries(sizes).toSorted((one, other) => one[1] - other[1]);
    console.log(`${way}, kB gzipped: ${inOrder.map(([id, size]) => `${id} ${(size / 1000).toFixed(1)}`).join(', ')}`);
    expect(inOrder.filter(([id, size]) => !HEAVIER.includes(id) && size > BUDGET)).toEqual([]);
  });

  test('so is an effect in a file of its own', async () => {
    host.files['/fire.json'] = JSON.stringify(presets.fire);
    expect(await downloadOf(script, '<flurry-effect id="fx" src="fire.json"></flurry-effect>')).toBeLessThan(BUDGET);
  });

  test('a particles.js config in plain JSON spares the importers of other files', async () => {
    const config = JSON.stringify({ particles: { number: { value: 400 }, line_linked: { enable: true } } });
    Object.assign(host.files, { '/sky.json': config, '/sky.js': `export default ${config}` });
    const plain = await downloadOf(script, '<flurry-effect id="fx" src="sky.json"></flurry-effect>');
    const source = await downloadOf(script, '<flurry-effect id="fx" src="sky.js"></flurry-effect>');
    console.log(`${way}, kB gzipped: a config as JSON ${plain / 1000}, as source code ${source / 1000}`);
    expect(plain).toBeLessThan(source - 60_000);
  });
});

test('code that a change calls for is fetched, even while the element is paused', async () => {
  await downloadOf(
    SCRIPTS['module script'],
    '<flurry-effect id="fx" preset="fire" paused></flurry-effect>',
    async (page) => {
      await page.evaluate((effect) => {
        fx.simulation.setEffect(effect);
        fx.simulation.seek(1);
      }, presets['marble-run']);
      await expect.poll(() => page.evaluate(() => fx.simulation.time)).toBe(1);
    },
  );
});
