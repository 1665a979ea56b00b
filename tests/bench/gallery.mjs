// A tick of each of the gallery's effects, now and in the first release. Both run the release's own documents.
import { nanosecondsEach, roundsFor, withDuel } from './duel.mjs';
import { readReleasePresets } from './release.mjs';
import { figure, isNear, mean, meanWithRange, printTable, whole } from './report.mjs';

/** The release's presets that are teaching demos, and not in its gallery. */
const CLASSICS = ['bird-bounce', 'bird-gravity', 'bird-friction', 'snow', 'snow-walk', 'star-burst', 'ball'];
/** A span is at least this many seconds, which also evens out the engine's own heavier passes. */
const SHORTEST_SPAN = 4;
/** Spans that pass before any is counted or timed, so that what one cycle leaves to the next is there. */
const LEAD_IN = 2;

/** The ticks in a whole number of the effect's longest loop or wait between bursts. */
function findSpan({ layers, tickRate }) {
  const periods = layers.flatMap(({ emit: { loop, duration, pause, bursts } }) => [
    loop ? duration + pause : 0,
    ...bursts.map(({ interval }) => interval),
  ]);
  const period = Math.max(...periods.filter(Number.isFinite)) || SHORTEST_SPAN;
  return Math.round(Math.ceil(SHORTEST_SPAN / period) * period * tickRate);
}

async function start(duel, { document, span }) {
  await duel.load([document]);
  await duel.time([0], span, LEAD_IN);
}

async function countAlive(duel, effect) {
  await start(duel, effect);
  const { now, release } = await duel.call('countOver', 0, effect.span);
  if (isNear(now, release, 0.05)) return now;
  throw new Error(`${effect.name} has ${whole(now)} particles, and ${whole(release)} in the release.`);
}

export async function measureGallery(browser, effort) {
  const chosen = Object.entries(await readReleasePresets())
    .filter(([name]) => !CLASSICS.includes(name))
    .map(([name, document]) => ({ name, document, span: findSpan(document) }));
  const effects = [];
  await withDuel(browser, async (duel) => {
    // Counting every effect before timing any also has both engines compiled for all that they will meet.
    for (const effect of chosen) effect.count = await countAlive(duel, effect);
    for (const { document, ...effect } of chosen) {
      await start(duel, { document, ...effect });
      const [times] = await duel.time([0], effect.span, roundsFor(effort));
      effects.push({ ...effect, ...times, speedUp: mean(times.release) / mean(times.now) });
    }
  });
  const speedUp = Math.exp(mean(effects.map((effect) => Math.log(effect.speedUp))));
  printTable(`gallery, on the CPU with no drawing. The geometric mean of the speed-ups is ${figure(speedUp)}×.`, [
    ['', 'Alive', 'Ticks', 'Tick, µs', 'ns a particle', 'First release', 'Speed-up'],
    ...effects.map((effect) => [
      effect.name,
      whole(effect.count),
      `${effect.now.length} × ${effect.span}`,
      figure(mean(effect.now) * 1000),
      ...[effect.now, effect.release].map((times) => meanWithRange(nanosecondsEach(times, effect.count))),
      `${figure(effect.speedUp)}×`,
    ]),
  ]);
  return { effects, speedUp };
}
