// Tails against Pixi's MeshRope: the same 500 in both, then ten times as many.
import { OWN_PAGE } from './contenders.mjs';
import { figure, isNear, mean, meanTime, meanWithRange, printTable, turnMeans } from './report.mjs';
import { takeTurns } from './turns.mjs';

/** `frames` is for each turn, at an effort of 1. */
const ENTRANTS = {
  ropes: { label: 'MeshRope, 500', contender: 'ropes', count: 500, frames: 6 },
  few: { label: 'Flurry, 500 tails', contender: 'tails', count: 500, frames: 3 },
  many: { label: 'Flurry, 5,000 tails', contender: 'tails', count: 5000, frames: 3 },
  strips: { label: 'Flurry, 500 strips through trails', contender: 'tails', count: 500, mode: 'layer', frames: 3 },
};
/** More than the longest life, so that every spark is one that was born in the run. */
const WARM_FRAMES = 300;
/** The sparks differ, and a rope goes at once when its spark dies. */
const LIGHT_TOLERANCE = 0.25;

/** One that drew less, or stood still, would look fast. */
async function checkPictures(runners) {
  const lights = {};
  for (const [name, { page }] of Object.entries(runners)) {
    const { light, moving } = await page.call('picture');
    const { label, count } = ENTRANTS[name];
    lights[name] = mean(light);
    if (moving < 0.15 || (await page.call('count')) !== count) throw new Error(`${label} stood still, or lost sparks.`);
  }
  const { ropes, few, strips, many } = lights;
  // Where tails overlap, they give less light than they would apart.
  if (!isNear(few, ropes, LIGHT_TOLERANCE) || !isNear(strips, ropes, LIGHT_TOLERANCE) || many < 6 * few)
    throw new Error(
      `They did not draw the same scene: their light is ${Object.values(lights).map(figure).join(', ')}.`,
    );
}

export async function measureRibbons(browser, effort) {
  const runners = {};
  try {
    for (const [name, { contender, count, mode, frames }] of Object.entries(ENTRANTS)) {
      const page = await browser.openPage(OWN_PAGE);
      runners[name] = { page, frames, turns: [] };
      await page.call('start', contender, { kind: 'tails', count, mode, warmFrames: WARM_FRAMES });
      await page.call('runFrames', 2, true);
    }
    await takeTurns(Object.values(runners), effort);
    await checkPictures(runners);
    printTable('ribbons', [
      ['', 'Main thread', 'Against the first', 'Update', 'Draw calls', 'Whole frame'],
      ...Object.entries(runners).map(([name, result]) => [
        ENTRANTS[name].label,
        meanWithRange(turnMeans(result, 'main')),
        `${figure(meanTime(result, 'main') / meanTime(runners.ropes, 'main'))}×`,
        figure(meanTime(result, 'update')),
        figure(meanTime(result, 'calls')),
        meanWithRange(turnMeans(result, 'whole')),
      ]),
    ]);
    return Object.fromEntries(Object.entries(runners).map(([name, { turns }]) => [name, { turns }]));
  } finally {
    for (const { page } of Object.values(runners)) await page.close();
  }
}
