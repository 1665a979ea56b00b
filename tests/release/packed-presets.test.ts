// It compiles every preset's shaders for the GPU back end twice, which takes long in software.
import { expect, test } from 'vitest';
import { useBrowser } from '../browser/support/browser.ts';
import { useBundler, useHost } from '../browser/support/embed.ts';

const { newContext, openHarness } = useBrowser();
const host = useHost();
const bundle = useBundler();

const GAME = `
import { Application } from 'pixi.js';
import { EffectContainer } from 'pixi-flurry';
import { presets } from 'pixi-flurry/presets';
async function start() {
  const app = new Application();
  await app.init({ width: 200, height: 200, autoStart: false, antialias: false });
  return app;
}
Object.assign(window, { EffectContainer, presets, start });`;

/** Runs in the harness, which has the source, and in the game, which has the package. */
async function drawPresets(names) {
  const Effect = window.EffectContainer ?? Flurry.EffectContainer;
  const target = window.renderer ?? (await start()).renderer;
  const pictures = {};
  for (const name of names) {
    const view = new Effect(presets[name], { backend: 'gpu', autoUpdate: false });
    await view.ready;
    view.scale.set(0.25);
    target.render(view);
    view.update(0.25);
    target.render(view);
    pictures[name] = [view.backends, target.canvas.toDataURL()];
    view.destroy();
  }
  return pictures;
}

test('the package draws every preset exactly as the source does', { timeout: 600_000 }, async () => {
  host.folders = { '/': await bundle({ 'game.js': GAME }) };
  const harness = await openHarness();
  const names = await harness.evaluate(() => Object.keys(presets));
  const game = await (await newContext()).newPage();
  await game.goto(`${host.origin}/game.html`);
  const [pictures, expected] = await Promise.all([game, harness].map((page) => page.evaluate(drawPresets, names)));
  expect(new Set(Object.values(pictures).map(([, picture]) => picture)).size).toBe(names.length);
  expect(pictures).toEqual(expected);
});
