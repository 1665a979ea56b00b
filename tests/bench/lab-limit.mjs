// Whether the lab's limit holds: node tests/bench/lab-limit.mjs [--runs 10] [--software] [--lab 'path=gpu&preset=fire']
// Each run searches in a fresh browser, and then times ten more seconds with a clock and a rule of its own.
import { parseArgs } from 'node:util';
import { launchChromium, SOFTWARE_GL } from '../../scripts/chromium.mjs';
import { ANY_GL } from './browser.mjs';
import { figure, printTable, whole } from './report.mjs';
import { serveAlone } from './serve.mjs';

const SECONDS = 10;
const MOST_LATE = 0.05;
const PASS_SHARE = 0.9;
/** Otherwise the page's own layers go through the emulated GPU too, which takes two cores before any particle is drawn. */
const PLAIN_COMPOSITING = '--disable-gpu-compositing';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '10' },
    software: { type: 'boolean', default: false },
    lab: { type: 'string', default: '' },
  },
});
const runs = Number(options.runs);
if (!Number.isInteger(runs) || runs < 1)
  throw new Error(`--runs: got "${options.runs}", expected a whole number from 1.`);

/** Runs in the page. It waits for the stage to go live at the answer, and gives the intervals from then on. */
async function watch(seconds) {
  const { session } = window.flurry.scene;
  const began = performance.now();
  while (session.activity.kind !== 'live') {
    if (session.activity.kind === 'idle' && !session.isOpening) throw new Error('The lab has stopped.');
    await new Promise(requestAnimationFrame);
  }
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
  return {
    searchSeconds: (times[0] - began) / 1000,
    intervals: times.slice(1).map((time, at) => time - times[at]),
    limit: session.results().find(({ kind }) => kind === 'limit'),
  };
}

async function measure(origin) {
  const flags = options.software ? [...SOFTWARE_GL, PLAIN_COMPOSITING] : ANY_GL;
  const browser = await launchChromium(flags, { prefersShell: options.software });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${origin}/#/lab?run=limit&${options.lab}`);
    await page.waitForSelector('body[data-scene=lab]');
    const { searchSeconds, intervals, limit } = await page.evaluate(watch, SECONDS);
    if (!limit) throw new Error('The lab made no search. Check --lab.');
    // Half a refresh past the last one that the target allows.
    const refreshes = Math.ceil(limit.displayHz / limit.targetFps - 0.05) + 0.5;
    const late = intervals.filter((time) => time > (refreshes * 1000) / limit.displayHz).length / intervals.length;
    return {
      ...limit,
      searchSeconds,
      late,
      fps: intervals.length / SECONDS,
      hasHeld: limit.holds && late <= MOST_LATE,
    };
  } finally {
    await browser.close();
  }
}

const server = await serveAlone(['index.html']);
const results = [];
try {
  while (results.length < runs) results.push(await measure(`http://127.0.0.1:${server.httpServer.address().port}`));
} finally {
  await server.close();
}

const held = results.filter(({ hasHeld }) => hasHeld).length;
printTable(`The limit held for ${SECONDS} more seconds in ${held} of ${runs} runs.`, [
  ['Limit', 'Range', 'Search, s', 'Then fps', 'Late, %', 'Held'],
  ...results.map(({ particles, rangeLow, rangeHigh, searchSeconds, fps, late, hasHeld }) => [
    whole(Number(particles.toPrecision(2))),
    [rangeLow, rangeHigh].map((count) => (count === null ? '' : whole(count))).join('–'),
    whole(searchSeconds),
    figure(fps),
    (late * 100).toFixed(1),
    hasHeld ? 'yes' : 'NO',
  ]),
]);
if (held < runs * PASS_SHARE) process.exitCode = 1;
