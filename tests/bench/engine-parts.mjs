// The parts that measure the engine alone. Each prints its table and returns its raw results.
import { printTable, whole } from './report.mjs';

const SAMPLED_MINUTES = [1, 5, 10];
const CHANGES = 'with births, deaths, changes of effect, and containers made and destroyed';
const SOAKS = {
  cpu: `memory on the cpu, ${CHANGES}`,
  gpu: `memory on the gpu, ${CHANGES}`,
  plays: 'memory with 300 hits a second, and 50 ships with trails, of which 10 a second are destroyed and replaced',
};
const ALLOCATION = { count: 10_000, warmTicks: 20_000, ticks: 4000 };

/** Bytes on the heap, array buffers included. Compiled code is kept apart: it grows as the compiler warms to its work. */
function weigh({ snapshot: { meta }, nodes }) {
  const [typeAt, sizeAt] = ['type', 'self_size'].map((field) => meta.node_fields.indexOf(field));
  const codeType = meta.node_types[typeAt].indexOf('code');
  const bytes = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += meta.node_fields.length)
    bytes[nodes[at + typeAt] === codeType ? 'code' : 'data'] += nodes[at + sizeAt];
  return bytes;
}

/** What is still held after some simulated minutes, once the garbage is collected. */
export async function measureSoak(page, name) {
  await page.call('startSoak', name);
  const samples = [];
  for (let minute = 1; minute <= SAMPLED_MINUTES.at(-1); minute++) {
    await page.call('soakOneMinute');
    if (!SAMPLED_MINUTES.includes(minute)) continue;
    await page.send('HeapProfiler.collectGarbage');
    const held = await page.call('countHeld');
    samples.push({ minute, ...held, ...weigh(await page.takeHeapSnapshot()) });
  }
  await page.call('checkSoak');
  printTable(SOAKS[name], [
    ['Simulated minutes', 'Heap and buffers, kB', 'Compiled code, kB', 'GL objects', 'Destroyed, yet held'],
    ...samples.map(({ minute, data, code, glObjects, destroyedHeld }) =>
      [minute, data / 1000, code / 1000, glObjects, destroyedHeld].map(whole),
    ),
  ]);
  return samples;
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
