// The parts that measure the engine alone. Each prints its table and returns its raw results.
import { figure, median, printTable, whole, withRange } from './report.mjs';

const MINUTES = 10;
const COUNT = 100_000;
const ALLOCATION = { count: 10_000, warmTicks: 20_000, ticks: 4000 };

export async function measureCollisions(page) {
  const counts = [5000, 50_000];
  const results = (await page.call('timeCollisions', counts)).map((one, index) => ({ count: counts[index], ...one }));
  if (results.some(({ impacts, count }) => impacts < count / 100)) throw new Error('The balls did not collide.');
  printTable('collisions, at one density', [
    ['Balls', 'Impacts a tick', 'Tick', 'Against the first'],
    ...results.map(({ count, ticks, impacts }) => [
      whole(count),
      whole(impacts),
      withRange(median(ticks), ticks),
      `${figure(median(ticks) / median(results[0].ticks))}×`,
    ]),
  ]);
  return results;
}

export async function measureForces(page) {
  const results = await page.call('timeForces', COUNT);
  const costs = results.map(({ rounds }) => rounds.map((ms) => (ms * 1e6) / COUNT));
  const plain = median(costs[0]);
  printTable(`forces, one at a time, on the CPU at ${whole(COUNT)} particles`, [
    ['', 'ns a particle a tick', 'Added', 'Against plain'],
    ...costs.map((cost, index) => [
      results[index].name,
      withRange(median(cost), cost),
      (median(cost) - plain).toFixed(1),
      `${figure(median(cost) / plain)}×`,
    ]),
  ]);
  return results;
}

/** What is held after each simulated minute, once the garbage is collected. */
export async function measureSoak(page, backend) {
  await page.call('startSoak', backend);
  const minutes = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    await page.call('soakOneMinute');
    // Array buffers are freed after the collection that finds them.
    for (let pass = 0; pass < 2; pass++) await page.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await page.send('Runtime.getHeapUsage');
    minutes.push({ heap: usedSize + backingStorageSize, ...(await page.call('countHeld')) });
  }
  await page.call('checkSoak');
  printTable(`memory on the ${backend}, with births, deaths, changes of effect, and containers made and destroyed`, [
    ['Simulated minutes', ...minutes.map((_, index) => whole(index + 1))],
    ['Heap and buffers, kB', ...minutes.map(({ heap }) => whole(heap / 1000))],
    ['GL objects', ...minutes.map(({ glObjects }) => whole(glObjects))],
    ['Destroyed effects held', ...minutes.map(({ destroyedEffects }) => whole(destroyedEffects))],
  ]);
  return minutes;
}

const sumSizes = ({ selfSize, children }) => children.reduce((sum, child) => sum + sumSizes(child), selfSize);

/** Bytes allocated in a tick, garbage included, once the compiler has settled. */
export async function measureAllocation(page) {
  const results = {};
  for (const kind of ['steady', 'churn']) {
    await page.call('startTicking', kind, ALLOCATION.count);
    await page.call('tick', ALLOCATION.warmTicks);
    const allocatedBy = async (ticks) => {
      await page.send('HeapProfiler.startSampling', {
        samplingInterval: 64,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      await page.call('tick', ticks);
      return sumSizes((await page.send('HeapProfiler.stopSampling')).profile.head);
    };
    // The call into the page allocates a little itself.
    results[kind] = Math.max(0, (await allocatedBy(ALLOCATION.ticks)) - (await allocatedBy(0))) / ALLOCATION.ticks;
  }
  printTable(`allocation on the CPU at ${whole(ALLOCATION.count)} particles, by the sampling heap profiler`, [
    ['', 'Bytes a tick'],
    ...Object.entries(results).map(([kind, bytes]) => [kind, whole(bytes)]),
  ]);
  return results;
}
