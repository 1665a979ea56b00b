import { expect, test } from 'vitest';
import { countDifferences, nextFrames, stagePixels, useBrowser } from './support/browser.ts';

const { openSite, newContext, errors } = useBrowser();

/** Reduced motion opens the page paused at time 0, so every step is the test's own. */
const openPaused = (options = {}) =>
  openSite('', { reducedMotion: 'reduce', viewport: { width: 860, height: 560 }, ...options });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const slider = (page, name) => page.getByRole('slider', { name, exact: true }).first();
const time = (page) => page.evaluate(() => flurry.scene.simulation.time);

/** The live particles in the layers whose names end so, and the means of the first one's columns. */
const measure = (page, ending) =>
  page.evaluate((suffix) => {
    const layers = flurry.scene.simulation.layers.filter(({ name }) => name.endsWith(suffix));
    const mean = (name) =>
      layers[0][name].subarray(0, layers[0].count).reduce((sum, value) => sum + value, 0) / layers[0].count;
    return {
      count: layers.reduce((sum, { count }) => sum + count, 0),
      x: mean('x'),
      y: mean('y'),
      vy: mean('vy'),
      life: mean('life'),
    };
  }, ending);

async function dragTo(page, name, share) {
  const { x, y, width, height } = await slider(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * share, y + height / 2);
  await page.mouse.up();
}

test('it opens on the blizzard, and the transport steps, restarts and plays', async () => {
  const page = await openPaused();
  const first = await stagePixels(page);
  expect((await measure(page, 'snow')).count).toBe(30_000);
  await expect.poll(() => page.locator('#readout').innerText()).toMatch(/30,000[^]*\d[^]*\d\.\d\d[^]*\d\.\d\d/);
  expect(countDifferences(first, await stagePixels(page))).toBe(0);

  await press(page, 'Single step');
  expect(await time(page)).toBe(1 / 60);
  expect(countDifferences(first, await stagePixels(page), 8)).toBeGreaterThan(5000);
  await press(page, 'Play');
  await expect.poll(() => time(page)).toBeGreaterThan(0.2);
  await press(page, 'Pause');
  await press(page, 'Restart');
  expect(await time(page)).toBe(0);
});

test('sliders change the particles in flight, by mouse, by key and by typing', async () => {
  const page = await openPaused();
  await press(page, 'Single step');
  const [before, picture] = [await measure(page, 'snow'), await stagePixels(page)];

  await dragTo(page, 'Gravity', -0.1);
  await press(page, 'Single step');
  const lifted = await measure(page, 'snow');
  expect(lifted.vy).toBeLessThan(before.vy - 0.05);
  await slider(page, 'Friction').press('End');
  await press(page, 'Single step');
  expect((await measure(page, 'snow')).vy).toBeLessThan(lifted.vy * 0.6);
  await slider(page, 'Lifetime').press('PageDown');
  expect((await measure(page, 'snow')).life / before.life).toBeCloseTo(0.53, 1);

  await slider(page, 'Count').press('Home');
  expect((await measure(page, 'snow')).count).toBe(1);
  await expect.poll(() => page.locator('#readout-count, #readout-noun').allTextContents()).toEqual(['flake', '1']);
  expect(countDifferences(picture, await stagePixels(page), 8)).toBeGreaterThan(20_000);
  await slider(page, 'Count').press('ArrowRight');
  expect((await measure(page, 'snow')).count).toBe(2);
  // Half way along a log scale from 1 to 1,000,000.
  await dragTo(page, 'Count', 0.5);
  expect(Math.log10((await measure(page, 'snow')).count)).toBeCloseTo(3, 0.7);

  const field = page.getByRole('textbox', { name: 'Count value' });
  await field.fill('lots');
  await field.press('Enter');
  expect(await field.evaluate((input) => input.validationMessage)).toBe('Type a number from 1 to 4,000,000.');
  await field.fill('12,345');
  await field.press('Enter');
  expect([(await measure(page, 'snow')).count, await time(page)]).toEqual([12_345, 3 / 60]);
  await press(page, 'Reset all');
  expect((await measure(page, 'snow')).count).toBe(30_000);
  await slider(page, 'Count').press('End');
  expect((await measure(page, 'snow')).count).toBe(1e6);
});

