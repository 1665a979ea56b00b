import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { useBrowser } from './support/browser.ts';
import {
  button,
  countColor,
  effectIn,
  labelled,
  linkTo,
  nameIn,
  openFile,
  PLAIN,
  STILL,
  settledPixels,
  solidPng,
  type,
} from './support/studio.ts';

const { openSite, newContext } = useBrowser();
const MAGENTA = [255, 0, 255];
const dataUrl = (png) => `data:image/png;base64,${png.toString('base64')}`;
const rateIn = async (page) => (await effectIn(page)).layers[0].emit.rate;
const expectNotice = (page, text) => expect.poll(() => page.locator('.notices').innerText()).toMatch(text);
const expectName = (page, name) => expect.poll(() => nameIn(page)).toBe(name);

/** Drops a file, or pastes text. */
const transfer = (page, text, fileName?) =>
  page.evaluate(
    ([content, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([content], name));
      else data.setData('text/plain', content);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(name ? new DragEvent('drop', options) : new ClipboardEvent('paste', options));
    },
    [text, fileName],
  );

async function reopen(page, name) {
  await button(page, 'Gallery').click();
  await page.getByRole('list', { name: 'Your effects' }).locator('.card', { hasText: name }).click();
  await expectName(page, name);
}

test('saves one file with its image inside, and opens, drops and pastes without losing work', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await openFile(page, 'spark.png', solidPng(8, 8), 'Texture: your own image…');
  await expect.poll(async () => countColor(await settledPixels(page), MAGENTA)).toBeGreaterThan(500);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), parseEffect(saved)]).toEqual(['plain.flurry.json', await effectIn(page)]);
  await type(page, 'Rate value', 77);

  await openFile(page, 'a.json', Buffer.from(`\ufeff// mine\n${saved.replace('"Plain"', '"<img src=x>"')}`, 'utf16le'));
  await expectName(page, '<img src=x>');
  expect(countColor(await settledPixels(page), MAGENTA)).toBeGreaterThan(500);
  await transfer(page, '{"version":1,"layers":[],}', 'dropped.json');
  await expectName(page, 'dropped');
  await transfer(page, JSON.stringify({ ...PLAIN, name: 'Pasted' }));
  await expectName(page, 'Pasted');
  await transfer(page, new URL(linkTo({ ...PLAIN, name: 'Linked' }), page.url()).href);
  await expectName(page, 'Linked');
  await page.goto('/#/studio?preset=ball');
  await expect.poll(() => nameIn(page)).not.toBe('Linked');
  await reopen(page, '<img src=x>');
  await reopen(page, 'Plain');
  expect(await rateIn(page)).toBe(77);

  for (const [background, rgb] of [
    ['light', [238, 241, 247]],
    ['checker', [69, 74, 89]],
  ]) {
    await labelled(page, 'Background').selectOption(background);
    expect(countColor(await settledPixels(page), rgb)).toBeGreaterThan(20_000);
  }
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    labelled(page, 'Background').selectOption('pick'),
  ]);
  await chooser.setFiles({ name: 'level.png', mimeType: 'image/png', buffer: solidPng(40, 30, [0, 128, 0, 255]) });
  await expect.poll(() => labelled(page, 'Background').inputValue()).toBe('image');
  await page.reload();
  await page.waitForSelector('body[data-scene]');
  await expect.poll(async () => countColor(await settledPixels(page), [0, 128, 0])).toBeGreaterThan(20_000);
});

