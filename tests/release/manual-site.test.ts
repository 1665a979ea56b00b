// The site with its manual, as `npm run build` makes it and as `npm start` serves it.
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { listPages, snippetsOf } from '../../scripts/manual/pages.mjs';
import { nextFrames, useBrowser } from '../browser/support/browser.ts';
import { useHost } from '../browser/support/embed.ts';
import { run } from '../browser/support/pack.ts';
import { INSTALL_TIME } from '../browser/support/project.ts';
import { effectIn, expectAccessible, labelled, STILL } from '../browser/support/studio.ts';
import { expectParticles, findSimulations } from './support/running.ts';
import { startVite } from './support/vite.ts';

const { newContext } = useBrowser();
const host = useHost();
const site = mkdtempSync(join(inject('scratch'), 'site-'));
const FOLDER = '/any/folder/';
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

beforeAll(async () => {
  await run(`npx vite build --outDir "${site}" && node scripts/manual/build.mjs "${site}"`);
  host.folders = { [FOLDER]: site };
}, INSTALL_TIME);

/** The test fails if anything is asked of another folder or host. */
async function visit(address, options, root = host.origin + FOLDER) {
  const context = await newContext(options);
  const strays = [];
  context.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(root) || strays.push(request.url()),
  );
  onTestFinished(() => expect(strays).toEqual([]));
  await context.addInitScript(findSimulations);
  const page = await context.newPage();
  await page.goto(root + address);
  return page;
}

const link = (page, name) => page.getByRole('link', { name, exact: true });

/** The frame of a page's example, once it has started. */
async function exampleOf(page, index = 0) {
  const stage = page.locator('figure.stage').nth(index);
  await stage.scrollIntoViewIfNeeded();
  await stage.locator('a[href]').waitFor();
  return (await stage.locator('iframe').elementHandle()).contentFrame();
}

test('every address on a built page leads to a file of the site', () => {
  const files = readdirSync(site, { recursive: true }).map((file) => `/site/${file.replaceAll('\\', '/')}`);
  const pages = files.filter((file) => /manual\/.*\.html$/.test(file) && !file.endsWith('404.html'));
  expect(pages).toHaveLength(listPages().length - 1);
  const missing = pages.flatMap((page) => {
    const html = readFileSync(join(site, page.replace('/site', '')), 'utf8');
    return Array.from(html.matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="(?!data:|https:)([^"]+)"/g))
      .map(([, address]) => new URL(address, `http://host${page}`).pathname.replace(/\/$/, '/index.html'))
      .filter((path) => !files.includes(path));
  });
  expect([...new Set(missing)]).toEqual([]);
});

test('the site leads to the manual, its search to a recipe, and the recipe to its effect in the studio', async () => {
  const page = await visit('#/ball', { viewport: { width: 1280, height: 720 } });
  await link(page, 'Manual').click();
  await expectParticles(await exampleOf(page));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('rain camera');
  await page
    .getByRole('option')
    .getByRole('link', { name: /^Rain with a camera/ })
    .click();
  await page.waitForURL(/recipes\/rain/);
  await page.getByRole('heading', { level: 1, name: 'Rain with a camera' }).waitFor();

  const frame = await exampleOf(page);
  await expectParticles(frame);
  const time = () => frame.evaluate(() => simulations()[0].time);
  await page.getByRole('button', { name: 'Pause' }).click();
  const pausedAt = await time();
  await nextFrames(page, 10);
  expect(await time()).toBe(pausedAt);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(time).toBeGreaterThan(pausedAt);

  const running = await frame.evaluate(() => simulations()[0].effect.layers[0]);
  await link(page, 'Open in the studio').click();
  await page.waitForSelector('body[data-scene="studio"]');
  await expect.poll(async () => (await effectIn(page)).layers[0]).toEqual({ ...running, name: 'layer' });
});

const livePages = listPages().filter(
  (page) => page.startsWith('docs/') && snippetsOf(page).some(({ isLive }) => isLive),
);

test.each(livePages)('on a phone, %s fits, and each of its examples runs', async (source) => {
  const page = await visit(source.replace(/^docs(.*)md$/, 'manual$1html'), PHONE);
  const examples = snippetsOf(source).filter(({ isLive }) => isLive);
  for (const [index, { id }] of examples.entries()) {
    const frame = await exampleOf(page, index);
    expect(frame.url()).toMatch(new RegExp(`\\?${id}$`));
    await frame.waitForFunction(() => countParticles() > 0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('every recipe has an example', () => {
  expect(listPages().filter((page) => page.startsWith('docs/recipes/') && !livePages.includes(page))).toEqual([]);
});

test("a studio's control leads to its entry, by mouse, keyboard and touch", async () => {
  async function entryAfter(page, action) {
    const [manual] = await Promise.all([page.context().waitForEvent('page'), action()]);
    const row = manual.locator('tr:has(:target)');
    await expect.poll(async () => (await row.boundingBox()).y).toBeLessThan(page.viewportSize().height);
    const key = await row.locator('td').first().textContent();
    await manual.close();
    return key;
  }
  const page = await visit('#/studio?preset=fountain', STILL);
  await labelled(page, 'Rate value').hover();
  expect(await entryAfter(page, () => link(page, 'Rate in the manual (F1)').click())).toBe('rate');
  expect(await entryAfter(page, () => labelled(page, 'Gravity y value').press('F1'))).toBe('gravity');
  await page.close();

  const phone = await visit('#/studio?preset=fountain', { ...STILL, ...PHONE });
  await phone.locator('#inspector').getByText('Friction', { exact: true }).tap();
  expect(await entryAfter(phone, () => link(phone, 'Friction in the manual (F1)').tap())).toBe('drag');
});

test('the development server has the manual too', { timeout: INSTALL_TIME }, async () => {
  const page = await visit('manual/recipes/coins.html', {}, await startVite('.'));
  await expectParticles(await exampleOf(page));
  await link(page, 'Demos').click();
  await page.waitForSelector('body[data-scene]');
});
