import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { stagePixels } from './browser.ts';

/** With less motion asked for, the studio opens paused, so no test races the clock. */
export const STILL = { reducedMotion: 'reduce', viewport: { width: 1000, height: 620 } };
export const PLAIN = {
  version: 1,
  name: 'Plain',
  size: [400, 300],
  layers: [{ name: 'dots', emit: { position: [200, 150], rate: 40 }, life: 2, speed: [20, 80] }],
};

export const linkTo = (effect, extra = '') =>
  `#/studio?${extra}effect=1.${deflateSync(JSON.stringify(effect)).toString('base64url')}`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const labelled = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
export const effectIn = (page) => page.evaluate(() => window.flurry.scene.store.effect);
export const nameIn = (page) => labelled(page, 'Effect name').inputValue();

export async function type(page, label, text) {
  const field = labelled(page, label);
  await field.fill(String(text));
  await field.press('Enter');
}

/** Drags from a share of the way across an element, in several moves. */
export async function drag(page, locator, dx, dy, across = 0.5) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 3 });
  await page.mouse.up();
}

/** As `drag`, with a finger. Without a distance it is a long press, which ends once `until` has resolved. */
export async function touch(page, locator, dx = 0, dy = 0, until = async () => {}) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const send = (type, share) => {
    const point = { x: box.x + box.width / 2 + dx * share, y: box.y + box.height / 2 + dy * share };
    return session.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [point] });
  };
  await send('touchStart', 0);
  for (const share of dx || dy ? [0.5, 1] : []) await send('touchMove', share);
  await until();
  await send('touchEnd', 1);
}

export async function expectAccessible(page, within = 'html') {
  await page.evaluate(`window.axe || (() => { ${readFileSync('node_modules/axe-core/axe.min.js', 'utf8')} })()`);
  const { violations } = await page.evaluate((part) => window.axe.run(part, { resultTypes: ['violations'] }), within);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

export async function settledPixels(page) {
  await page.waitForFunction(() => !window.flurry.scene.player.isSeeking);
  return stagePixels(page);
}

export async function openFile(page, name, content, opener = 'Open') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Drops files, given by name, or pastes text. */
export const transfer = (page, content) =>
  page.evaluate(
    (given) => {
      const data = new DataTransfer();
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      if (typeof given === 'string') data.setData('text/plain', given);
      else for (const [name, bytes] of given) data.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(
        data.files.length ? new DragEvent('drop', options) : new ClipboardEvent('paste', options),
      );
    },
    typeof content === 'string' ? content : Object.entries(content).map(([name, bytes]) => [name, [...bytes]]),
  );

export function solidPng(width, height, rgba = [255, 0, 255, 255]) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from(rgba));
  return PNG.sync.write(png, { filterType: 0, deflateLevel: 1 });
}

export function countColor({ data }, rgb) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (rgb.every((value, channel) => Math.abs(data[at + channel] - value) < 6)) count++;
  return count;
}
