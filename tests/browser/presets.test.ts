import { expect, test } from 'vitest';
import { galleryEntries } from '../../src/studio/gallery-entries.ts';
import { useBrowser } from './support/browser.ts';

const { openHarness } = useBrowser();

test('every preset draws at its poster time, keeps its colour, and moves', async () => {
  const page = await openHarness();
  for (const entry of galleryEntries) {
    const { lit, white, changed } = await page.evaluate(async ({ id, posterTime }) => {
      const view = new Flurry.EffectContainer(presets[id], { autoUpdate: false });
      await view.ready;
      const { simulation } = view;
      renderer.resize(400, 300);
      view.scale.set(400 / simulation.width);
      const stage = new PIXI.Container({ children: [view] });

      simulation.seek(posterTime);
      const poster = shoot(stage);
      // The ball lies still until it is pushed.
      if (id === 'ball') simulation.impulse(200, 0);
      simulation.advance(0.2);
      const later = shoot(stage);
      view.destroy();

      let burntOut = 0;
      for (let i = 0; i < poster.data.length; i += 4) if (Math.min(...poster.data.subarray(i, i + 3)) > 250) burntOut++;
      return { lit: poster.lit().count, white: burntOut, changed: poster.differences(later, 20) };
    }, entry);
    expect.soft(lit, `${entry.id}: lit pixels`).toBeGreaterThan(150);
    expect.soft(white / lit, `${entry.id}: the share that is pure white`).toBeLessThan(0.1);
    expect.soft(changed / lit, `${entry.id}: the share that changes`).toBeGreaterThan(0.05);
  }
});
