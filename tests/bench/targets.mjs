// The project's targets, judged by the means of one run.
import { contactFigures } from './contacts.mjs';
import { isPeer } from './contenders.mjs';
import { FORCES } from './forces.mjs';
import { figure, meanTime, mostInAFrame, whole } from './report.mjs';
import { countFor, PLAYS, RICH_SIZES } from './schedule.mjs';

/** Under 3 bytes for each tick of five minutes. The browser's own bookkeeping moves by a few kB. */
const FLAT_BYTES = 50_000;
const KINDS = ['steady', 'churn'];

function atLeast(what, least, ratio) {
  const target = `at least ${least}×`;
  return Number.isNaN(ratio) ? { what, target } : { what, target, measured: `${figure(ratio)}×`, met: ratio >= least };
}

/** How many times less time `fast` takes than `slow`. */
const speedUp = (what, least, slow, fast, key) =>
  atLeast(what, least, slow && fast ? meanTime(slow, key) / meanTime(fast, key) : Number.NaN);

function atMost(what, most, unit, value) {
  const target = `at most ${most}${unit}`;
  return Number.isNaN(value) ? { what, target } : { what, target, measured: figure(value) + unit, met: value <= most };
}

const findContenders = (races, part, count, size) =>
  races.find((race) => race.part === part && race.count === count && race.size === size)?.contenders ?? {};

function againstLibraries(contenders, count, kind, least) {
  const [name, fastest] = Object.entries(contenders)
    .filter(([one]) => isPeer(one))
    .sort(([, a], [, b]) => meanTime(a, 'main') - meanTime(b, 'main'))[0] ?? ['the fastest library'];
  const what = `Main thread, CPU at ${whole(count)} against ${name}, ${kind}`;
  return speedUp(what, least, fastest, contenders['flurry-cpu'], 'main');
}

function richTargets(races) {
  const at = (size) => findContenders(races, 'rich', countFor(size), size);
  const againstStock = (label, size, key, least) => {
    const what = `${label}, CPU at ${whole(countFor(size))} of ${size} px against stock, rich`;
    return speedUp(what, least, at(size).stock, at(size)['flurry-cpu'], key);
  };
  const [headline] = RICH_SIZES;
  return [
    againstStock('Main thread', headline, 'main', 5),
    againstLibraries(at(headline), countFor(headline), 'rich', 30),
    ...RICH_SIZES.map((size) => ({
      ...againstStock('Whole frame in software', size, 'whole', 0.9),
      needsSoftware: true,
    })),
  ];
}