test('a click bursts where it lands', async () => {
  const page = await openPaused();
  const before = await measure(page, 'stars');
  await page.mouse.click(215, 140);
  const { added, place } = await page.evaluate((old) => {
    const { layers, width, height } = flurry.scene.simulation;
    const { count, x, y } = layers.find(({ name }) => name === 'stars');
    return { added: count - old, place: [x[count - 1] / width, y[count - 1] / height] };
  }, before.count);
  expect([added > 10, place]).toEqual([true, [expect.closeTo(0.25, 2), expect.closeTo(0.25, 2)]]);
});

test('at pixel ratios 1, 2 and 3 the stage has the same size and motion, and every device pixel', async () => {
  const seen = [];
  for (const ratio of [1, 2, 3]) {
    const page = await openPaused({ viewport: { width: 300, height: 200 }, deviceScaleFactor: ratio });
    await page.keyboard.press('.');
    const { width, height, data } = await stagePixels(page);
    // In a picture that was only scaled up, neighbours along a row would differ by at most 255 / ratio.
    const sharpest = data.reduce(
      (most, value, i) => (i % 4 === 0 && i >= 4 ? Math.max(most, Math.abs(value - data[i - 4])) : most),
      0,
    );
    expect([width, height, sharpest > 150]).toEqual([300 * ratio, 200 * ratio, true]);
    seen.push([await page.locator('#stage canvas').boundingBox(), await measure(page, 'snow')]);
    await page.close();
  }
  expect(seen).toEqual(Array(3).fill([{ x: 0, y: 0, width: 300, height: 200 }, seen[0][1]]));
});

test('the stage follows the window without a restart, and nothing spills at phone width', async () => {
  const page = await openPaused();
  await press(page, 'Single step');
  await page.setViewportSize({ width: 360, height: 640 });
  await nextFrames(page, 3);
  const { width, height } = await stagePixels(page);
  const middle = await page.evaluate(() => flurry.scene.simulation.width / 2);
  expect([width, height, await time(page), (await measure(page, 'snow')).x / middle]).toEqual([
    360,
    640,
    1 / 60,
    expect.closeTo(1, 1),
  ]);
  const spills = await page
    .locator('#bar > *, #panel')
    .evaluateAll(
      (parts) =>
        parts.filter((part) => part.getBoundingClientRect().right > 360 || part.scrollWidth > part.clientWidth + 1)
          .length,
    );
  expect(spills).toBe(0);
});

test('the picker changes the address and the scene, and Back returns', async () => {
  const page = await openPaused();
  await page.getByRole('combobox', { name: 'Scene' }).selectOption('snow');
  await page.waitForSelector('body[data-scene="snow"]');
  expect(page.url()).toMatch(/#\/snow$/);
  await page.goBack();
  await page.waitForSelector('body[data-scene="blizzard"]');
  expect(await page.locator('.lil-root').count()).toBe(1);
});

test('a scene that fails to load can be tried again', async () => {
  const page = await openPaused();
  await page.route('**/assets/*', (route) => route.abort());
  await page.getByRole('combobox', { name: 'Scene' }).selectOption('snow');
  await page.getByText(/could not start/).waitFor();
  await page.unroute('**/assets/*');
  await press(page, 'Try again');
  await page.waitForSelector('body[data-scene="snow"]');
  expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('without WebGL2 the page says so', async () => {
  const page = await (await newContext()).newPage();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('/');
  expect(await page.getByRole('alert').innerText()).toContain('needs WebGL2');
});
