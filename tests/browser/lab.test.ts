import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { countDifferences, nextFrames, stagePixels, useBrowser } from './support/browser.ts';
import { linkTo } from './support/studio.ts';

const { errors, newContext, openSite } = useBrowser();
// ANGLE remarks on how many of the pretend device's frames are drawn before one is shown.
afterEach(
  () => void errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('outsideRenderPass queueSerial'))),
);
const PHONE = { viewport: { width: 360, height: 560 } };
/** The most particles with which the pretend device keeps 60 frames a second. */
const LIMITS = { sprites: 190, stock: 240, typescript: 300, simd: 450, gpu: 700 };

/**
 * Frames run for real, but their clock is pretend: one refresh of 60 Hz for each limit's worth of particles.
 * They are not shown, so they come as fast as they can be drawn.
 */
function pretendDevice(limits) {
  window.pretendLimits = limits;
  let callbacks = new Map();
  let [now, lastId] = [0, 0];
  // Any work takes time, even if it is too quick for the browser's timer.
  const realNow = performance.now.bind(performance);
  let readings = 0;
  performance.now = () => realNow() + 0.001 * readings++;
  const channel = new MessageChannel();
  window.requestAnimationFrame = (callback) => {
    if (callbacks.size === 0) channel.port2.postMessage(0);
    callbacks.set(++lastId, callback);
    return lastId;
  };
  channel.port1.onmessage = () => {
    const { load, rig } = window.flurry?.scene?.session ?? {};
    now += (1000 / 60) * (rig?.drawing ? Math.ceil(load.count / limits[load.path]) : 1);
    const due = callbacks;
    callbacks = new Map();
    for (const callback of due.values()) callback(now);
  };
}

async function openPretend(address, options = PHONE) {
  const context = await newContext(options);
  await context.addInitScript(pretendDevice, LIMITS);
  return openSite(address, context);
}

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const twoDigits = (count) => String(Number(count.toPrecision(2)));
const untilLive = (page) =>
  page.waitForFunction(
    () => flurry.scene?.session?.activity.kind === 'live' && flurry.scene.session.rig.history.length > 3,
    null,
    { polling: 50 },
  );

async function saved(page, format) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).press('Enter')]);
  return readFileSync(await download.path(), 'utf8');
}

async function copiedLink(page) {
  await button(page, 'Copy link').press('Enter');
  return new URL(await page.getByLabel('Link to this run').inputValue()).hash;
}

