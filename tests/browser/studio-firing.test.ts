// The origin's handle, and firing the effect by clicking the stage.
import { expect, test } from 'vitest';
import { countDifferences, nextFrames, useBrowser } from './support/browser.ts';
import { button, countColor, drag, effectIn, linkTo, PLAIN, STILL, settledPixels, type } from './support/studio.ts';

const { openSite } = useBrowser();

/** Squares that stand 40 px to the right of the origin. */
const squares = (emit, rest) => ({
  ...PLAIN,
  origin: [200, 150],
  layers: [{ emit: { position: [240, 150], ...emit }, life: 500, look: { texture: 'square', size: 20 }, ...rest }],
});
const fired = (page) =>
  page.evaluate(() => {
    const { count = 0, x, y } = window.flurry.scene.shots.root.children[0]?.simulation.layers[0] ?? {};
    return Array.from({ length: count }, (_, at) => [x[at], y[at]]);
  });
/** Lets time pass for the shots, and counts their particles before any frame can come between. */
const countAfter = (page, seconds) =>
  page.evaluate((total) => {
    const { shots } = window.flurry.scene;
    for (let time = 0; time < total; time += 0.1) shots.advance(0.1);
    return shots.counts[0];
  }, seconds);

/** A point of the world, on the page. */
async function onPage(page, x, y) {
  await nextFrames(page);
  const corner = await page.locator('.viewport').boundingBox();
  const at = await page.evaluate((point) => ({ ...window.flurry.scene.shots.root.toGlobal(point) }), { x, y });
  return [corner.x + at.x, corner.y + at.y];
}

test('the origin moves by drag and by key, undoes, and leaves the run alone', async () => {
  const page = await openSite(linkTo({ ...PLAIN, origin: [200, 150] }), STILL);
  const before = await settledPixels(page);
  await page.evaluate(() => {
    window.run = window.flurry.scene.player.root.children[0];
  });
  const [[left], [right]] = [await onPage(page, 0, 0), await onPage(page, 50, 0)];
  await drag(page, button(page, 'Origin'), right - left, 0);
  await button(page, 'Origin').press('Shift+ArrowDown');
  const { origin, layers } = await effectIn(page);
  expect([origin, layers[0].emit.position]).toEqual([
    [250, 170],
    [200, 150],
  ]);
  expect(countDifferences(await settledPixels(page), before)).toBe(0);
  expect(await page.evaluate(() => window.flurry.scene.player.root.children[0] === window.run)).toBe(true);
  await type(page, 'Time', 1.5);
  const later = await settledPixels(page);
  await button(page, 'Origin').focus();
  for (const undone of [250, 200]) {
    await page.keyboard.press('Control+z');
    expect((await effectIn(page)).origin).toEqual([undone, 150]);
  }
  await button(page, 'Restart').click();
  await settledPixels(page);
  await type(page, 'Time', 1.5);
  expect(countDifferences(await settledPixels(page), later)).toBe(0);
});

test('a click fires with the options, over a paused stage, and scrubbing takes it away', async () => {
  const page = await openSite(linkTo(squares({ burst: 1 }), 'time=1&'), STILL);
  const [before, effect] = [await settledPixels(page), await effectIn(page)];
  await button(page, 'Fire').click();
  for (const [name, value] of Object.entries({ angle: 90, scale: 2, intensity: 3, tint: 'red' }))
    await type(page, `Firing ${name} value`, value);
  await page.mouse.click(...(await onPage(page, 60, 160)));
  await expect.poll(() => fired(page)).toEqual(Array(3).fill([expect.closeTo(60, -0.5), expect.closeTo(240, -0.5)]));
  await expect.poll(async () => countColor(await settledPixels(page), [255, 0, 0])).toBeGreaterThan(500);
  expect(await effectIn(page)).toEqual(effect);
  const state = () => [window.flurry.scene.store.canUndo, window.flurry.scene.player.time];
  expect(await page.evaluate(state)).toEqual([false, 1]);

  await button(page, 'Step forward').click();
  await button(page, 'Step back').click();
  expect(countDifferences(await settledPixels(page), before)).toBe(0);
  await drag(page, page.locator('.surface'), 30, 0, 0.1);
  expect(await fired(page)).toEqual([]);
});

test('a tap fires, and what never ends is stopped and then removed', async () => {
  const phone = { ...STILL, viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
  const page = await openSite(linkTo(squares({ rate: 10 }, { life: 'forever' })), phone);
  await settledPixels(page);
  // Time then passes for the shots only where the test says so.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await page.touchscreen.tap(...(await onPage(page, 60, 200)));
  await page.waitForFunction(() => !window.flurry.scene.shots.isEmpty);
  expect(await countAfter(page, 4)).toBeCloseTo(20, -0.8);
  expect(await countAfter(page, 2)).toBe(0);
});

test('a heavy shot waits to be allowed, and an origin that was never set is offered a place', async () => {
  const effect = { ...squares({ burst: 10_000 }, { visible: false, look: { size: 1 } }), origin: [0, 0] };
  const page = await openSite(linkTo(effect), STILL);
  await button(page, 'Fire').click();
  await type(page, 'Firing intensity value', 50);
  await page.locator('.surface').press('Enter');
  expect(await page.locator('.notice').textContent()).toMatch(/not fired.*510,000 particles/);
  expect(await fired(page)).toEqual([]);
  await button(page, 'Fire anyway').click();
  expect(await countAfter(page, 0.1)).toBe(500_000);
  await button(page, 'Restart').click();
  await button(page, 'Move it to the emitter').click();
  expect((await effectIn(page)).origin).toEqual([240, 150]);
});

test('an effect that emits by distance travels, and is removed once it has grown heavy', async () => {
  const layer = { emit: { perDistance: 1000, position: [200, 150] }, life: 500, visible: false };
  const layers = ['a', 'b', 'c'].map((name) => ({ ...layer, name, look: { size: 0.1 } }));
  const page = await openSite(linkTo({ ...PLAIN, size: [800, 600], origin: [200, 150], layers }), STILL);
  await page.locator('.surface').press('Enter');
  await countAfter(page, 2);
  await expect.poll(() => page.locator('.notice').allTextContents()).toEqual([expect.stringMatching(/was removed/)]);
  expect(await fired(page)).toEqual([]);
});
