// Each guide, followed as it is written: in an empty folder with the packed file, or in the studio.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { snippetsOf } from '../../scripts/manual/pages.mjs';
import { useBrowser } from '../browser/support/browser.ts';
import { useHost } from '../browser/support/embed.ts';
import { pack, run, TARBALL } from '../browser/support/pack.ts';
import { INSTALL_TIME } from '../browser/support/project.ts';
import { button, labelled, STILL, type } from '../browser/support/studio.ts';
import { expectParticles, findSimulations } from './support/running.ts';
import { startVite } from './support/vite.ts';

const { newContext, openSite } = useBrowser();
const host = useHost();

async function visit(address) {
  const page = await (await newContext({ viewport: { width: 500, height: 380 } })).newPage();
  await page.addInitScript(findSimulations);
  await page.goto(address);
  return page;
}

const isServer = ({ code }) => code.trim() === 'npx vite';

/** Runs a guide's commands and saves its files. After each step that has something to show, it calls `look`. */
async function follow(steps, look) {
  const folder = mkdtempSync(join(inject('scratch'), 'guide-'));
  copyFileSync(await pack(), join(folder, TARBALL));
  const hasServer = steps.some(isServer);
  let address = hasServer ? undefined : pathToFileURL(join(folder, 'index.html')).href;
  for (const step of steps) {
    const { language, code, file } = step;
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), code);
    } else if (isServer(step)) address = await startVite(folder);
    else for (const command of code.trim().split('\n')) await run(command, folder);
    if (!address || !(isServer(step) || ['js', 'html'].includes(language))) continue;
    const page = await visit(address);
    await expectParticles(page);
    await look(page, code);
    await page.close();
  }
  return folder;
}

async function expectClickToExplode(page) {
  await page.waitForFunction(() => simulations().length === 2 && simulations()[1].layers[0].count === 0);
  await page.mouse.click(200, 200);
  await page.waitForFunction(() => simulations()[1].layers[0].count > 0);
}

test("the README's first program", { timeout: INSTALL_TIME }, async () => {
  const blocks = snippetsOf('README.md');
  expect.hasAssertions();
  await follow(blocks.slice(1, blocks.findIndex(isServer) + 1), expectClickToExplode);
});

test('the game guide', { timeout: INSTALL_TIME }, async () => {
  const seen = [];
  const folder = await follow(snippetsOf('docs/guides/game.md'), async (page, code) => {
    seen.push(code.includes('blasts'));
    if (code.includes('blasts')) await expectClickToExplode(page);
  });
  expect(seen).toEqual([false, false, true]);
  host.folders = { '/games/mine/': join(folder, 'dist') };
  await expectClickToExplode(await visit(`${host.origin}/games/mine/`));
});

test('the page guide', { timeout: INSTALL_TIME }, async () => {
  const added = [];
  const folder = await follow(snippetsOf('docs/guides/page.md'), async (page) => {
    const [box, viewport] = [await page.locator('flurry-effect').boundingBox(), page.viewportSize()];
    expect(box).toEqual({ x: 0, y: 0, ...viewport });
    const count = () => page.evaluate(() => simulations()[0].layers[0].count);
    const before = await count();
    // Playwright refuses to click on what the element covers.
    await page.locator('h1').click();
    const time = await page.evaluate(() => simulations()[0].time);
    await page.waitForFunction((clicked) => simulations()[0].time > clicked + 0.1, time);
    added.push((await count()) - before);
  });
  expect(added).toEqual([0, 4]);

  const [light] = /<script type="module".*<\/script>/.exec(readFileSync('docs/guides/page.md', 'utf8'));
  const published = readFileSync(join(folder, 'index.html'), 'utf8').replace(/<script src.*/, light);
  Object.assign(host, { files: { '/index.html': published }, folders: { '/light/': join(folder, 'light') } });
  await expectParticles(await visit(host.origin));
});

test('the studio guide', async () => {
  const text = readFileSync('docs/guides/studio.md', 'utf8');
  const tables = text.split(/^\| Control .*\n.*\n/m).slice(1);
  const page = await openSite('', { ...STILL, viewport: { width: 1280, height: 720 } });
  /** Takes a name only if the guide has it in bold. */
  const named = (name) => (text.includes(`**${name}**`) ? name : `${name}, which the guide does not name`);
  const press = (name) => button(page, named(name)).click();
  async function typeNextTable() {
    for (const row of tables.shift().split('\n\n')[0].split('\n')) {
      const [, control, value] = row.split(/\s*\|\s*/);
      const [least, most] = value.split(' to ');
      await type(page, most ? `${control} min value` : `${control} value`, least);
      if (most) await type(page, `${control} max value`, most);
    }
  }
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
    const path = join(mkdtempSync(join(inject('scratch'), 'saved-')), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  await page.getByRole('link', { name: named('Studio'), exact: true }).click();
  await press('Gallery');
  await page.getByRole('button', { name: named('New effect') }).click();
  await expect.poll(() => labelled(page, 'Effect name').inputValue()).toBe(named('Untitled effect'));
  await typeNextTable();
  await press('Emission');
  await typeNextTable();
  await press('Emission');
  await press('Trail');
  await button(page, `${named('New')} trail layer`).click();
  await press('Sub-emitters');
  await press('Add sub-emitter');
  await typeNextTable();
  await page.getByRole('region', { name: 'Layers' }).getByText(named('particles sparks')).click();
  await typeNextTable();
  await labelled(page, `${named('Colour')} presets`).selectOption({ label: named('Flame') });
  await type(page, 'Effect name', 'Show');
  expect(tables).toEqual([]);

  const saved = await download('Save');
  expect(text).toContain(`\`${saved.split(/[\\/]/).at(-1)}\``);
  expect(JSON.parse(readFileSync(saved, 'utf8'))).toEqual(JSON.parse(snippetsOf('docs/guides/studio.md')[0].code));
  await press('Embed');
  const show = await download('Download HTML file');
  await page.close();
  await expectParticles(await visit(pathToFileURL(show).href));
});