async function expectAccessible(page) {
  await page.evaluate(`window.axe || (() => { ${readFileSync('node_modules/axe-core/axe.min.js', 'utf8')} })()`);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('compares every path by keyboard, saves the results, and repeats a run from its link', async () => {
  const page = await openPretend('#/lab?count=100');
  await untilLive(page);
  await expect.poll(() => page.locator('.lab-verdict h2').textContent()).toBe('Holding 60 fps');
  expect(await page.locator('.lab-software').isVisible()).toBe(true);

  await button(page, 'Compare all').press('Enter');
  await page.waitForFunction(() => document.querySelector('.lab-bars [data-path=gpu] small'), null, {
    polling: 100,
    timeout: 110_000,
  });
  await untilLive(page);
  const { device, results } = JSON.parse(await saved(page, 'JSON'));
  expect(device).toMatchObject({ software: true, browser: expect.stringMatching(/^Chrome \d+$/) });
  expect(results.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    ...Object.keys(LIMITS).map((path) => `limit ${path}`),
    'live simd',
  ]);
  const canvas = await page
    .locator('#stage canvas')
    .evaluate(({ width, height }) => ({ canvasWidth: width, canvasHeight: height }));
  for (const result of results.slice(0, 5)) {
    expect(result).toMatchObject({
      ...canvas,
      holds: true,
      particleSize: 2,
      targetFps: 60,
      p95Ms: 16.667,
      frames: 180,
    });
    const limit = LIMITS[result.path];
    expect(result.asked / limit).toBeLessThanOrEqual(2 / 3);
    expect(result.asked / limit).toBeGreaterThan(0.55);
    expect(Math.abs(result.particles / result.asked - 1)).toBeLessThan(0.03);
    expect(result.rangeLow).toBeLessThanOrEqual(limit);
    expect(result.rangeHigh).toBeGreaterThanOrEqual(limit);
    expect(result.rangeHigh / result.rangeLow).toBeLessThan(1.25);
    expect(Math.min(result.simulateMs, result.drawMs)).toBeGreaterThan(0);
    expect(await page.locator(`.lab-bars [data-path=${result.path}] b`).textContent()).toBe(
      twoDigits(result.particles),
    );
  }
  expect(results.slice(2, 5).map(({ notes }) => notes)).toEqual(['', '', '']);
  expect(await page.locator('.lab-limit').textContent()).toBe(
    `${twoDigits(results[4].particles)} particles at 60 fps with Flurry, GPU`,
  );
  expect(await page.locator('.lab-range').textContent()).toContain(
    `between ${results[4].rangeLow} and ${results[4].rangeHigh}`,
  );
  expect((await saved(page, 'CSV')).trim().split('\r\n')).toHaveLength(7);
  expect(await copiedLink(page)).toBe(
    `#/lab?path=simd&count=${results[3].asked}&size=2&target=60&run=compare&preset=plain`,
  );

  // The device slows down under the live run.
  await page.evaluate(() => void (window.pretendLimits.simd /= 2));
  await page.getByText(/The limit did not hold: \d+ particles have just run at \d+ fps/).waitFor();
  await page.locator('.lab-bars [data-path=simd]').getByText('missed when left running').waitFor();
  await page.evaluate(() => void (window.pretendLimits.simd *= 2));

  // A resize keeps the results, and marks them only if it is enough to matter.
  const limits = await page.locator('.lab-bars b').allTextContents();
  for (const [width, marked] of [
    [361, 0],
    [400, 5],
  ]) {
    await page.setViewportSize({ ...PHONE.viewport, width });
    await page
      .locator('.lab-device')
      .getByText(`${canvas.canvasWidth + width - 360} ×`)
      .waitFor();
    expect(await page.locator('.lab-bars b').allTextContents()).toEqual(limits);
    expect(await page.getByText('Found on another canvas').count()).toBe(marked);
  }

  // Watched inside the page, since the search may be over before a test can look.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      window.hasSearched ||= document.querySelector('.lab-bars')?.textContent.includes('searching…');
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await page.goto(results[1].link);
  await page.waitForFunction(() => window.hasSearched, null, { polling: 50 });
  await untilLive(page);
  expect(await page.getByLabel('Particles value').inputValue()).toBe(String(results[1].asked));
});

