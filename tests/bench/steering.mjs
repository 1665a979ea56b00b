// What targets, keyframes and inputs cost, each beside the same effect without them.
import { CYCLE } from './contenders.mjs';
import { nanosecondsEach, roundsFor } from './duel.mjs';
import { meanWithRange, printTable, whole } from './report.mjs';

const COUNT = 100_000;
const keys = (...values) => values.map((value, time) => ({ time: time * 30, value }));
const LAYERS = {
  'births and deaths alone': {},
  'a target': { target: { position: [640, 360] } },
  'a place each in a shape': { target: { position: [640, 360], shape: 'ring', until: 0.5 } },
  'keyed position, angle and speed': {
    keyframes: { position: keys([0, 0], [90, 90]), angle: keys(0, 900), speed: keys(1, 2) },
  },
};
const CHANGES = ['none', 'setInput', 'setEffect'];
const FRAMES = 200;

/** Each name's times, taken in turns after one round of warming. */
async function inTurns(names, rounds, time) {
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [index, name] of names.entries()) times[name].push(await time(name, index));
  }
  for (const name of names) times[name].shift();
  return times;
}

export async function measureSteering(page, effort) {
  const documents = [];
  for (const changes of Object.values(LAYERS))
    documents.push(await page.call('describeEffect', { kind: 'churn', count: COUNT }, changes));
  await page.call('load', documents);
  const rounds = roundsFor(effort);
  // Twice the cycle outlasts the longest life, so the warming round fills each layer.
  const ticks = await inTurns(Object.keys(LAYERS), rounds, (_, index) => page.call('timeTicks', index, 2 * CYCLE));
  printTable(`targets and keyframes, on the CPU at ${whole(COUNT)} particles`, [
    ['', 'The whole tick, ns a particle'],
    ...Object.entries(ticks).map(([name, times]) => [name, meanWithRange(nanosecondsEach(times, COUNT))]),
  ]);
  const frames = await inTurns(CHANGES, rounds, (change) => page.call('timeInputFrames', change, FRAMES));
  printTable('the torch, with its power changed in every frame', [
    ['By', 'Main thread'],
    ...Object.entries(frames).map(([name, times]) => [name, meanWithRange(times)]),
  ]);
  return { ticks, frames };
}
