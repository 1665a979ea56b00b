// npm run bench [-- --count 100000 --rounds 5 --frames 12 --software]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launchChromium, SOFTWARE_GL } from '../../scripts/chromium.mjs';
import { servePages } from '../../scripts/serve-pages.mjs';
import { figure, median, printTable, summarize } from './report.mjs';

const PAGE = 'tests/bench/page/index.html';
const ANY_GL = ['--enable-gpu', '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader'];
const WARM_FRAMES = 8;
const { values: options } = parseArgs({
  options: {
    count: { type: 'string', default: '100000' },
    rounds: { type: 'string', default: '5' },
    frames: { type: 'string', default: '12' },
    software: { type: 'boolean', default: false },
  },
});

const server = await servePages([PAGE]);
const browser = await launchChromium(options.software ? SOFTWARE_GL : ANY_GL);

async function openPage() {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`${server.origin}/${PAGE}`);
  await page.waitForFunction(() => window.bench && crossOriginIsolated);
  const call = (name, ...args) => page.evaluate(([method, values]) => window.bench[method](...values), [name, args]);
  return { call, close: () => page.close() };
}

/** A contender that draws nothing, or less than the others, would look fast. */
function checkPicture(name, picture, reference, count) {
  const near = (value, expected, tolerance) => Math.abs(value / expected - 1) <= tolerance;
  const isAlike = picture.light.every((light, channel) => light > 0 && near(light, reference.light[channel], 0.1));
  if (!isAlike || picture.moving < 0.5 || !near(picture.count, count, 0.03)) {
    throw new Error(`${name} did not draw the scene: ${JSON.stringify({ picture, reference })}`);
  }
}

async function compare(kind, count) {
  const contenders = [];
  for (const name of ['stock', 'flurry']) {
    const page = await openPage();
    const gpu = await page.call('start', name, kind, count);
    await page.call('runFrames', WARM_FRAMES);
    contenders.push({ name, page, gpu, rounds: [] });
  }
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const { page, rounds } of contenders) rounds.push(await page.call('runFrames', Number(options.frames)));
  }
  let reference;
  for (const { name, page } of contenders) {
    const picture = await page.call('inspect');
    reference ??= picture;
    checkPicture(name, picture, reference, count);
    await page.close();
  }

  const stock = contenders[0];
  console.log(`${kind}, ${figure(count)} particles, on ${stock.gpu}`);
  const columns = ({ rounds }, key) => {
    const { value, text } = summarize(rounds, key);
    return [text, `${figure(summarize(stock.rounds, key).value / value)}×`];
  };
  printTable([
    ['', 'Update, ms', 'Main thread, ms', 'Against stock', 'Whole frame, ms', 'Against stock'],
    ...contenders.map((one) => [
      one.name,
      figure(summarize(one.rounds, 'update').value),
      ...columns(one, 'main'),
      ...columns(one, 'whole'),
    ]),
  ]);
}

async function compareCollisions() {
  const counts = [5000, 50_000];
  const page = await openPage();
  const results = await page.call('timeCollisions', counts);
  if (results.some(({ impacts }, index) => impacts < counts[index] / 100))
    throw new Error('The balls did not collide.');
  console.log('collisions, at one density');
  printTable([
    ['Balls', 'Impacts a tick', 'Tick, ms', 'Against the first'],
    ...results.map(({ ticks, impacts }, index) => [
      figure(counts[index]),
      figure(impacts),
      figure(median(ticks)),
      `${figure(median(ticks) / median(results[0].ticks))}×`,
    ]),
  ]);
}

try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Medians, with the range over rounds.\n`,
  );
  for (const kind of ['steady', 'churn', 'bounce']) await compare(kind, Number(options.count));
  await compareCollisions();
} finally {
  await browser.close();
  await server.close();
}
