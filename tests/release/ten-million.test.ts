import { expect, test } from 'vitest';
import { useBrowser } from '../browser/support/browser.ts';

const { openHarness } = useBrowser();

test('ten million particles are born and moved', async () => {
  const page = await openHarness();
  const result = await page.evaluate(async () => {
    const layer = { emit: { position: [0, 100], bursts: [{ time: 1 / 60, count: 1e7 }] }, speed: 60, angle: 0 };
    const view = show(layer, {}, { backend: 'gpu' });
    await view.ready;
    shoot(view);
    view.simulation.seek(2 / 60);
    const { count, x } = view.simulation.layers[0];
    return { places: view.backends.map(({ backend }) => backend), count, ends: [x[0], x[count - 1]] };
  });
  expect(result).toEqual({ places: ['gpu'], count: 1e7, ends: [expect.closeTo(1, 5), expect.closeTo(1, 5)] });
});
