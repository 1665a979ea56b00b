// Makes the README's moving picture with the studio's own GIF export: `node scripts/readme-picture.mjs`.
import { statSync } from 'node:fs';
import { launchChromium } from './chromium.mjs';
import { servePages } from './serve-pages.mjs';

const FILE = 'docs/flurry.gif';
const PRESET = 'chrysanthemums';
/** A rocket rises every 0.75 s, so the loop keeps that rhythm. The rest keeps the file under a megabyte. */
const FIELDS = { Width: 360, Start: 0, Length: 3, 'Frame rate': 15 };

const site = await servePages();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(120_000);
  await page.goto(`${site.origin}/#/studio?preset=${PRESET}`);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await dialog.getByRole('button', { name: 'GIF', exact: true }).click();
  for (const [label, value] of Object.entries(FIELDS)) {
    await dialog.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  const [download] = await Promise.all([page.waitForEvent('download'), dialog.locator('footer .primary').click()]);
  await download.saveAs(FILE);
  console.log(`${FILE}: ${Math.round(statSync(FILE).size / 1000)} kB`);
} finally {
  await browser.close();
  await site.close();
}
