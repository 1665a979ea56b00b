// Which scenes a run races.
import { CONTENDERS, isPeer } from './contenders.mjs';
import { whole } from './report.mjs';

/** The first is the headline's. */
export const RICH_SIZES = [4, 16, 48];
const PLAIN_COUNTS = [10_000, 100_000, 1_000_000];
const HEADLINE_COUNT = 100_000;
/** Square pixels in all the particles of a rich scene: 20,000 of 16 px, which cover the canvas about three times. */
const AREA = 20_000 * 16 ** 2;

/** Hits a second, and ships. */
export const PLAYS = { hits: 300, ships: 500 };

/** The count that suits a size of the rich scene. */
export const countFor = (size) => Math.max(2500, Math.min(HEADLINE_COUNT, Math.round(AREA / size ** 2)));

const NAMES = Object.keys(CONTENDERS);
const isOwn = (name) => !isPeer(name);

/** Only the rich scene has a choice of `size`. */
function large(part, count, names, seconds, size) {
  return {
    title: `${part}, ${whole(count)} particles${size ? ` of ${size} px` : ''}`,
    scene: { part, kind: part, count, size },
    entrants: names.filter((name) => !CONTENDERS[name].onlySmall && count <= (CONTENDERS[name].most ?? count)),
    isLead: isOwn,
    seconds,
  };
}

/** The larger sizes ask only what drawing costs against stock. */
function rich(count, size) {
  const everyone = NAMES.filter((name) => !CONTENDERS[name].onlyPlain);
  if (size <= RICH_SIZES[0]) return { ...large('rich', count, everyone, 12, size), peerSeconds: 6 };
  return large('rich', count, ['stock', 'flurry-cpu', 'release'], 8, size);
}

/** At ten times the plays only the engine is judged. Stock runs a few frames there, for a picture to compare with. */
function game([part, plays]) {
  const sized = (count, warmFrames) => ({
    title: `${part}, ${whole(count)} ${part === 'hits' ? 'a second' : 'with a trail each'}`,
    scene: { part, kind: part, plays: count, warmFrames },
  });
  return [
    { ...sized(plays, 1000), entrants: ['stock', 'flurry-cpu', 'phaser'], isLead: isOwn, seconds: 5, peerSeconds: 3 },
    { ...sized(10 * plays, 200), entrants: ['stock', 'flurry-cpu'], isLead: (name) => name !== 'stock', seconds: 3 },
  ];
}

/** Each race has a scene, who could run it, who leads, and the seconds of timed frames for a lead. */
export function listRaces({ parts, counts, sizes = counts ? RICH_SIZES.slice(0, 1) : RICH_SIZES }) {
  const plainCounts = counts ?? PLAIN_COUNTS;
  const plain = (part, count, names, seconds) => large(part, count, names, count >= HEADLINE_COUNT ? seconds : 2);
  const distance = (count) => Math.abs(Math.log(count / HEADLINE_COUNT));
  return [
    ...sizes.flatMap((size) => (counts ?? [countFor(size)]).map((count) => rich(count, size))),
    ...plainCounts.flatMap((count) => ['steady', 'churn'].map((part) => plain(part, count, NAMES, 8))),
    plain('bounce', plainCounts.toSorted((a, b) => distance(a) - distance(b))[0], NAMES.filter(isOwn), 4),
    {
      title: 'small, 200 effects of 100 particles',
      scene: { part: 'small', kind: 'churn', count: 20_000, effects: 200 },
      entrants: ['emitter-v8', 'emitter-v8-shared', 'flurry-cpu', 'release'],
      isLead: () => true,
      seconds: 4,
    },
    ...Object.entries(PLAYS).flatMap(game),
  ].filter(({ scene }) => parts.includes(scene.part));
}
