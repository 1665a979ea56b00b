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
const onStage = (page, x, y) => page.evaluate((point) => ({ ...flurry.scene.world.toGlobal(point) }), { x, y });
const readPlot = async (page) =>
  (await page.locator('.classic-plot figcaption').textContent()).match(/\d+/g).map(Number);

test('the bouncing bird keeps its rule, obeys its sliders and can be carried', async () => {
  const page = await openSite('#/bird-bounce', { ...DESK, ...PAUSED });
  await page.keyboard.press('.');
  expect(await readFirst(page)).toEqual({ count: 1, x: 100, y: 100, vx: 20, vy: 20 });

  const drawn = await page.evaluate(() =>
    Array.from({ length: 20 }, () => {
      flurry.scene.update(0.01);
      flurry.scene.beforeDraw();
      return flurry.scene.birds.children[0].x;
    }),
  );
  for (let frame = 5; frame < 20; frame++) expect(drawn[frame] - drawn[frame - 1]).toBeCloseTo(5, 3);

  const feathers = () => page.evaluate(() => flurry.scene.debris.simulation.layers[1].count);
  expect(await feathers()).toBe(0);
  await runTicks(page, 20);
  expect(await feathers()).toBeGreaterThan(0);
  // ½ × (5² + 5²) m²/s², 20 px above the floor.
  expect(await readPlot(page)).toEqual([20, 25, 25]);

  const [inside, outside] = [await onStage(page, 400, 200), await onStage(page, -25, 300)];
  await page.mouse.move(inside.x, inside.y);
  await page.mouse.down();
  await page.mouse.move(outside.x, outside.y);
  await runTicks(page, 3);
  expect(await readFirst(page)).toMatchObject({ x: 30, y: expect.closeTo(300, 0), vx: 0, vy: 0 });
  await page.mouse.up();

  await page.keyboard.press('r');
  await typeValue(page, 'Speed x', 375);
  await typeValue(page, 'Acceleration y', 625);
  await runTicks(page, 2);
  expect(await readFirst(page)).toEqual({ count: 1, x: 110, y: 123, vx: 15, vy: 22 });

  await page.getByRole('slider', { name: 'Count' }).press('End');
  await nextFrames(page);
  expect(await page.evaluate(() => new Set(flurry.scene.birds.children.map(({ x }) => x)).size)).toBeGreaterThan(990);
  await resetScene(page);
  expect(await readFirst(page)).toEqual({ count: 1, x: 80, y: 80, vx: 20, vy: 20 });

  await runTicks(page, 20);
  for (const name of ['Trail', 'Velocity arrow', 'Stars']) {
    const before = await stagePixels(page);
    await checkbox(page, name).click();
    expect(countDifferences(before, await stagePixels(page), 20), name).toBeGreaterThan(30);
  }
  await checkbox(page, 'Snow').click();
  await runTicks(page, 1);
  await page.getByRole('button', { name: 'About these figures' }).click();
  await expect
    .poll(() => page.locator('#readout-census li').allTextContents())
    .toEqual(['1 bird', '0 in feathers and dust', '1 in the snow', '100 in the stars']);
  expect(await page.locator('#readout dt').first().textContent()).toBe('bird + 101 more');
});

test('on a phone the falling birds replay, come to rest in sight and can be thrown', async () => {
  const page = await openSite('#/bird-gravity', { ...PHONE, ...PAUSED });
  await nextFrames(page);
  const energies = [];
  for (const ticks of [2, 12, 10, 16]) {
    await runTicks(page, ticks);
    energies.push((await readPlot(page))[1]);
  }
  // Level in flight, and lower after the bounce in tick 17.
  expect(energies).toEqual([energies[0], energies[0], energies[2], energies[2]]);
  expect(energies[2]).toBeLessThan(energies[0]);

  const lastLeft = await page.evaluate(() => {
    const { scene } = flurry;
    let left;
    for (let tick = 0; tick < 1000 && scene.simulation.time > 0; tick++) {
      left = scene.world.toGlobal({ x: scene.simulation.layers[0].x[0] - 30, y: 0 }).x;
      scene.step();
    }
    return left;
  });
  expect(lastLeft).toBeGreaterThan(390);
  expect(await readFirst(page)).toMatchObject({ x: 30, y: 130 });

  await goTo(page, 'bird-friction');
  await runTicks(page, 200);
  expect(await readFirst(page)).toMatchObject({ x: 815, y: 565, vx: 0 });
  expect((await onStage(page, 850, 565)).x).toBeLessThan(390);

  // 40 px left and 20 px up in 0.08 s, which is two ticks.
  const touch = await touchScreen(page);
  const [from, to] = [await onStage(page, 440, 320), await onStage(page, 400, 300)];
  await touch(['touchStart', from.x, from.y, 0], ['touchMove', to.x, to.y, 0.08], ['touchEnd', 0, 0, 0.08]);
  await expect.poll(() => readFirst(page)).toMatchObject({ vx: expect.closeTo(-20, 0), vy: expect.closeTo(-10, 0) });

  // A finger that has stopped only drops the bird.
  await touch(['touchStart', to.x, to.y, 1], ['touchMove', from.x, from.y, 1.08], ['touchEnd', 0, 0, 1.5]);
  await expect.poll(() => page.evaluate(() => flurry.scene.simulation.layers[0].x[0])).toBeCloseTo(440, 0);
  await nextFrames(page);
  expect(await readFirst(page)).toMatchObject({ vx: 0, vy: 0 });
});
