import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classicPresets } from '../../src/presets/classics.ts';
import { checkbox, goTo, PAUSED, typeValue } from './classics-support.ts';
import { nextFrames, useBrowser } from './support/browser.ts';

const { openSite } = useBrowser();
const SMALL = { viewport: { width: 400, height: 500 }, ...PAUSED };

/** Takes each slider to both ends and resets. Returns how many there are, what they broke, and whether the reset held. */
function trySliders() {
  const { scene } = flurry;
  const reset = [...document.querySelectorAll('#panel button')].find(({ textContent }) => /classic/.test(textContent));
  const classic = JSON.stringify(scene.simulation.effect);
  const sliders = [...document.querySelectorAll('#panel [type=range]')];
  const broken = [];
  for (const slider of sliders) {
    for (const end of [slider.min, slider.max]) {
      slider.value = end;
      for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type));
      scene.update(0.1);
      scene.beforeDraw?.();
      const { x, y, count } = scene.simulation.layers[0];
      if (![x, y].every((column) => column.subarray(0, count).every(Number.isFinite))) broken.push(slider.ariaLabel);
    }
    reset.click();
  }
  return { tried: sliders.length > 5, broken, isClassic: JSON.stringify(scene.simulation.effect) === classic };
}

test('every classic has an address and an explanation, and takes any slider and any window', async () => {
  const page = await openSite('#/ball', SMALL);
  for (const [index, id] of Object.keys(classicPresets).entries()) {
    await goTo(page, id);
    expect(await page.evaluate(() => flurry.scene.simulation.effect.name)).toBe(classicPresets[id].name);
    for (const part of ['summary', 'formula', 'hint'])
      expect(await page.locator(`#about-${part}`).textContent(), `${id} ${part}`).not.toBe('');
    await page.setViewportSize(index % 2 ? SMALL.viewport : { width: 820, height: 240 });
    await nextFrames(page);
    expect(await page.evaluate(trySliders), id).toEqual({ tried: true, broken: [], isClassic: true });
  }
});

test('tuning is kept in the address, and goes into the studio and back', async () => {
  const page = await openSite('#/?count=2k&wind=far&gravty=1', { ...PAUSED, viewport: { width: 900, height: 620 } });
  const hash = () => page.evaluate(() => location.hash);
  const notices = () => page.locator('.notices').innerText();
  expect(await notices()).toMatch(/Wind is "far", but must be a number from -800 to 800.*Did you mean "gravity"/s);
  expect([await hash(), await page.evaluate(() => flurry.scene.count)]).toEqual(['#/blizzard?count=2000', 2000]);
  await page.evaluate(() => location.assign('#/blizzard?count=3000000'));
  await expect.poll(notices).toContain('asks for Count 3,000,000');
  expect(await page.evaluate(() => flurry.scene.count)).toBe(2000);

  // These have every control of every scene, and must keep their meaning.
  for (const address of readFileSync('tests/fixtures/stored/scenes-1.txt', 'utf8').trim().split('\n')) {
    await page.evaluate((next) => location.assign(next), address);
    await page.waitForSelector(`body[data-scene="${/\/(.*)\?/.exec(address)[1]}"]`);
    await nextFrames(page);
    expect([await hash(), await notices()]).toEqual([address, '']);
  }

  await page.getByLabel('Scene').selectOption('ball');
  await page.getByRole('button', { name: 'Reset to the classic values' }).click();
  expect(await hash()).toBe('#/ball');
  await checkbox(page, 'Many balls').click();
  // A switch or a slider that was only clicked leaves the key to the page.
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByLabel('Gravity', { exact: true }).click();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Pause' }).click();
  await typeValue(page, 'Radius', 16);
  await page.getByLabel('Count value').fill('7');
  await page.getByRole('link', { name: 'Studio' }).click();
  await page.waitForSelector('body[data-scene="studio"]');
  expect(await page.evaluate(() => flurry.scene.store.effect.layers[0])).toMatchObject({
    emit: { count: 7 },
    drag: 0.15,
  });
  await page.goBack();
  await page.waitForSelector('body[data-scene="ball"]');
  const balls = await page.evaluate(() => [
    flurry.scene.count,
    flurry.scene.simulation.effect.layers[0].body.radius[1],
  ]);
  expect([balls, await checkbox(page, 'Many balls').isChecked()]).toEqual([[7, 16], true]);
});

test('a drawing is not lost at any resolution', async () => {
  const page = await openSite('#/bird-gravity', SMALL);
  const blankAt = await page.evaluate(() => {
    const { middle } = flurry.scene.world.parent.children[0];
    return Array.from({ length: 40 }, (_, step) => 0.05 + step / 997).filter((resolution) => {
      const sprite = new middle.constructor(middle.art);
      sprite.sharpen(resolution);
      return sprite.texture.source.resource.getContext('2d').getImageData(5, 5, 1, 1).data[3] === 0;
    });
  });
  expect(blankAt).toEqual([]);
});
