import { expect, test } from 'vitest';
import {
  checkbox,
  DESK,
  goTo,
  PAUSED,
  PHONE,
  readFirst,
  resetScene,
  runTicks,
  touchScreen,
  typeValue,
} from './classics-support.ts';
import { countDifferences, nextFrames, stagePixels, useBrowser } from './support/browser.ts';

const { openSite } = useBrowser();
const readColumn = (page, name) =>
  page.evaluate((column) => {
    const [layer] = flurry.scene.simulation.layers;
    return [...layer[column].subarray(0, layer.count)];
  }, name);

/** The most alive over some ticks, with Count at its end. It is reset within the task, so a million are never drawn. */
function countAtSliderEnd(page, ticks) {
  return page.evaluate((steps) => {
    const slider = document.querySelector('[aria-label="Count"]');
    slider.value = slider.max;
    for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type));
    for (let tick = 0; tick < steps; tick++) flurry.scene.step();
    const { count } = flurry.scene;
    [...document.querySelectorAll('#panel button')].find(({ textContent }) => /classic/.test(textContent)).click();
    return count;
  }, ticks);
}

test('snow can be blown and stars can be burst, and both count to a million', async () => {
  const page = await openSite('#/snow', { ...DESK, ...PAUSED });
  expect((await readFirst(page)).count).toBe(80);
  const full = await stagePixels(page);
  await page.keyboard.press('r');
  expect(countDifferences(full, await stagePixels(page), 40)).toBeGreaterThan(5000);
  await page.keyboard.press('.');
  const born = await readFirst(page);
  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await runTicks(page, 1);
  const blown = await readFirst(page);
  // 300 px/s is 12 px a tick, give or take the jitter.
  expect(Math.abs(blown.x - born.x - 12)).toBeLessThanOrEqual(5);
  await page.mouse.up();
  await runTicks(page, 1);
  expect(Math.abs((await readFirst(page)).x - blown.x)).toBeLessThanOrEqual(5);
  expect(await countAtSliderEnd(page, 70)).toBe(1e6);
  await runTicks(page, 100);
  expect((await readFirst(page)).count).toBe(80);

  await goTo(page, 'star-burst');
  await page.keyboard.press('r');
  await page.mouse.click(300, 200);
  const [xs, width] = [await readColumn(page, 'x'), await page.evaluate(() => flurry.scene.simulation.width)];
  expect(xs).toHaveLength(200);
  expect(new Set(xs.slice(100))).toEqual(new Set([Math.round(width / 3)]));
  await typeValue(page, 'Count', 50);
  expect((await readFirst(page)).count).toBe(50);
  expect(await countAtSliderEnd(page, 1)).toBe(1e6);
  expect((await readFirst(page)).count).toBe(100);
});

const readHero = (page) =>
  page.evaluate(() => {
    const { hero, map } = flurry.scene;
    flurry.scene.beforeDraw();
    const [x, y, onScreen] = [hero.x, hero.y, map.toGlobal({ x: hero.x + 40, y: 0 }).x].map(Math.round);
    const { frame } = hero.texture;
    return { x, y, onScreen, row: frame.y / 80, column: frame.x / 80 };
  });

