import { expect, test } from 'vitest';
import { nextFrames, useBrowser } from './support/browser.ts';
import { button, effectIn, labelled, linkTo, nameIn, PLAIN, STILL } from './support/studio.ts';

const { openSite } = useBrowser();
const COLORS = [
  [0, '#ffffff'],
  [1, '#000000'],
];
const LAYERS = [
  { name: 'a' },
  { name: 'b' },
  { name: 'c', emit: { position: [200.4, 150.4], rate: 41.37 }, look: { color: COLORS } },
];

test('what is typed is kept or called off as meant, and keys go where they are meant to', async () => {
  const page = await openSite(linkTo({ ...PLAIN, layers: LAYERS }), STILL);
  const { keyboard, mouse } = page;
  const layer = async () => (await effectIn(page)).layers[2];
  const names = async () => (await effectIn(page)).layers.map(({ name }) => name).join();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const isPaused = () => page.evaluate(() => document.querySelector('.timeline .play').ariaLabel === 'Play');
  const typeOnly = async (label, text) => {
    await labelled(page, label).click();
    await keyboard.press('Control+a');
    await keyboard.type(text);
  };

  // A press elsewhere ends the typing, and still does its own work.
  await typeOnly('Colour stop value', 'red');
  await page.getByRole('button', { name: 'Colour stop 2' }).click();
  expect((await layer()).look.color).toEqual([[0, '#ff0000'], COLORS[1]]);
  expect(await labelled(page, 'Colour stop value').inputValue()).toBe('#000000');

  // A drag that ends where it began is no step.
  await keyboard.press('Control+z');
  const before = await effectIn(page);
  const thumb = await labelled(page, 'Rate').evaluate((input) => {
    const width = Number.parseFloat(getComputedStyle(input).getPropertyValue('--thumb'));
    return width / 2 + ((input.getBoundingClientRect().width - width) * input.valueAsNumber) / 1000;
  });
  for (const [control, across] of [[labelled(page, 'Rate'), thumb], [button(page, 'Emitter position')]]) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const start = [x + (across ?? width / 2), y + height / 2];
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(start[0] + 25, start[1]);
    expect(await effectIn(page)).not.toEqual(before);
    await mouse.move(...start);
    await mouse.up();
    expect([await effectIn(page), await button(page, 'Redo').isEnabled()]).toEqual([before, true]);
  }

  // Escape calls typing off, and gives the keys back.
  for (const [label, text] of [
    ['Rate value', '41.37'],
    ['Effect name', 'Plain'],
  ]) {
    await typeOnly(label, '5');
    await keyboard.press('Escape');
    expect([await labelled(page, label).inputValue(), await focused()]).toEqual([text, null]);
  }
  expect([await effectIn(page), await nameIn(page), await button(page, 'Redo').isEnabled()]).toEqual([
    before,
    'Plain',
    true,
  ]);

  await typeOnly('Time', '2.');
  await page.evaluate(() => window.flurry.scene.player.seek(0.5));
  await nextFrames(page);
  await keyboard.type('5\n');
  expect(await labelled(page, 'Time').inputValue()).toBe('2.50');

  await button(page, 'Rename layer').click();
  await keyboard.type('d');
  await page.locator('.layers .name[title=a]').click();
  await keyboard.press('Delete');
  expect(await names()).toBe('b,d');
  await button(page, 'Delete layer').click();
  await keyboard.press('Space');
  expect([await names(), await isPaused()]).toEqual(['d', false]);
  await labelled(page, 'Playback speed').selectOption('2');
  await labelled(page, 'Playback speed').press('Space');
  expect(await isPaused()).toBe(true);

  // The world's size rebuilds the panel, under the pointer or under Tab.
  await button(page, 'Effect').click();
  const sizes = page.locator('[data-key^="size."] input[type=text]');
  await sizes.first().fill('500');
  await sizes.last().click();
  await page.waitForFunction(() => document.activeElement.closest('[data-key="size.1"]'));
  await sizes.last().fill('600');
  await keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => document.activeElement.matches('[data-key="size.1"] [type=range]'))).toBe(true);
  expect((await effectIn(page)).size).toEqual([500, 600]);

  // A button that was reached with Tab keeps Space.
  await button(page, 'Add layer').press('Space');
  expect([(await effectIn(page)).layers.length, await isPaused()]).toEqual([2, true]);
});
