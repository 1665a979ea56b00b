import { expect, test } from 'vitest';
import { gamePresets } from '../../src/presets/game/by-id.ts';
import { galleryEntries } from '../../src/studio/gallery-entries.ts';
import { useBrowser } from './support/browser.ts';

const { openHarness, openSite } = useBrowser();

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

/** Runs in the page. A preset's pixels at its own size that stand out from a ground, and the sums of their channels. */
async function measure({ id, posterTime, ground, tint = 0xffffff, contrast = 60 }) {
  const view = new Flurry.EffectContainer(presets[id], { autoUpdate: false });
  await view.ready;
  renderer.resize(...presets[id].size);
  view.tint = tint;
  view.simulation.seek(posterTime);
  const shot = shoot(new PIXI.Container({ children: [view] }), ground);
  view.destroy();
  const sums = [0, 0, 0];
  for (let i = 0; i < shot.data.length; i++) if (i % 4 < 3) sums[i % 4] += shot.data[i];
  return { visible: shot.differences(shoot(new PIXI.Container(), ground), contrast), sums };
}

const gameEntries = galleryEntries.filter(({ id }) => id in gamePresets);

test('every game preset stands out on black, grey and white', async () => {
  const page = await openHarness();
  for (const entry of gameEntries) {
    for (const ground of ['black', 'gray', 'white']) {
      const { visible } = await page.evaluate(measure, { ...entry, ground });
      expect.soft(visible, `${entry.id} on ${ground}`).toBeGreaterThan(300);
    }
  }
});

test.each(['hit-sparks', 'pickup', 'tile-pop'])(
  '%s is about as bright in a red, a green or a blue tint',
  async (id) => {
    const page = await openHarness();
    const entry = gameEntries.find((other) => other.id === id);
    const brightness = [];
    for (const [channel, tint] of [0xff0000, 0x00ff00, 0x0000ff].entries())
      brightness.push((await page.evaluate(measure, { ...entry, ground: 'black', tint })).sums[channel]);
    expect(Math.min(...brightness) / Math.max(...brightness)).toBeGreaterThan(0.85);
  },
);

test('the white game presets still stand out on white and on black once their flash is over', async () => {
  const page = await openHarness();
  for (const [id, posterTime] of Object.entries({ 'hit-sparks': 0.14, pickup: 0.2, 'tile-pop': 0.2 })) {
    for (const ground of ['white', 'black']) {
      const { visible } = await page.evaluate(measure, { id, posterTime, ground, contrast: 90 });
      expect.soft(visible, `${id} on ${ground}`).toBeGreaterThan(id === 'tile-pop' ? 500 : 150);
    }
  }
});

test("a document's own image is used in place of a built-in texture of the same name", async () => {
  const page = await openHarness();
  for (const name of ['slash', 'bolt', 'shard', 'heart', 'coin', 'puff']) {
    const [asTexture, asShape] = await page.evaluate(async (image) => {
      const position = [100, 100];
      const layers = [
        { emit: { position, count: 1 }, look: { texture: image, size: 100 } },
        {
          emit: { position, count: 30_000, shape: { type: 'image', image, size: 98 } },
          look: { color: 'lime', size: 3 },
        },
      ];
      const shots = [];
      for (const layer of layers) {
        const view = show(layer, { images: { [image]: swatches([['lime']]) } });
        await view.ready;
        view.update(0.1);
        const shot = shoot(view);
        shots.push([shot.at(54, 54), shot.at(100, 100), shot.at(146, 146)]);
        view.destroy();
      }
      return shots;
    }, name);
    // No built-in picture reaches these corners.
    expect([...asTexture, ...asShape], name).toEqual(Array.from({ length: 6 }, () => [0, 255, 0]));
  }
});

test('the studio lists the game presets together, and plays a one-shot again and again', async () => {
  const page = await openSite('#/studio?preset=ball');
  await page.getByRole('button', { name: 'Gallery' }).click();
  const cards = page.getByRole('list', { name: 'For games' }).locator('.card b');
  await expect.poll(() => cards.allTextContents()).toEqual(Object.values(gamePresets).map(({ name }) => name));
  await cards.getByText('Hit sparks').click();
  const timeline = page.getByLabel('Timeline position');
  await expect.poll(async () => Number(await timeline.getAttribute('max'))).toBeLessThan(60);
  const tick = async () => Number(await timeline.inputValue());
  await expect.poll(tick).toBeGreaterThan(25);
  await expect.poll(tick).toBeLessThan(20);
});
