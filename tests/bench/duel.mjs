// This engine and the first release, each in a page of its own, ticking the same effects in alternation.
import { OWN_PAGE, RELEASE_PAGE } from './contenders.mjs';

const ENGINES = ['now', 'release'];

/** An even number, so that each engine goes first as often. */
export const roundsFor = (effort) => 2 * Math.max(1, Math.min(8, Math.round(3 * effort)));

function createDuel(pages) {
  /** Calls one page and then the other, never both at once. Returns { now, release }. */
  async function callInOrder(order, name, args) {
    const results = {};
    for (const engine of order) results[engine] = await pages[engine].call(name, ...args);
    return results;
  }
  const call = (name, ...args) => callInOrder(ENGINES, name, args);
  /** They take turns to go first. */
  const callInRound = (round, name, ...args) => callInOrder(round % 2 ? ENGINES.toReversed() : ENGINES, name, args);

  return {
    call,
    callInRound,

    /** The last effects are collected first, or they would crowd these out of the memory that stores share. */
    async load(documents) {
      await call('unload');
      for (const engine of ENGINES) await pages[engine].send('HeapProfiler.collectGarbage');
      await call('load', documents);
    },

    /** For each of the loaded effects that `indices` name: { now, release }, the mean ms of a tick in each round. */
    async time(indices, ticks, rounds) {
      const times = indices.map(() => ({ now: [], release: [] }));
      for (let round = 0; round < rounds; round++) {
        for (const [at, index] of indices.entries()) {
          const ms = await callInRound(round, 'timeTicks', index, ticks);
          for (const engine of ENGINES) times[at][engine].push(ms[engine]);
        }
      }
      return times;
    },
  };
}

export const withDuel = (browser, use) =>
  browser.withPage(OWN_PAGE, (now) => browser.withPage(RELEASE_PAGE, (release) => use(createDuel({ now, release }))));

export const nanosecondsEach = (times, count) => times.map((ms) => (ms * 1e6) / count);
