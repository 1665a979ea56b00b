// One scene, drawn by several contenders in alternation.
import { isPeer, OWN_PAGE, PEERS_PAGE } from './contenders.mjs';
import { figure, mean, median, printTable, reasonOf, typical, whole, withRange } from './report.mjs';

const WARM = { frames: 10, ms: 500 };
const ROUNDS = 24;
/** Past this many, particles cover most of the canvas. */
const CROWDED = 300_000;
/** With the other frames and ticks, this stays within the shortest life of a steady scene. */
const MOST_FRAMES = 720;
/** Two of the engine's longest cycles between heavier passes. */
const UNDRAWN_TICKS = 128;

/** Spreads as many frames as fit in the time over as many turns as it can, up to one in each round. */
function plan(frameMs, seconds) {
  const fewest = frameMs > 4000 ? 2 : 3;
  const frames = Math.max(fewest, Math.min(MOST_FRAMES, Math.round((seconds * 1000) / frameMs)));
  // A turn's first frame finds the caches cold, which shows in a quick frame and must not decide the median.
  const framesPerTurn = Math.max(frameMs < 100 ? 3 : 1, Math.ceil(frames / ROUNDS));
  const turns = Math.max(fewest, Math.round(frames / framesPerTurn));
  const rounds = Array.from({ length: turns }, (_, turn) => Math.floor(((turn + 0.5) * ROUNDS) / turns));
  return { framesPerTurn, rounds };
}

const isNear = (value, expected, tolerance) => Math.abs(value / expected - 1) <= tolerance;

/**
 * Where particles pile up, those on top decide the hue: the youngest for a contender that keeps them in order of birth,
 * and any for one that reuses the dead in place. The light of all channels together does not depend on that.
 */
function looksAlike(light, reference, count) {
  const tolerance = count > CROWDED ? 0.2 : 0.1;
  const isSameHue = light.every((value, channel) => isNear(value, reference[channel], tolerance));
  return isSameHue && isNear(mean(light), mean(reference), 0.1);
}

/** A contender that draws nothing, or less than the others, would look fast. */
function checkPicture(picture, isBrightEnough, reference) {
  if (picture.moving >= 0.15 && isBrightEnough) return;
  throw new Error(`It did not draw the scene: ${JSON.stringify({ picture, reference })}`);
}

async function prepare(browser, runner, scene, reference) {
  const page = await browser.openPage(isPeer(runner.name) ? PEERS_PAGE : OWN_PAGE);
  runner.page = page;
  await page.call('start', runner.name, scene);
  await page.send('HeapProfiler.collectGarbage');
  // The scene changes with time, so pictures are compared at the same tick, the second.
  await page.call('runFrames', 1, true);
  const [second] = await page.call('runFrames', 1, true);
  runner.picture = await page.call('picture');
  const { light } = reference ?? runner.picture;
  checkPicture(runner.picture, looksAlike(runner.picture.light, light, scene.count), light);
  const more = await page.call('runFrames', Math.min(WARM.frames, Math.floor(WARM.ms / second.whole)));
  runner.frameMs = median([second, ...more].map((frame) => frame.whole));
}

async function finish(runner, scene) {
  const { page, picture } = runner;
  // Particles shrink and fade with age: to about a quarter of their light in the longest run.
  const last = await page.call('picture');
  checkPicture(last, mean(last.light) > mean(picture.light) / 5, picture.light);
  if (runner.name === 'flurry-cpu') runner.undrawnTicks = await page.call('runTicks', UNDRAWN_TICKS);
  runner.count = await page.call('count');
  if (!isNear(runner.count, scene.count, 0.05)) throw new Error(`It ended with ${whole(runner.count)} particles.`);
}

/**
 * `seconds` is the time for each of the leads, which take the same turns. Any other gets a quarter of it.
 * Returns each contender's frames, turn by turn. One that fails is left out and named in `failures`.
 */
export async function race(browser, scene, names, isLead, seconds) {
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
    runner.plan = isLead(runner.name) ? plan(slowestLead, seconds) : plan(runner.frameMs, seconds / 4);
  for (let round = 0; round < ROUNDS; round++) {
    // The order rotates, so that none always goes first.
    const order = runners.map((_, index) => runners[(index + round) % runners.length]);
    await forEach(order, async ({ page, plan: { rounds, framesPerTurn }, turns }) => {
      if (rounds.includes(round)) turns.push(await page.call('runFrames', framesPerTurn, round === rounds.at(-1)));
    });
  }
  await forEach(runners, (runner) => finish(runner, scene));
  for (const { page } of runners) await page.close();
  const results = runners.map(({ name, picture, count, turns, undrawnTicks }) => [
    name,
    { picture, count, turns, undrawnTicks },
  ]);
  return { ...scene, contenders: Object.fromEntries(results), failures };
}

export function printRace(title, { contenders }) {
  const results = Object.entries(contenders);
  if (results.length === 0) return;
  const [baseName, base] = results[0];
  const columns = (result, key) => [
    withRange(
      typical(result, key),
      result.turns.map((frames) => typical({ turns: [frames] }, key)),
    ),
    `${figure(typical(base, key) / typical(result, key))}×`,
  ];
  printTable(`${title}. Speed-ups are against ${baseName}.`, [
    ['', 'Frames', 'Update', 'Main thread', 'Speed-up', 'Main, mean', 'Whole frame', 'Speed-up'],
    ...results.map(([name, result]) => [
      name,
      `${result.turns.length} × ${result.turns[0].length}`,
      figure(typical(result, 'update')),
      ...columns(result, 'main'),
      figure(typical(result, 'main', mean)),
      ...columns(result, 'whole'),
    ]),
  ]);
  // A few slow frames may miss the engine's heavier pass altogether.
  const ticks = contenders['flurry-cpu']?.undrawnTicks;
  if (!ticks) return;
  const [middle, average, slowest] = [median(ticks), mean(ticks), Math.max(...ticks)].map(figure);
  console.log(
    `flurry-cpu's update over ${ticks.length} more ticks, undrawn: median ${middle}, mean ${average}, slowest ${slowest}.\n`,
  );
}
