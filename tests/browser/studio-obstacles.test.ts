import { expect, test } from 'vitest';
import { touchScreen } from './classics-support.ts';
import { useBrowser } from './support/browser.ts';
import { button, drag, effectIn, labelled, linkTo, PLAIN, STILL } from './support/studio.ts';

const { openSite } = useBrowser();
const obstaclesIn = async (page) => (await effectIn(page)).obstacles;

/** Takes up the pen, and returns what turns shares of the stage into points of the page. */
async function takePen(page) {
  await button(page, 'Draw obstacles').click();
  const { x, y, width, height } = await page.locator('.pen-sheet').boundingBox();
  return ([across, down]) => [x + width * across, y + height * down];
}

test('a mouse draws every kind of obstacle, one step each, and then edits them by grips and in the panel', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  const at = await takePen(page);
  for (const [kind, first, ...rest] of [
    ['line', [0.2, 0.3], [0.3, 0.5], [0.45, 0.5]],
    ['box', [0.6, 0.3], [0.8, 0.4]],
    ['circle', [0.3, 0.7], [0.35, 0.7]],
    ['tiles', [0.8, 0.7], [0.6, 0.7]],
    ['tiles', [0.7, 0.7]],
  ]) {
    await labelled(page, 'Kind of obstacle').selectOption(kind);
    await page.mouse.move(...at(first));
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(...at(point), { steps: 2 });
    await page.mouse.up();
  }
  await button(page, 'Done').click();
  const drawn = await obstaclesIn(page);
  expect(drawn.map(({ type }) => type)).toEqual(['polyline', 'box', 'circle', 'grid']);
  expect([drawn[0].paths[0].length, drawn[3].rows]).toEqual([3, [expect.stringMatching(/^#+\.#+$/)]]);
  await button(page, 'Undo').click();
  expect((await obstaclesIn(page))[3].rows).toEqual([expect.stringMatching(/^#+$/)]);

  await drag(page, button(page, 'Shared obstacle 2 angle'), 0, 40);
  expect((await obstaclesIn(page))[1].angle).toBeGreaterThan(10);
  await button(page, 'Shared obstacle 3 position').press('Delete');
  await button(page, 'Effect').click();
  for (const name of ['Obstacles', 'Obstacle 3']) await button(page, name).click();
  await labelled(page, 'Rows').fill('#.#\n###');
  await button(page, 'Remove Obstacle 1').click();
  expect(await obstaclesIn(page)).toMatchObject([{ type: 'box' }, { rows: ['#.#', '###'] }]);
});

test('a finger taps out a line, paints tiles, and removes a corner', async () => {
  const page = await openSite(linkTo(PLAIN), { ...STILL, viewport: { width: 390, height: 780 }, hasTouch: true });
  const at = await takePen(page);
  for (const point of [
    [0.15, 0.3],
    [0.4, 0.6],
    [0.85, 0.35],
  ])
    await page.touchscreen.tap(...at(point));
  await labelled(page, 'Kind of obstacle').selectOption('tiles');
  const touch = await touchScreen(page);
  await touch(['touchStart', ...at([0.8, 0.5]), 0], ['touchMove', ...at([0.8, 0.7]), 0.1], ['touchEnd', 0, 0, 0.2]);
  await expect.poll(async () => (await obstaclesIn(page))[1]?.rows.join('')).toMatch(/^#{3,}$/);
  await button(page, 'Done').tap();
  expect((await obstaclesIn(page))[0].paths[0]).toHaveLength(3);
  await button(page, 'Shared obstacle 1 corner 2').tap();
  await button(page, 'Remove shared obstacle 1 corner 2').tap();
  expect((await obstaclesIn(page))[0].paths[0]).toHaveLength(2);
});
