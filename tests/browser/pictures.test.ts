// What a picture looks like on a particle, with every kind of renderer. Where a Sprite can show the same, it is the measure.
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { addPictureHelpers } from './support/pictures.ts';

const { openHarness } = useBrowser();

async function inHarness(work, argument) {
  const page = await openHarness();
  await page.evaluate(addPictureHelpers);
  return page.evaluate(work, argument);
}

test('no neighbour shows in a picture, at any size', async () => {
  const results = await inHarness(async () => {
    const found = [];
    const targets = await startRenderers();
    for (const side of [50, 64]) {
      const rows = [
        ['#f00', '#0000'],
        ['#00f', '#f00'],
      ];
      const images = { sheet: swatches(rows, side) };
      for (const size of [16, [100, 4], [150, 1], 2, 190]) {
        const look = { texture: 'sheet', sheet: 2, pick: 'ordered', size };
        const away = [-500, 0];
        const clear = await standing([away, [100.3, 100.3]], look, { images });
        const blue = await standing([away, away, [100.3, 100.3]], look, { images });
        for (const [name, target] of Object.entries(targets)) {
          const { data } = shoot(blue, 0, target);
          const most = (channel) =>
            data.reduce((top, value, at) => (at % 4 === channel && value > top ? value : top), 0);
          const stray = shoot(clear, 0, target).lit(0).count + most(0);
          found.push({ name, side, size, stray, isBlue: most(2) > 150 });
        }
      }
    }
    return found;
  });
  expect(results).toHaveLength(30);
  expect(results.filter(({ stray, isBlue }) => stray > 0 || !isBlue)).toEqual([]);
});
