// `flurry-pixi.js` holds the parts that the package loads on demand. Each must work with Pixi's own script.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../browser/support/browser.ts';
import { countInk, siteFile, useHost } from '../browser/support/embed.ts';

const { newContext } = useBrowser();
const host = useHost();

test.each([
  ['pixi.js-oldest', 'webgl', 'gpu'],
  ['pixi.js', 'webgl', 'gpu'],
  ['pixi.js', 'canvas', 'cpu'],
])('with %s on %s, it loads an effect by Assets and runs it on the %s', async (pixi, preference, backend) => {
  const layer = { emit: { position: [50, 50], count: 1 }, look: { size: 20, color: 'red' } };
  host.files = {
    '/index.html': '<!doctype html><body><script src="pixi.js"></script><script src="flurry-pixi.js"></script>',
    '/pixi.js': readFileSync(`node_modules/${pixi}/dist/pixi.min.js`),
    '/flurry-pixi.js': await siteFile('flurry-pixi.js'),
    '/dot.flurry.json': JSON.stringify({ version: 1, layers: [layer] }),
  };
  const page = await (await newContext({ viewport: { width: 140, height: 140 } })).newPage();
  await page.goto(host.origin);
  await page.evaluate(
    async (options) => {
      const app = new PIXI.Application();
      await app.init({ width: 100, height: 100, preference: options.preference });
      document.body.append(app.canvas);
      const effect = await PIXI.Assets.load('dot.flurry.json');
      window.view = app.stage.addChild(new Flurry.EffectContainer(effect, { backend: options.backend }));
    },
    { preference, backend },
  );
  await expect.poll(() => page.evaluate(() => view.backends[0].backend)).toBe(backend);
  await expect.poll(() => countInk(page)).toBe(400);
  expect(await page.evaluate(() => view instanceof PIXI.Container)).toBe(true);
});
