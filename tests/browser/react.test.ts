// The packed package under React: the container in `@pixi/react`, and the tag.
import { beforeAll, expect, test } from 'vitest';
import { nextFrames, useBrowser } from './support/browser.ts';
import { countInk, examples, useBundler, useHost } from './support/embed.ts';

const { newContext } = useBrowser();
const host = useHost();
const bundle = useBundler();

/** `show` renders on the stage, and `showPage` in the page. StrictMode is inside, since each root has its own. */
const PAGE = `import { createRoot as createStage, extend } from '@pixi/react';
import { Container, Ticker } from 'pixi.js';
import { EffectContainer } from 'pixi-flurry';
import 'pixi-flurry/element/react';
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Particles } from './particles.tsx';

extend({ Container });
const add = (tag) => document.body.appendChild(document.createElement(tag));
const [stage, root] = [createStage(add('canvas')), createRoot(add('div'))];
function Committed({ done }) {
  useEffect(() => void setTimeout(done, 0, window.effectRuns++));
}
const strict = (tree, done) => createElement(StrictMode, null, tree, createElement(Committed, { done }));
const show = (tree) => new Promise((done) => stage.render(strict(tree, done), {}));
const showPage = (tree) => new Promise((done) => root.render(strict(tree, done)));
stage.render(null, { width: 200, height: 100 }).then((app) => {
  Object.assign(window, { app, show, showPage, h: createElement, EffectContainer, Particles, Ticker, effectRuns: 0 });
});`;

beforeAll(async () => {
  host.folders = { '/': await bundle({ 'page.js': PAGE, 'particles.tsx': examples('tsx')[0] }) };
});

async function open() {
  const page = await (await newContext({ viewport: { width: 240, height: 140 } })).newPage();
  await page.goto(`${host.origin}/page.html`);
  await page.waitForFunction(() => window.app);
  await page.evaluate(() => {
    window.dot = (size, layer) => ({
      version: 1,
      size: [200, 100],
      layers: [{ emit: { position: [50, 50], burst: 1 }, look: { size, color: 'red' }, ...layer }],
    });
  });
  return page;
}

test("the manual's component mounts in StrictMode, follows its effect, and is destroyed with a parent", async () => {
  const page = await open();
  const render = (size) =>
    page.evaluate((side) => show(h('pixiContainer', null, h(Particles, { effect: dot(side), x: 30 }))), size);
  const listeners = await page.evaluate(() => Ticker.shared.count);
  await render(20);
  expect(await page.evaluate(() => effectRuns), 'StrictMode ran each effect twice').toBe(2);
  await expect.poll(() => countInk(page)).toBe(400);
  const time = await page.evaluate(() => (window.view = app.stage.children[0].children[0]).simulation.time);

  await render(40);
  await expect.poll(() => countInk(page)).toBe(1600);
  expect(await page.evaluate(() => [view.destroyed, view.x, view.effect.layers[0].look.size])).toEqual([
    false,
    30,
    [40, 40],
  ]);
  expect(await page.evaluate(() => view.simulation.time)).toBeGreaterThan(time);

  await page.evaluate(() => show(null));
  await nextFrames(page);
  expect(await page.evaluate(() => [view.destroyed, Ticker.shared.count])).toEqual([true, listeners]);
});

test('props act as the options do, and may be changed and removed', async () => {
  const seen = await (await open()).evaluate(async () => {
    const effect = dot(9, { emit: { burst: 5, rate: 20, prewarm: 0.5 }, speed: 50 });
    const options = { seed: 7, autoUpdate: false, width: 300, height: 150 };
    const state = (view) => [view.simulation.width, view.simulation.height, view.scale.x, view.alpha, view.label];
    const places = (view) => {
      view.update(0.2);
      const [{ x, count }] = view.simulation.layers;
      return Array.from(x.subarray(0, count));
    };
    const listeners = Ticker.shared.count;
    const direct = new EffectContainer({ effect, ...options, alpha: 0.5, label: 'mine' });
    await show(h('pixiEffectContainer', { effect, ...options, alpha: 0.5, label: 'mine' }));
    const [view] = app.stage.children;
    const states = [state(direct), state(view)];
    const all = [new EffectContainer(effect, options), direct, view].map(places);
    await show(h('pixiEffectContainer', { effect, seed: 7, autoUpdate: false, height: 400, label: 'mine' }));
    states.push(state(view));
    await show(null);
    view.effect = dot(1);
    return { states, all, end: [view.destroyed, Ticker.shared.count - listeners, view.effect.layers[0].look.size] };
  });
  const mounted = [300, 150, 1, 0.5, 'mine'];
  expect(seen.states).toEqual([mounted, mounted, [200, 400, 1, 1, 'mine']]);
  expect(seen.all[0].length).toBeGreaterThan(5);
  expect(seen.all.slice(1)).toEqual([seen.all[0], seen.all[0]]);
  expect(seen.end).toEqual([true, 0, [9, 9]]);
});

test('a missing effect is refused in either form', async () => {
  const names = await (await open()).evaluate(() =>
    [undefined, { effect: undefined }].map((source) => {
      try {
        return new EffectContainer(source).label;
      } catch (error) {
        return error.name;
      }
    }),
  );
  expect(names).toEqual(['EffectError', 'EffectError']);
});

test('the tag takes a document, and calls the handlers that its JSX types declare', async () => {
  const page = await open();
  await page.evaluate(() => {
    window.heard = [];
    const hear = (event) => {
      event.preventDefault();
      heard.push(event.type);
    };
    window.tag = (effect) => h('flurry-effect', { effect, width: 40, onload: hear, onfinish: hear, onerror: hear });
    return showPage(tag(dot(9, { life: 0.05 })));
  });
  await expect.poll(() => page.evaluate(() => heard)).toEqual(['load', 'finish']);
  await page.evaluate(() => showPage(tag(dot(-1))));
  await expect.poll(() => page.evaluate(() => heard)).toEqual(['load', 'finish', 'error']);
});