function plainTargets(races, kind) {
  const at = (count) => findContenders(races, kind, count);
  const againstStock = (label, count, backend, key, least) => {
    const { stock, [`flurry-${backend.toLowerCase()}`]: engine } = at(count);
    return speedUp(`${label}, ${backend} at ${whole(count)} against stock, ${kind}`, least, stock, engine, key);
  };
  const growth = (backend, key, label) => {
    const [small, large] = [1e5, 1e6].map((count) => at(count)[`flurry-${backend.toLowerCase()}`]);
    const value = small && large ? meanTime(large, key) / meanTime(small, key) / 10 : Number.NaN;
    return atMost(`${label} a particle, ${backend} from 100,000 to 1,000,000, ${kind}`, 2, '×', value);
  };
  return [
    againstStock('Main thread', 1e5, 'CPU', 'main', 10),
    againstStock('Whole frame', 1e5, 'CPU', 'whole', 1),
    againstStock('Main thread', 1e6, 'CPU', 'main', 15),
    ...[1e5, 1e6].map((count) => againstLibraries(at(count), count, kind, 50)),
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

function gameTargets(races, part, plays) {
  const at = (count) => races.find((race) => race.part === part && race.plays === count)?.contenders ?? {};
  const { stock, phaser, 'flurry-cpu': engine } = at(plays);
  const crowded = at(10 * plays)['flurry-cpu'];
  const growth = engine && crowded ? meanTime(crowded, 'main') / meanTime(engine, 'main') : Number.NaN;
  const calls = [engine, crowded].filter(Boolean).map((one) => mostInAFrame(one, 'calls') / one.expected.layers);
  const drawing = calls.length > 0 && { measured: figure(Math.max(...calls)), met: calls.every((each) => each === 1) };
  return [
    speedUp(`Main thread, ${plays} ${part} against stock`, 1.5, stock, engine, 'main'),
    speedUp(`Main thread, ${plays} ${part} against phaser`, 5, phaser, engine, 'main'),
    atMost(`Main thread, ${whole(10 * plays)} ${part} against ${plays}`, 12, '×', growth),
    { what: `Draw calls a layer, ${part}`, target: '1', ...drawing },
  ];
}

/** The first minutes fill pools and caches, so the second half is judged. */
function memoryTarget(label, samples) {
  const what = `Heap and GL objects from minute 5 to 10, ${label}`;
  const target = `flat: ${FLAT_BYTES / 1000} kB, no objects`;
  if (!samples) return { what, target };
  const [heap, objects, held] = ['data', 'glObjects', 'destroyedHeld'].map(
    (key) => samples.at(-1)[key] - samples.at(-2)[key],
  );
  const signed = (value) => (value >= 0 ? '+' : '') + whole(value);
  const measured = `${signed(heap / 1000)} kB, ${signed(objects)} objects, ${signed(held)} destroyed`;
  return { what, target, measured, met: heap <= FLAT_BYTES && objects <= 0 && held <= 0 };
}

function forceTargets(forces) {
  return FORCES.filter(({ wasSimd }) => !wasSimd).map(({ name }) => {
    const ratio = forces?.find((force) => force.name === name).speedUp ?? Number.NaN;
    return atLeast(`A tick with ${name} against the first release`, 4, ratio);
  });
}

function galleryTargets(gallery) {
  const least = gallery?.effects.toSorted((a, b) => a.speedUp - b.speedUp)[0];
  return [
    atLeast('A tick of the gallery against the first release, geometric mean', 2.5, gallery?.speedUp ?? Number.NaN),
    atLeast(`The gallery's least gain${least ? `: ${least.name}` : ''}`, 1, least?.speedUp ?? Number.NaN),
  ];
}

function layerTargets(layers) {
  const room = layers && { measured: layers.leavesMemory ? 'can' : 'cannot', met: layers.leavesMemory };
  return [
    atMost('Making 200 layers: any 50 against the cheapest 50 before them', 2, '×', layers?.growth ?? Number.NaN),
    { what: 'With 200 layers alive, the page makes a WebAssembly memory', target: 'can', ...room },
  ];
}

function linkTargets({ few, many, peer } = {}) {
  const growth = few ? meanTime(many, 'main') / meanTime(few, 'main') : Number.NaN;
  return [
    speedUp('Main thread, 1,000 linked particles against tsparticles', 20, peer, few, 'main'),
    atMost('Main thread, 10,000 linked particles against 1,000', 12, '×', growth),
  ];
}

/** A target whose parts did not run has no `measured`. */
export function judge({
  races,
  soak,
  containers,
  forces,
  gallery,
  layers,
  ribbons,
  links,
  collisions,
  levels,
  machine,
}) {
  const [steady, churn] = KINDS.map((kind) => plainTargets(races, kind));
  return [
    ...richTargets(races),
    ...forceTargets(forces),
    ...galleryTargets(gallery),
    ...steady.flatMap((one, index) => [one, churn[index]]),
    ...smallTargets(races),
    ...layerTargets(layers),
    speedUp('Main thread, 5,000 tails against 500 MeshRopes', 1, ribbons?.ropes, ribbons?.many, 'main'),
    ...linkTargets(links),
    ...['cpu', 'gpu'].map((backend) => memoryTarget(backend.toUpperCase(), soak[backend])),
    ...Object.entries(PLAYS).flatMap(([part, plays]) => gameTargets(races, part, plays)),
    memoryTarget('plays', soak.plays),
    speedUp('A container for one hit against the first release', 1, containers?.release, containers?.now, 'all'),
    ...contactFigures(collisions, levels).map((row) => atMost(...row)),
  ].filter((one) => machine.isSoftware || !one.needsSoftware);
}
