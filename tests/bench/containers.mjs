// What it costs to make, draw once and destroy a whole container of one hit, now and in the first release.
import { roundsFor, withDuel } from './duel.mjs';
import { figure, meanTime, meanWithRange, printTable, turnMeans } from './report.mjs';

const STAGES = { make: 'Make', load: 'Wait for ready', draw: 'Update and draw', destroy: 'Destroy', all: 'All' };
const REHEARSED = 200;
const IN_A_TURN = 50;

export async function measureContainers(browser, effort) {
  const [now, release] = [{ turns: [] }, { turns: [] }];
  await withDuel(browser, async (duel) => {
    await duel.call('startContainers');
    await duel.call('timeContainers', REHEARSED);
    for (let round = 0; round < roundsFor(effort); round++) {
      const times = await duel.callInRound(round, 'timeContainers', IN_A_TURN);
      now.turns.push(times.now);
      release.turns.push(times.release);
    }
  });
  printTable('containers: one for a single hit, made, drawn once and destroyed', [
    ['', 'Now', 'First release', 'Speed-up'],
    ...Object.entries(STAGES).map(([key, label]) => [
      label,
      ...[now, release].map((result) => meanWithRange(turnMeans(result, key))),
      `${figure(meanTime(release, key) / meanTime(now, key))}×`,
    ]),
  ]);
  return { now, release };
}
