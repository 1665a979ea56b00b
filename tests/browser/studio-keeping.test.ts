import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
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
  transfer,
  type,
} from './support/studio.ts';

const { openSite, newContext } = useBrowser();
const MAGENTA = [255, 0, 255];
const dataUrl = (png) => `data:image/png;base64,${png.toString('base64')}`;
const rateIn = async (page) => (await effectIn(page)).layers[0].emit.rate;
const expectNotice = (page, text) => expect.poll(() => page.locator('.notices').innerText()).toMatch(text);
const expectName = (page, name) => expect.poll(() => nameIn(page)).toBe(name);
const expectStatus = (page, text) => expect.poll(() => page.locator('#save-status').innerText()).toBe(text);
const entriesOf = (path) =>
  Object.entries(JSON.parse(readFileSync(path, 'utf8'))).map(([name, value]) => ({ name, value }));

async function reload(page) {
  await page.reload();
  await page.waitForSelector('body[data-scene]');
}

async function reopen(page, name) {
  await button(page, 'Gallery').click();
  await page.getByRole('list', { name: 'Your effects' }).locator('.card', { hasText: name }).click();
  await expectName(page, name);
}

test('saves one file with its image inside, and opens, drops and pastes without losing work', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await openFile(page, 'spark.png', solidPng(8, 8), 'Texture: your own image…');
  await expect.poll(async () => countColor(await settledPixels(page), MAGENTA)).toBeGreaterThan(500);
  const used = await effectIn(page);
  await page.evaluate(() => window.flurry.scene.store.edit(({ images }) => void (images.tried = { text: 'no' })));
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  await expectNotice(page, 'An image that no layer uses is left out.');
  const saved = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), parseEffect(saved)]).toEqual(['plain.flurry.json', used]);
  await type(page, 'Rate value', 77);

  await openFile(page, 'a.json', Buffer.from(`\ufeff// mine\n${saved.replace('"Plain"', '"<img src=x>"')}`, 'utf16le'));
  await expectName(page, '<img src=x>');
  expect(countColor(await settledPixels(page), MAGENTA)).toBeGreaterThan(500);
  await transfer(page, { 'dropped.json': Buffer.from('{"version":1,"layers":[],}') });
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
  await reload(page);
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

  const count = () => page.evaluate(() => window.flurry.scene.player.counts[0] ?? 0);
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

test('an old autosave and a large image outlast reloads, and all effects go to another browser in one file', async () => {
  const context = await newContext({
    ...STILL,
    storageState: {
      cookies: [],
      origins: [{ origin: inject('origin'), localStorage: entriesOf('tests/fixtures/stored/autosave-1.json') }],
    },
  });
  await context.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  const page = await openSite('#/studio', context);
  expect(await effectIn(page)).toEqual(parseEffect(readFileSync('tests/fixtures/stored/file-1.json', 'utf8')));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.goto(`/${linkTo(PLAIN)}`);
  await expectName(page, 'Plain');
  const noise = Object.assign(new PNG({ width: 1024, height: 1024 }), { data: randomBytes(4 * 1024 ** 2) });
  await openFile(page, 'noise.png', PNG.sync.write(noise, { filterType: 0 }), 'Texture: your own image…');
  await expectNotice(page, 'Safari may erase');
  await expectStatus(page, 'Autosaved in this browser');
  expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);
  // The database never hears of this edit.
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => new Promise(() => {});
  });
  await type(page, 'Rate value', 77);
  const summary = ({ images, layers }) => [images.noise.length > 5e6, layers[0].look.texture, layers[0].emit.rate];
  await reload(page);
  expect(summary(await effectIn(page))).toEqual([true, ['noise'], 77]);

  await button(page, 'Gallery').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download all').first().click()]);
  const other = await openSite(linkTo({ ...PLAIN, name: 'Elsewhere' }), STILL);
  await openFile(other, download.suggestedFilename(), readFileSync(await download.path()));
  await expectNotice(other, 'Added 2 effects');
  await openFile(other, 'old.json', readFileSync('tests/fixtures/stored/all-effects-1.json'));
  await expectNotice(other, /Added 1 effect .* It had 1 already/);
  await reopen(other, 'Plain');
  expect(summary(await effectIn(other))).toEqual([true, ['noise'], 77]);
});

test('a tab follows what another does to its effect, and can keep its own version', async () => {
  const context = await newContext(STILL);
  const first = await openSite(linkTo(PLAIN), context);
  await type(first, 'Rate value', 1);
  const second = await openSite('#/studio', context);
  expect(await rateIn(second)).toBe(1);
  await type(first, 'Effect name', 'Renamed');
  await expectName(second, 'Renamed');
  await type(second, 'Rate value', 2);
  await expect.poll(() => rateIn(first)).toBe(2);
  await button(first, 'Keep mine as a copy').click();
  await expectStatus(first, 'Autosaved as copy 2');
  expect([await rateIn(first), await rateIn(second)]).toEqual([1, 2]);

  await button(first, 'Gallery').click();
  await button(first, 'Delete Renamed').click();
  await expectStatus(second, 'Not autosaved: it was deleted');
  await button(first, 'Bring it back').click();
  await expectStatus(second, 'Autosaved in this browser');
  await button(first, 'Delete Renamed').click();
  await button(second, 'Keep it').click();
  const titles = first.getByRole('list', { name: 'Your effects' }).locator('.card b');
  await expect.poll(() => titles.allInnerTexts()).toEqual(['New effect', 'Renamed', 'Renamed (copy 2)']);
});

test.each([
  [
    'full',
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  ],
  [
    'blocked',
    () => {
      for (const name of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
    },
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
