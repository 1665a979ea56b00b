// Whether a layer costs as little to make when many are already alive.
import { OWN_PAGE } from './contenders.mjs';
import { mean, meanWithRange, printTable, whole } from './report.mjs';

const LAYERS = 200;
const GROUP = 50;
const COUNT = 4096;
/** One pause to collect garbage would decide a single page's mean. */
const PAGES = 3;

async function fillPage(page) {
  // Without a rehearsal the first layers would pay for compiling, and hide a rise after them.
  await page.call('makeLayers', GROUP, COUNT);
  await page.call('dropLayers');
  await page.send('HeapProfiler.collectGarbage');
  return { times: await page.call('makeLayers', LAYERS, COUNT), leavesMemory: await page.call('canMakeMemory') };
}

export async function measureLayers(browser) {
  const pages = [];
  while (pages.length < PAGES) pages.push(await browser.withPage(OWN_PAGE, fillPage));
  const groups = Array.from({ length: LAYERS / GROUP }, (_, group) =>
    pages.map(({ times }) => mean(times.slice(group * GROUP, (group + 1) * GROUP))),
  );
  printTable(`layers of ${whole(COUNT)} particles, all kept alive`, [
    ['Layers', 'Making one, with its first tick'],
    ...groups.map((times, group) => [`${group * GROUP + 1} to ${(group + 1) * GROUP}`, meanWithRange(times)]),
  ]);
  const means = groups.map(mean);
  const growth = Math.max(...means.slice(1).map((ms, before) => ms / Math.min(...means.slice(0, before + 1))));
  return { pages, growth, leavesMemory: pages.every((page) => page.leavesMemory) };
}
