// Links against tsParticles, from the same places; then ten times the particles, at the same density and in a clump.
import { OWN_PAGE, PEERS_PAGE } from './contenders.mjs';
import peerPackage from './peers/links/package.json' with { type: 'json' };
import { figure, isNear, mean, meanTime, meanWithRange, printTable, turnMeans, whole } from './report.mjs';
import { takeTurns } from './turns.mjs';

/** `frames` is for each turn, at an effort of 1. The peer comes after the one whose places it takes. */
const ENTRANTS = {
  few: { label: 'Flurry, 1,000', scene: { count: 1000 }, frames: 8 },
  peer: {
    label: `tsParticles ${peerPackage.dependencies['@tsparticles/engine']}, 1,000`,
    scene: { count: 1000 },
    frames: 4,
  },
  many: { label: 'Flurry, 10,000', scene: { count: 10_000 }, frames: 4 },
  clump: { label: 'Flurry, 10,000 within 200 px, capped', scene: { count: 10_000, side: 200 }, frames: 2 },
};
const WARM_FRAMES = 3;
/** A 2D canvas draws a slanting hairline up to 29% too thin, and its picture comes out about a sixth darker. */
const LIGHT_TOLERANCE = 0.25;

/** One that drew fewer links, or none, would look fast. */
async function checkAlike({ few, peer }, tolerance) {
  const [own, other] = [await few.page.call('count'), await peer.page.call('count')];
  if (!isNear(own, other, tolerance))
    throw new Error(`Flurry has ${whole(own)} links, and tsParticles ${whole(other)}.`);
  const pictures = [await few.page.call('picture'), await peer.page.call('picture')];
  const lights = pictures.map(({ light }) => mean(light));
  if (!isNear(...lights, LIGHT_TOLERANCE) || pictures.some(({ moving }) => moving < 0.15))
    throw new Error(`They did not draw the same scene: their light is ${lights.map(figure).join(' and ')}.`);
}

export async function measureLinks(browser, effort, hasPeer) {
  const runners = {};
  try {
    for (const [name, { scene, frames }] of Object.entries(ENTRANTS).filter(([one]) => hasPeer || one !== 'peer')) {
      const page = await browser.openPage(name === 'peer' ? PEERS_PAGE : OWN_PAGE);
      runners[name] = { page, frames, turns: [] };
      const dots = name === 'peer' ? await runners.few.page.call('listLinkedDots') : undefined;
      await page.call('start', 'links', { kind: 'links', ...scene, dots });
    }
    const names = Object.keys(runners);
    for (const name of names) await runners[name].page.call('runFrames', WARM_FRAMES, true);
    if (hasPeer) await checkAlike(runners, 0.02);
    await takeTurns(Object.values(runners), effort);
    if (hasPeer) await checkAlike(runners, 0.05);
    const results = {};
    for (const name of names)
      results[name] = { turns: runners[name].turns, links: await runners[name].page.call('count') };
    printTable('links', [
      ['', 'Links', 'Main thread', 'Against the first', 'Update', 'Whole frame'],
      ...Object.entries(results).map(([name, result]) => [
        ENTRANTS[name].label,
        whole(result.links),
        meanWithRange(turnMeans(result, 'main')),
        `${figure(meanTime(result, 'main') / meanTime(results.few, 'main'))}×`,
        figure(meanTime(result, 'update')),
        meanWithRange(turnMeans(result, 'whole')),
      ]),
    ]);
    return results;
  } finally {
    for (const { page } of Object.values(runners)) await page.close();
  }
}
