import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import {
  button,
  effectIn,
  labelled,
  linkTo,
  openFile,
  PLAIN,
  STILL,
  settledPixels,
  solidPng,
} from './support/studio.ts';

const { openSite } = useBrowser();
const ONE = {
  ...PLAIN,
  layers: [
    { name: 'one', emit: { position: [200, 150], burst: 1 }, life: 9, look: { size: [120, 30], color: '#ff00ff' } },
  ],
};

/** Width over height of what is magenta on the stage. */
async function proportions(page) {
  const { data, width } = await settledPixels(page);
  const [columns, rows] = [new Set(), new Set()];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[at * 4] < 200 || data[at * 4 + 1] > 50) continue;
    columns.add(at % width);
    rows.add(Math.floor(at / width));
  }
  return (Math.max(...columns) - Math.min(...columns) + 1) / rows.size;
}

test('an added image keeps its shape, and a text is added, typed into and opened from a link', async () => {
  const page = await openSite(linkTo(ONE), STILL);
  await openFile(page, 'logo.png', solidPng(200, 100), 'Texture: your own image…');
  await expect.poll(() => proportions(page)).toBeCloseTo(2, 1);

  await button(page, 'Texture: text or emoji').click();
  await labelled(page, 'Text').selectText();
  // Each key is an edit, which must leave the box and its caret in place.
  await page.keyboard.type('<b>HHHHHH');
  const effect = await effectIn(page);
  expect([effect.layers[0].look.texture, effect.images.text.text]).toEqual([['text'], '<b>HHHHHH']);
  expect(await button(page, 'Texture: text').textContent()).toBe('<b');
  await expect.poll(() => proportions(page)).toBeGreaterThan(5);

  // A text is no image from elsewhere, so a link shows it without asking.
  const shared = await openSite(linkTo(effect), STILL);
  await expect.poll(() => proportions(shared)).toBeGreaterThan(5);
  expect(await button(shared, 'Load the images').count()).toBe(0);
});