test('a broken file, link or image is named, and the effect stays', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await type(page, 'Rate value', 77);
  const [before, address] = [await effectIn(page), page.url()];
  const png = solidPng(300, 300);
  const wide = dataUrl(solidPng(4096, 1));
  const tall = dataUrl(solidPng(1, 4096));
  const atlases = [1, 2, 3].map((columns) => ({ look: { texture: ['wide', 'tall'], sheet: [columns, 1] } }));
  const file = (name, content) => () => openFile(page, name, content);
  const link = (hash) => () => page.goto(`/${hash}`);
  const cases = [
    [file('cut.json', '{"version": 1,\n"layers": [{]}'), /"cut.json" could not be opened.*line 2/],
    [file('huge.json', Buffer.alloc(17 * 1024 ** 2)), /limit is 16 MB/],
    [file('bad.png', png.subarray(0, 20)), /"bad.png" could not be used.*damaged/],
    [file('half.png', png.subarray(0, png.length / 2)), /"half.png" could not be used.*damaged/],
    [file('wide.png', solidPng(4097, 1)), /4097 × 1 pixels/],
    [link(linkTo(PLAIN).slice(0, -9)), /link could not be opened.*cut short/],
    [link(linkTo({ ...PLAIN, images: { dot: 'data:image/png;base64,AAAA' } })), /images\["dot"\].*damaged/],
    [link(linkTo({ ...PLAIN, images: { wide, tall }, layers: atlases })), /50,331,648 pixels in all/],
    [link('#/studio?preset=constructor'), /none of that name/],
    [link('#/studio?draft=gone'), /not kept in this browser/],
  ];
  for (const [attempt, message] of cases) {
    await attempt();
    await expectNotice(page, message);
    await button(page, 'Dismiss').click();
    expect(await effectIn(page)).toEqual(before);
    await expect.poll(() => page.url()).toBe(address);
  }
});

test('a link fetches nothing and runs nothing heavy until asked', async () => {
  const context = await newContext(STILL);
  let requests = 0;
  await context.route('**/elsewhere/*', (route) => {
    requests++;
    return route.fulfill({ body: solidPng(8, 8), contentType: 'image/png' });
  });
  const layer = { ...PLAIN.layers[0], look: { texture: 'far' } };
  const page = await openSite(linkTo({ ...PLAIN, images: { far: '/elsewhere/a.png' }, layers: [layer] }), context);
  await type(page, 'Rate value', 50);
  await button(page, 'Effect').click();
  await button(page, 'Gallery').click();
  await page.locator('[aria-label="Your effects"] canvas:not(.waiting)').waitFor();
  await page.keyboard.press('Escape');
  expect([countColor(await settledPixels(page), MAGENTA), requests]).toEqual([0, 0]);
  await button(page, 'Load the images').click();
  await expect.poll(async () => countColor(await settledPixels(page), MAGENTA)).toBeGreaterThan(500);
  expect([(await effectIn(page)).images.far.slice(0, 15), requests]).toEqual(['data:image/png;', 1]);

  const count = () => page.evaluate(() => window.flurry.scene.count);
  const heavy = (name) =>
    `/${linkTo({ ...PLAIN, name, layers: [{ visible: false, emit: { burst: 2000 }, look: { size: 900 } }] })}`;
  await page.goto(heavy('First'));
  await page.getByText('paint the stage about 2,000 times').waitFor();
  expect(await count()).toBe(0);
  await button(page, 'Run it anyway').click();
  await expect.poll(count).toBe(2000);
  await page.goto(heavy('Second'));
  await expectName(page, 'Second');
  await button(page, 'Layer: layer').click();
  expect(await count()).toBe(0);
  await type(page, 'Size value', 4);
  await expect.poll(count).toBe(2000);
});

test('two tabs on one effect both keep their edits', async () => {
  const context = await newContext(STILL);
  const first = await openSite(linkTo(PLAIN), context);
  await type(first, 'Rate value', 1);
  const second = await openSite('#/studio', context);
  expect(await rateIn(second)).toBe(1);
  await type(first, 'Rate value', 2);
  await second.waitForFunction(() => Object.values(localStorage).join().includes('"rate":2'));
  await type(second, 'Rate value', 3);
  await expectNotice(second, 'Both versions are kept');
  for (const [page, rate] of [
    [first, 2],
    [second, 3],
  ]) {
    await page.reload();
    await page.waitForSelector('body[data-scene]');
    expect(await rateIn(page)).toBe(rate);
  }
});

test.each([
  [
    'full',
    () => {
      let filler = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {}
      }
    },
  ],
  [
    'blocked',
    () =>
      void Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
  ],
])('with %s storage it says so, keeps working, and warns before the tab closes', async (problem, breakStorage) => {
  const context = await newContext(STILL);
  await context.addInitScript(breakStorage);
  const page = await openSite(linkTo(PLAIN), context);
  await type(page, 'Rate value', 77);
  await expectNotice(page, /You can keep working/);
  expect(await page.locator('#save-status').innerText()).toBe(`Not autosaved: storage is ${problem}`);
  await transfer(page, JSON.stringify({ ...PLAIN, name: 'Other' }));
  await expectName(page, 'Other');
  await reopen(page, 'Plain');
  expect(await rateIn(page)).toBe(77);
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});