test('never hangs on a link, drops spoilt frames, cancels, and survives a lost context', async () => {
  const page = await openPretend('#/lab?count=16000000&path=typescript&target=7&run=limit');
  await page.getByText('target: got "7"').waitFor();
  await page.getByText('not 16,000,000: more could freeze this tab').waitFor();
  expect(await page.evaluate(() => flurry.scene.session.load.count)).toBeLessThan(LIMITS.typescript * 30);

  const states = await page.evaluate(async () => {
    const { rig } = flurry.scene.session;
    flurry.scene.session.halt();
    const next = async () => (await rig.nextFrame(new AbortController().signal)).state;
    await next();
    const before = await next();
    document.dispatchEvent(new Event('visibilitychange'));
    const hidden = await next();
    const after = await next();
    document.querySelector('[aria-label=Pause]').click();
    await new Promise(requestAnimationFrame);
    document.querySelector('[aria-label=Play]').click();
    return [before, hidden, after, await next()];
  });
  expect(states).toEqual(['steady', 'interrupted', 'steady', 'interrupted']);

  // The pretend device is so quick that only a pause keeps a search open for long enough.
  await button(page, 'Find my limit').evaluate((find) => {
    find.click();
    document.querySelector('[aria-label=Pause]').click();
  });
  await page.getByRole('progressbar').waitFor();
  await page.locator('.lab-status').getByText('Cancel').press('Enter');
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  expect(await page.locator('.lab-bars b').allTextContents()).toEqual(Array(5).fill('–'));
  expect(await copiedLink(page)).not.toContain('run=');

  await button(page, 'Play').press('Enter');
  await page.locator('input[value=gpu]').press('Space');
  await page.getByLabel('Particles value').fill('300');
  await page.keyboard.press('Enter');
  await untilLive(page);
  const lose = await page.evaluateHandle(() =>
    document.querySelector('#stage canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await lose.evaluate((extension) => extension.loseContext());
  await page.getByText('took the graphics context away').waitFor();
  await button(page, 'Find my limit').press('Enter');
  expect(await page.evaluate(() => flurry.scene.session.activity.kind)).toBe('idle');
  await page.getByText('took the graphics context away').waitFor();
  await lose.evaluate((extension) => extension.restoreContext());
  await button(page, 'Run again').press('Enter');
  await untilLive(page);
  expect(await page.evaluate(() => flurry.scene.session.rig.drawing.view.backends[0].backend)).toBe('gpu');

  // On the GPU the running count misses what the edges kill, and here that is nearly all of it.
  const layer = { emit: { position: [400, 500], rate: 100 }, life: 5, velocityY: 200, edges: { mode: 'kill' } };
  await page.goto(linkTo({ version: 1, layers: [layer] }, 'path=gpu&count=300&').replace('#/studio', '/#/lab'));
  await page.waitForFunction(() => flurry.scene.session.choice.source.startsWith('effect='), null, { polling: 50 });
  await untilLive(page);
  const [shown, running] = await page.evaluate(() => [
    flurry.scene.count,
    flurry.scene.session.rig.drawing.simulation.roughCount,
  ]);
  expect(Math.abs(shown / 300 - 1)).toBeLessThan(0.05);
  expect(running).toBeGreaterThan(2000);
});

// The two take different loops on the paths with Pixi objects.
test.each(['plain', 'fire'])(
  'every path draws the same picture of %s, at the size that was asked for',
  async (preset) => {
    // Paused from the start, so each path stops at the end of its warm-up.
    const page = await openSite(`#/lab?preset=${preset}&count=200&size=12`, { ...PHONE, reducedMotion: 'reduce' });
    const pictures = {};
    for (const path of Object.keys(LIMITS)) {
      await page.waitForFunction(() => flurry.scene.session.choice);
      await page.locator(`input[value=${path}]`).press('Space');
      await page.waitForFunction((wanted) => {
        const { load, rig } = flurry.scene.session;
        return load?.path === wanted && rig.drawing && !rig.isWarming;
      }, path);
      pictures[path] = await stagePixels(page);
    }
    const { width, height, data } = pictures.simd;
    const blank = { width, height, data: data.map((_, index) => [7, 11, 28, 255][index % 4]) };
    const painted = countDifferences(pictures.simd, blank, 8);
    expect(painted).toBeGreaterThan(200 * 12 ** 2 * 0.1);
    expect(painted).toBeLessThan(200 * 12 ** 2);
    for (const [path, picture] of Object.entries(pictures))
      expect(countDifferences(picture, pictures.simd, 24), path).toBeLessThan(painted * 0.03);
  },
);

test('measures the effect being edited, and its link opens in another browser', async () => {
  const context = await newContext({ viewport: { width: 1140, height: 600 }, reducedMotion: 'reduce' });
  const page = await openSite('#/studio?preset=snow-walk', context);
  await page.evaluate(() =>
    flurry.scene.store.edit((effect) => {
      effect.name = '<b>Mine</b>';
    }),
  );
  await button(page, 'Stress-test').click();
  await page.getByText('<b>Mine</b> at its own sizes').waitFor();
  await page.locator('.lab-status').getByText('Cancel').click();
  await expect.poll(() => page.locator('#lab-effect option:checked').textContent()).toBe('<b>Mine</b> (last edited)');
  await expectAccessible(page);
  const link = await copiedLink(page);

  await page.goto('/#/lab?preset=nothing');
  await page.getByText('There is no preset "nothing"').waitFor();
  await page.getByLabel('Scene').selectOption('snow');
  await page.waitForSelector('body[data-scene=snow]');
  await nextFrames(page);
  await context.close();

  const other = await openSite(link, { ...PHONE, reducedMotion: 'reduce' });
  await expect
    .poll(() => other.locator('#lab-effect option:checked').textContent())
    .toBe('<b>Mine</b> (from the link)');
  await expect.poll(() => other.evaluate(() => flurry.scene.count)).toBe(2000);
  await expectAccessible(other);
  const overflows = await other
    .locator('.lab-card')
    .evaluateAll((cards) => cards.map((card) => card.scrollWidth - card.clientWidth));
  expect(overflows).toEqual([0, 0, 0]);

  // On a phone the command is in a menu, and an effect that has no draft travels in the address.
  await other.goto('/#/studio?preset=smoke');
  await button(other, 'File').click();
  await button(other, 'Stress-test').click();
  await other.getByText('Smoke at its own sizes').waitFor();
});
