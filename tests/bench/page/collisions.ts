import { parseEffect, Simulation } from '../../../src/core.ts';

const RADIUS = [3, 5];
/** Square pixels for each ball. They cover about a quarter of the floor. */
const ROOM = 200;

function createBalls(count) {
  const side = Math.sqrt(count * ROOM);
  const emit = { position: [side / 2, side / 2], shape: { type: 'rect', size: side }, burst: count };
  const layer = {
    emit,
    speed: [50, 200],
    edges: { mode: 'bounce' },
    body: { radius: RADIUS, mass: [1, 3], collide: true },
  };
  const simulation = new Simulation(parseEffect({ version: 1, size: side, layers: [layer] }));
  simulation.seek(2);
  return simulation;
}

/** For each count, in alternation: the milliseconds of each tick, and the collisions in one. */
export function timeCollisions(counts) {
  const simulations = counts.map(createBalls);
  const ticks = counts.map(() => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, simulation] of simulations.entries()) {
      for (let tick = 0; tick < 20; tick++) {
        const began = performance.now();
        simulation.step();
        ticks[index].push(performance.now() - began);
      }
    }
  }
  return simulations.map((simulation, index) => {
    let impacts = 0;
    simulation.onImpact = () => impacts++;
    simulation.step();
    return { ticks: ticks[index], impacts };
  });
}
