// What a box costs, now and in the first release, which tested only where each tick ended.
import { nanosecondsEach, roundsFor, withDuel } from './duel.mjs';
import { figure, mean, meanWithRange, printTable, whole } from './report.mjs';

const COUNT = 50_000;
const TICKS = 120;
/** In these spans of ticks, all have landed and stopped bouncing. */
const LEAD_IN = 2;
const FLOOR = { type: 'box', position: [640, 650], size: [40_000, 40], restitution: 0.3 };

const CASES = {
  'far from a box': { obstacles: [{ ...FLOOR, position: [640, -5000] }] },
  'lying on a box': { obstacles: [{ ...FLOOR, friction: 0.2 }] },
  'sliding on a box': { obstacles: [FLOOR] },
};

function describe(keys) {
  const emit = { position: [640, 300], shape: { type: 'rect', size: [1000, 200] }, burst: COUNT };
  return { version: 1, size: [1280, 720], layers: [{ emit, speed: [0, 100], gravity: [0, 980], ...keys }] };
}

export async function measureObstacles(browser, effort) {
  const results = {};
  await withDuel(browser, async (duel) => {
    for (const [name, keys] of Object.entries(CASES)) {
      await duel.load([describe(keys)]);
      await duel.time([0], TICKS, LEAD_IN);
      [results[name]] = await duel.time([0], TICKS, roundsFor(effort));
    }
  });
  printTable(`obstacles, on the CPU at ${whole(COUNT)} particles: the whole tick, in ns a particle`, [
    ['', 'Now', 'First release', 'Speed-up'],
    ...Object.entries(results).map(([name, { now, release }]) => [
      name,
      ...[now, release].map((times) => meanWithRange(nanosecondsEach(times, COUNT))),
      `${figure(mean(release) / mean(now))}×`,
    ]),
  ]);
  return results;
}
