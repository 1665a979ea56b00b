// What each optional force costs, now and in the first release.
import { CYCLE } from './contenders.mjs';
import { nanosecondsEach, roundsFor, withDuel } from './duel.mjs';
import { figure, isNear, mean, meanWithRange, printTable, whole } from './report.mjs';

const COUNT = 100_000;
/** However far the particles fall, none is out of reach and so cheaper. */
const EVERYWHERE = { position: [640, 360], strength: 100, radius: 100_000 };
const SLOWING = [
  [0, 1],
  [1, 0.5],
];
const BEND = [
  [0, 0],
  [0.5, 20],
  [1, 0],
];

/** Each has keys of a layer. One that `wasSimd` in the first release has no target. */
export const FORCES = [
  { name: 'gravity alone', keys: {}, wasSimd: true, isPlain: true },
  { name: 'drag', keys: { drag: 0.3 }, wasSimd: true },
  { name: 'wind and gust', keys: { wind: [30, 0], gust: { strength: 40 } }, wasSimd: true },
  { name: 'jitter', keys: { jitter: [0, 30] }, wasSimd: true },
  { name: 'an attractor', keys: { forces: [{ type: 'attractor', ...EVERYWHERE }] } },
  { name: 'a vortex', keys: { forces: [{ type: 'vortex', ...EVERYWHERE }] } },
  { name: 'a speed limit', keys: { speedLimit: 100 } },
  { name: 'speed over life', keys: { speedOverLife: SLOWING } },
  { name: 'radial and tangential', keys: { radial: [10, 30], tangential: [10, 30] } },
  { name: 'orbit', keys: { orbit: { speed: [10, 30] } } },
  { name: 'turbulence', keys: { turbulence: { strength: 60 } } },
  { name: 'weave', keys: { weave: { offset: BEND } } },
];

/** A plain layer takes turns with each force, so that a drift in the machine's speed is not charged to the force. */
async function timeForce(duel, { name, keys, isPlain }, rounds) {
  // No edges, or a force that changes how often particles wrap would be charged for that too.
  const describe = async (more) =>
    (await duel.call('describeEffect', { kind: 'steady', count: COUNT }, { edges: {}, ...more })).now;
  await duel.load([await describe({}), await describe(keys)]);
  await duel.time([0, 1], CYCLE, 1);
  const [plain, forced] = await duel.time([0, 1], CYCLE, rounds);
  const gap = await duel.call('measureGap');
  if (!isPlain && !isNear(gap.now, gap.release, 0.05))
    throw new Error(`${name} moved particles by ${figure(gap.now)} px, and by ${figure(gap.release)} in the release.`);
  return { name, plain, forced, speedUp: mean(forced.release) / mean(forced.now) };
}

export async function measureForces(browser, effort) {
  const results = [];
  await withDuel(browser, async (duel) => {
    for (const force of FORCES) results.push(await timeForce(duel, force, roundsFor(effort)));
  });
  const columns = ({ plain, forced }, engine) => {
    const [without, costs] = [plain, forced].map((times) => nanosecondsEach(times[engine], COUNT));
    return [meanWithRange(costs), (mean(costs) - mean(without)).toFixed(1)];
  };
  printTable(`forces, one at a time, on the CPU at ${whole(COUNT)} particles: the whole tick, in ns a particle`, [
    ['', 'Now', 'Added to plain', 'First release', 'Added to plain', 'Speed-up'],
    ...results.map((result) => [
      result.name,
      ...columns(result, 'now'),
      ...columns(result, 'release'),
      `${figure(result.speedUp)}×`,
    ]),
  ]);
  return results;
}
