// One scene, drawn by several contenders in alternation.
import { CONTENDERS, CYCLE, pageOf } from './contenders.mjs';
import { planByTime, planLead, ROUNDS } from './plan.mjs';
import {
  figure,
  isNear,
  mean,
  meanTime,
  meanWithRange,
  mostInAFrame,
  printTable,
  reasonOf,
  turnMeans,
  whole,
} from './report.mjs';

const WARM = { frames: 10, ms: 1000 };
/** Past this many, plain particles cover most of the canvas, as those of the rich scene do. */
const CROWDED = 300_000;
/**
 * The share of a game's light that may lie in other places than the reference has it. Chance alone gives about 9% for
 * hits and 3% for ships. Leaving out the aim gives about 36% and 20%.
 */
const MOST_ASTRAY = { hits: 0.2, ships: 0.1 };

/**
 * Where particles pile up, those on top decide the hue: the youngest for a contender that keeps them in order of birth,
 * and any for one that reuses the dead in place. The light of all channels together does not depend on that.
 */
function looksAlike(light, reference, { kind, count }) {
  const tolerance = kind === 'rich' || count > CROWDED ? 0.2 : 0.1;
  const isSameHue = light.every((value, channel) => isNear(value, reference[channel], tolerance));
  return isSameHue && isNear(mean(light), mean(reference), 0.1);
}

/** A contender that draws nothing, or less than the others, would look fast. */
function checkPicture({ light, moving }, isBrightEnough, reference) {
  if (moving >= 0.15 && isBrightEnough) return;
  throw new Error(`It did not draw the scene: ${JSON.stringify({ light, moving, reference })}`);
}

/** Hits that were not aimed, or trails that did not turn with their ships, would be as bright, but elsewhere. */
function checkPlaces(map, reference, { kind }) {
  const [total, referenceTotal] = [map, reference].map((cells) => mean(cells) * cells.length);
  const gaps = map.map((light, cell) => Math.abs(light / total - reference[cell] / referenceTotal));
  const astray = (mean(gaps) * gaps.length) / 2;
  if (!(astray <= MOST_ASTRAY[kind])) throw new Error(`${whole(100 * astray)}% of its light is in the wrong place.`);
}

async function prepare(browser, runner, scene, reference) {
  const page = await browser.openPage(pageOf(runner.name));
  runner.page = page;
  runner.expected = await page.call('start', runner.name, scene);
  await page.send('HeapProfiler.collectGarbage');
  // The scene changes with time, so pictures are compared at the same tick.
  await page.call('runFrames', 1, true);
  const [second] = await page.call('runFrames', 1, true);
  runner.picture = await page.call('picture');
  const { light, map } = reference ?? runner.picture;
  checkPicture(runner.picture, looksAlike(runner.picture.light, light, scene), light);
  if (scene.plays) checkPlaces(runner.picture.map, map, scene);
  const more = await page.call('runFrames', Math.min(WARM.frames, Math.floor(WARM.ms / second.whole)));
  runner.frameMs = Math.min(...[second, ...more].map((frame) => frame.whole));
}

async function finish(runner, scene) {
  const { page, picture } = runner;
  // Particles shrink and fade with age: to about a quarter of their light in the longest run.
  const last = await page.call('picture');
  checkPicture(last, mean(last.light) > mean(picture.light) / 5, picture.light);
  if (scene.kind === 'rich') await page.call('checkPhysics');
  runner.count = await page.call('count');
  if (!isNear(runner.count, runner.expected.count, 0.05))
    throw new Error(`It ended with ${whole(runner.count)} particles.`);
}

/**
 * `seconds` is the time for each of the leads and `peerSeconds` for any other, before `effort` multiplies them.
 * Returns each contender's frames, turn by turn. One that fails is left out and named in `failures`.
 */
export async function race(browser, { scene, isLead, seconds, peerSeconds = seconds / 4 }, names, effort) {
  let runners = names.map((name) => ({ name, turns: [] }));
  const failures = [];
  async function forEach(order, work) {
    for (const runner of order) {
      try {
        await work(runner);
      } catch (error) {
        failures.push(`${runner.name}: ${reasonOf(error)}`);
        runners = runners.filter((other) => other !== runner);
        await runner.page?.close();
      }
    }
  }

  await forEach(runners, (runner) => prepare(browser, runner, scene, runners[0].picture));
  const slowestLead = Math.max(...runners.filter(({ name }) => isLead(name)).map(({ frameMs }) => frameMs));
  for (const runner of runners)
    runner.plan = isLead(runner.name)
      ? planLead(runner.name, slowestLead, seconds, effort)
      : planByTime(runner.frameMs, peerSeconds * effort);
  for (let round = 0; round < ROUNDS; round++) {
    // The order rotates, so that none always goes first.
    const order = runners.map((_, index) => runners[(index + round) % runners.length]);
    await forEach(order, async ({ page, plan: { rounds, framesPerTurn }, turns }) => {
      if (rounds.includes(round)) turns.push(await page.call('runFrames', framesPerTurn, round === rounds.at(-1)));
    });
  }
  await forEach(runners, (runner) => finish(runner, scene));
  for (const { page } of runners) await page.close();
  const results = runners.map(({ name, picture: { light, moving }, count, expected, turns }) => [
    name,
    { picture: { light, moving }, count, expected, turns },
  ]);
  return { ...scene, contenders: Object.fromEntries(results), failures };
}

export function printRace(title, { contenders, plays }) {
  const results = Object.entries(contenders);
  if (results.length === 0) return;
  const [baseName, base] = results[0];
  const columns = (result, key) => [
    meanWithRange(turnMeans(result, key)),
    `${figure(meanTime(base, key) / meanTime(result, key))}×`,
  ];
  printTable(`${title}. Speed-ups are against ${baseName}.`, [
    [
      '',
      'Main thread',
      'Speed-up',
      'Whole frame',
      'Speed-up',
      'Update',
      'Slowest main',
      'Frames',
      'Alive',
      ...(plays ? ['Draw calls'] : []),
    ],
    ...results.map(([name, result]) => [
      name,
      ...columns(result, 'main'),
      ...columns(result, 'whole'),
      figure(meanTime(result, 'update')),
      figure(mostInAFrame(result, 'main')),
      `${result.turns.length} × ${result.turns[0].length}`,
      whole(result.count),
      ...(plays ? [whole(mostInAFrame(result, 'calls'))] : []),
    ]),
  ]);
  if (results.some(([name, { turns }]) => CONTENDERS[name].hasCycles && turns.flat().length % CYCLE !== 0))
    console.log(
      `A quick look: under ${CYCLE} frames may miss the engine's heavier pass. Use --effort 1 for figures to quote.\n`,
    );
}
