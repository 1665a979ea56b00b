import { expect, test } from 'vitest';
import { classicPresets } from '../../src/presets/classics.ts';
import { goTo, PAUSED } from './classics-support.ts';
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
