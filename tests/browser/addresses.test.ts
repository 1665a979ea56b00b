import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { linkTo, nameIn, PLAIN, STILL } from './support/studio.ts';

const { newContext, openSite } = useBrowser();
const hashOf = (page) => page.evaluate(() => location.hash);

// An address changes at once, and the page is told a task later. Each scene here writes its own in between.
test('an autosave does not undo a change of address', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await page.evaluate(() => {
    location.hash = '#/studio?preset=ball';
    flurry.scene.store.edit((effect) => void (effect.name = 'Edited'));
  });
  expect(await hashOf(page)).not.toContain('draft');
  await expect.poll(() => hashOf(page)).toBe('#/studio?preset=ball');
  await expect.poll(() => page.locator('.notices').innerText()).toContain('“Edited” is kept');
});

test('the lab does not undo a change of address', async () => {
  const page = await openSite('#/lab?count=100');
  await page.waitForFunction(() => flurry.scene.session.activity.kind === 'live');
  await page.evaluate(() => {
    location.hash = '#/lab?count=200';
    flurry.scene.session.change({ count: 300 });
  });
  await expect.poll(() => page.evaluate(() => flurry.scene.session.settings.count)).toBe(200);
});

test('a slider does not undo a change of address', async () => {
  const page = await openSite('#/blizzard?count=100', STILL);
  await page.getByLabel('Count value').fill('300');
  await page.evaluate(() => {
    location.hash = '#/ball';
    document.activeElement.blur();
  });
  expect(await hashOf(page)).toBe('#/ball');
  await page.waitForSelector('body[data-scene="ball"]');
});

test('the studio follows an address that changes while it starts', async () => {
  const context = await newContext(STILL);
  await context.addInitScript((next) => {
    // It is then looking for the latest draft.
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      location.hash = next;
      return transaction.apply(this, given);
    };
  }, linkTo(PLAIN));
  const page = await openSite('#/studio', context);
  await expect.poll(() => nameIn(page)).toBe('Plain');
});

test('the studio lets the page leave just as it has started', async () => {
  const context = await newContext(STILL);
  await context.addInitScript(() => {
    history.replaceState = (...given) => {
      delete history.replaceState;
      history.replaceState(...given);
      queueMicrotask(() => location.assign('#/ball'));
    };
  });
  const page = await openSite('#/studio', context);
  expect(await hashOf(page)).toBe('#/ball');
  await page.waitForSelector('body[data-scene="ball"]');
});
