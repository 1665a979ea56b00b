// The project's targets, judged against one run's results.
import { isPeer } from './contenders.mjs';
import { figure, mean, median, typical, whole } from './report.mjs';

/** Under 3 bytes for each tick of five minutes. The browser's own bookkeeping moves by a few kB. */
const FLAT_BYTES = 50_000;
const KINDS = ['steady', 'churn'];

/** How many times less time `fast` takes than `slow`. The verdict goes by the medians. */
function speedUp(what, least, slow, fast, key) {
  const target = `at least ${least}×`;
  if (!slow || !fast) return { what, target };
  const ratio = (average) => typical(slow, key, average) / typical(fast, key, average);
  const byMeans = key === 'main' ? ` (${figure(ratio(mean))}× by means)` : '';
  return { what, target, measured: `${figure(ratio(median))}×${byMeans}`, met: ratio(median) >= least };
}

function atMost(what, most, unit, value) {
  const target = `at most ${most}${unit}`;
  return Number.isNaN(value) ? { what, target } : { what, target, measured: figure(value) + unit, met: value <= most };
}

function raceTargets(races, kind) {
  const at = (count) => races.find((race) => race.part === kind && race.count === count)?.contenders ?? {};
  const againstStock = (label, count, backend, key, least) => {
    const { stock, [`flurry-${backend.toLowerCase()}`]: engine } = at(count);
    return speedUp(`${label}, ${backend} at ${whole(count)} against stock, ${kind}`, least, stock, engine, key);
  };
  const againstPeers = (count) => {
    const [name, fastest] = Object.entries(at(count))
      .filter(([one]) => isPeer(one))
      .sort(([, a], [, b]) => typical(a, 'main') - typical(b, 'main'))[0] ?? ['the fastest library'];
    const what = `Main thread, CPU at ${whole(count)} against ${name}, ${kind}`;
    return speedUp(what, 50, fastest, at(count)['flurry-cpu'], 'main');
  };
  const growth = (backend, key, label) => {
    const [small, large] = [1e5, 1e6].map((count) => at(count)[`flurry-${backend.toLowerCase()}`]);
    const value = small && large ? typical(large, key) / typical(small, key) / 10 : Number.NaN;
    return atMost(`${label} a particle, ${backend} from 100,000 to 1,000,000, ${kind}`, 2, '×', value);
  };
  return [
    againstStock('Main thread', 1e5, 'CPU', 'main', 10),
    againstStock('Whole frame', 1e5, 'CPU', 'whole', 1),
    againstStock('Main thread', 1e6, 'CPU', 'main', 15),
    againstPeers(1e5),
    againstPeers(1e6),
    againstStock('Main thread', 1e6, 'GPU', 'main', 100),
    ...[1e5, 1e6].map((count) => ({
      ...againstStock('Whole frame in software', count, 'CPU', 'whole', 1.5),
      needsSoftware: true,
    })),
    growth('CPU', 'main', 'Main thread'),
    growth('GPU', 'whole', 'Whole frame'),
  ];
}

function smallTargets(races) {
  const contenders = races.find(({ part }) => part === 'small')?.contenders ?? {};
  return ['emitter-v8', 'emitter-v8-shared'].flatMap((name) =>
    Object.entries({ main: 'Main thread', whole: 'Whole frame' }).map(([key, label]) =>
      speedUp(`${label}, 200 small effects against ${name}`, 1, contenders[name], contenders['flurry-cpu'], key),
    ),
  );
}

/** The first minutes fill pools and caches, so the second half is judged. */
function memoryTarget(backend, samples) {
  const what = `Heap and GL objects from minute 5 to 10, ${backend.toUpperCase()}`;
  const target = `flat: ${FLAT_BYTES / 1000} kB, no objects`;
  if (!samples) return { what, target };
  const [heap, objects, effects] = ['data', 'glObjects', 'destroyedEffects'].map(
    (key) => samples.at(-1)[key] - samples.at(-2)[key],
  );
  const signed = (value) => (value >= 0 ? '+' : '') + whole(value);
  const measured = `${signed(heap / 1000)} kB, ${signed(objects)} objects, ${signed(effects)} effects`;
  return { what, target, measured, met: heap <= FLAT_BYTES && objects <= 0 && effects <= 0 };
}

/** A target whose parts did not run has no `measured`. */
export function judge({ races, soak, collisions, machine }) {
  const [steady, churn] = KINDS.map((kind) => raceTargets(races, kind));
  const [few = Number.NaN, many = Number.NaN] = collisions?.map(({ ticks }) => median(ticks)) ?? [];
  return [
    ...steady.flatMap((one, index) => [one, churn[index]]).filter((one) => machine.isSoftware || !one.needsSoftware),
    ...smallTargets(races),
    ...['cpu', 'gpu'].map((backend) => memoryTarget(backend, soak[backend])),
    atMost('A tick of 5,000 colliding balls', 4, ' ms', few),
    atMost('50,000 colliding balls against 5,000', 15, '×', many / few),
  ];
}
