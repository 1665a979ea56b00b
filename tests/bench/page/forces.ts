import { Simulation } from '../../../src/core.ts';
import { createEffect } from './effect.ts';
import { HEIGHT, WIDTH } from './scene.ts';

/** A plain layer makes its heavier pass once in this many ticks. */
const TICKS = 64;
const ROUNDS = 3;

const everywhere = { position: [WIDTH / 2, HEIGHT / 2], strength: 100, radius: WIDTH };
const FORCES = {
  'plain: gravity alone': {},
  drag: { drag: 0.3 },
  'wind and gust': { wind: [30, 0], gust: { strength: 40 } },
  jitter: { jitter: [0, 30] },
  'speed limit': { speedLimit: 100 },
  'speed over life': {
    speedOverLife: [
      [0, 1],
      [1, 0.5],
    ],
  },
  'radial and tangential': { radial: [10, 30], tangential: [10, 30] },
  orbit: { orbit: { speed: [10, 30] } },
  turbulence: { turbulence: { strength: 60 } },
  weave: {
    weave: {
      offset: [
        [0, 0],
        [0.5, 20],
        [1, 0],
      ],
    },
  },
  'one attractor': { forces: [{ type: 'attractor', ...everywhere }] },
  'one vortex': { forces: [{ type: 'vortex', ...everywhere }] },
};

function timeTicks(simulation) {
  const began = performance.now();
  for (let tick = 0; tick < TICKS; tick++) simulation.step();
  return (performance.now() - began) / TICKS;
}

/** For each force, in alternation: the mean milliseconds of a tick in each round. The first is the plain layer. */
export function timeForces(count) {
  // No edges, or a force that changes how often particles wrap would be charged for that too.
  const effects = Object.values(FORCES).map((force) => createEffect('steady', count, { edges: {}, ...force }));
  const simulations = effects.map((effect) => new Simulation(effect));
  for (const simulation of simulations) timeTicks(simulation);
  const rounds = Array.from({ length: ROUNDS }, () => simulations.map(timeTicks));
  const [plain, ...others] = simulations.map(({ layers }) => layers[0].x.slice(0, 100).join());
  if (others.includes(plain)) throw new Error('A force moved nothing.');
  return Object.keys(FORCES).map((name, index) => ({ name, rounds: rounds.map((round) => round[index]) }));
}
