import { ROUNDS } from './plan.mjs';

/** Runs each of `runners`, a { page, frames, turns }, once in every round. They take turns to go first. */
export async function takeTurns(runners, effort) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, frames, turns } of runners.map((_, index) => runners[(index + round) % runners.length]))
      turns.push(await page.call('runFrames', Math.ceil(frames * effort), round === ROUNDS - 1));
  }
}
