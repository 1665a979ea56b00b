// The parts that measure contacts. Each prints its table and returns its raw results.
import { figure, mean, meanWithRange, printTable, whole } from './report.mjs';

const COUNTS = [5000, 50_000];
const STAGES = ['flying', 'landing', 'piled'];
const LEVELS = { cave: [10, 10_000], sticks: [10, 10_000], tiles: [32, 1024] };

const ratioOf = ([few, many]) => mean(many.ticks) / mean(few.ticks);

export async function measureCollisions(page) {
  const results = {};
  for (const stage of [...STAGES, 'landing in bowls'])
    results[stage] = await page.call('timeCollisions', COUNTS, stage);
  if (results.flying.some(({ impacts, count }) => impacts < count / 100)) throw new Error('The balls did not collide.');
  printTable('collisions, at one density', [
    ['Balls', 'From second', ...COUNTS.map((count) => `Tick of ${whole(count)}`), 'Ratio'],
    ...Object.entries(results).map(([stage, both]) => [
      stage,
      both.map(({ seconds }) => figure(seconds)).join(' and '),
      ...both.map(({ ticks }) => meanWithRange(ticks)),
      `${figure(ratioOf(both))}×`,
    ]),
  ]);
  return results;
}

export async function measureLevels(page) {
  const results = {};
  for (const [kind, sizes] of Object.entries(LEVELS)) {
    results[kind] = await page.call('timeLevels', kind, sizes);
    if (results[kind][1].impacts === 0) throw new Error(`Nothing met the ${kind}.`);
  }
  const nanoseconds = ({ ticks, count }) => whole((mean(ticks) * 1e6) / count);
  printTable('levels: nanoseconds for each particle and tick', [
    ['Level', 'Small', 'Large', 'Ratio', 'Impacts a tick'],
    ...Object.entries(results).map(([kind, both]) => [
      `${kind}, ${LEVELS[kind].map(whole).join(' and ')} ${kind === 'tiles' ? 'across' : 'segments'}`,
      ...both.map(nanoseconds),
      `${figure(ratioOf(both))}×`,
      both.map(({ impacts }) => whole(impacts)).join(' and '),
    ]),
  ]);
  return results;
}

/** Rows of what is measured, the most that it may be, its unit, and its value, which is NaN if its part did not run. */
export function contactFigures(collisions, levels) {
  const ratio = (both) => (both ? ratioOf(both) : Number.NaN);
  return [
    ...STAGES.flatMap((stage) => [
      [`A tick of 5,000 balls, ${stage}`, 2, ' ms', collisions ? mean(collisions[stage][0].ticks) : Number.NaN],
      [`50,000 balls against 5,000, ${stage}`, 12, '×', ratio(collisions?.[stage])],
    ]),
    ...['cave', 'sticks'].map((kind) => [
      `A level of 10,000 segments against 10, ${kind}`,
      3,
      '×',
      ratio(levels?.[kind]),
    ]),
  ];
}