test('the hero walks, the view follows, and the snow has its options', async () => {
  const page = await openSite('#/snow-walk', { ...DESK, ...PAUSED });
  expect(await readHero(page)).toMatchObject({ x: 80, y: 400, row: 3, column: 0 });
  for (const [key, x, y, row] of [
    ['d', 85, 400, 2],
    ['S', 85, 405, 0],
    ['a', 80, 405, 1],
    ['W', 80, 400, 3],
  ]) {
    await page.keyboard.press(key);
    expect(await readHero(page)).toMatchObject({ x, y, row });
  }

  await page.keyboard.down('d');
  await page.keyboard.down('d');
  await runTicks(page, 5);
  const columns = [];
  for (let frame = 0; frame < 5; frame++) {
    columns.push((await readHero(page)).column);
    await runTicks(page, 10);
  }
  expect(columns).toEqual([1, 2, 3, 0, 1]);
  await runTicks(page, 945);
  // The part in sight ends a little before the pad.
  const sight = (await page.getByLabel('Steer left').boundingBox()).x - 6;
  expect(await readHero(page)).toMatchObject({ x: 80 + 1500, onScreen: sight / 2 });

  const heroTop = await page.evaluate(() => flurry.scene.map.toGlobal({ x: 0, y: 400 }).y);
  await page.mouse.click(sight / 2, heroTop);
  expect(await page.getByLabel('Clicked point').textContent()).toBe('x 1620, y 400');

  const flakesOnScreen = async () => {
    const scroll = await page.evaluate(() => flurry.scene.snow.pivot.x);
    return (await readColumn(page, 'x')).map((x) => x - scroll);
  };
  /** The median flake's move on the screen in a tick of walking. */
  async function flakeShift() {
    const before = await flakesOnScreen();
    await runTicks(page, 1);
    return (await flakesOnScreen()).map((x, i) => x - before[i]).sort((a, b) => a - b)[50];
  }
  await typeValue(page, 'Jitter', 0);
  expect(await flakeShift()).toBe(0);
  await checkbox(page, 'On the map').click();
  expect(await flakeShift()).toBeCloseTo(-1.5, 2);
  await typeValue(page, 'Wind', 400);
  expect(await flakeShift()).toBeCloseTo(2.5, 2);

  await runTicks(page, 1700);
  const atEnd = await readHero(page);
  expect(atEnd.x).toBe(3920);
  expect(sight - atEnd.onScreen).toSatisfy((room) => room > 20 && room < 50);
  await page.keyboard.up('d');
  // The snow has come along, and still covers the view.
  const [flakes, viewWidth] = [await flakesOnScreen(), await page.evaluate(() => flurry.scene.simulation.width)];
  expect(Math.abs(Math.min(...flakes))).toBeLessThan(viewWidth / 8);
  expect(Math.abs(Math.max(...flakes) - viewWidth)).toBeLessThan(viewWidth / 8);

  await checkbox(page, 'On a timer').click();
  await typeValue(page, 'Every', 3);
  const counts = [];
  for (const ticks of [290, 200, 200]) {
    await runTicks(page, ticks);
    counts.push(await page.evaluate(() => flurry.scene.count));
  }
  expect(counts).toEqual([100, 0, 100]);

  // Neither a key released over the panel nor one held while the window is left stays down.
  await resetScene(page);
  for (const leave of [
    async () => {
      await page.getByLabel('Spin value').click();
      await page.keyboard.up('d');
      await page.keyboard.press('Enter');
    },
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    await page.keyboard.down('d');
    await leave();
    await runTicks(page, 50);
  }
  expect(await readHero(page)).toMatchObject({ x: 90, column: 0 });
  expect(await countAtSliderEnd(page, 1)).toBe(1e6);
});

test('the pad steers the hero and the ball by touch', async () => {
  const page = await openSite('#/snow-walk', { ...PHONE, ...PAUSED });
  await nextFrames(page);
  const touch = await touchScreen(page);
  const { x, y } = await page.getByLabel('Steer right').boundingBox();
  await touch(['touchStart', x + 20, y + 20]);
  await page.waitForSelector('.classic-pad .held');
  await runTicks(page, 100);
  await touch(['touchEnd', 0, 0, 1]);
  await page.waitForSelector('.classic-pad .held', { state: 'detached' });
  await runTicks(page, 100);
  expect(await readHero(page)).toMatchObject({ x: 230, y: 400 });

  await goTo(page, 'ball');
  await page.getByLabel('Steer down').tap();
  expect(await readFirst(page)).toMatchObject({ vx: 0, vy: 10 });
});
