import { Simulation } from '../../../src/core.ts';
import { random } from '../../../src/math/random.ts';

const RADIUS = [3, 5];
/** Square pixels for each ball. They cover about a quarter of the floor. */
const ROOM = 200;
const TICKS_IN_A_ROUND = 20;
const ROUNDS = 5;

/** In alternation: the milliseconds of each tick of each simulation, and then the impacts in one more. */
function timeTicks(simulations) {
  const ticks = simulations.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, simulation] of simulations.entries()) {
      for (let tick = 0; tick < TICKS_IN_A_ROUND; tick++) {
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
    return { ticks: ticks[index], impacts, count: simulation.layers[0].count };
  });
}

/** More balls get a wider floor, so that a pile is as deep. */
function createBalls(count, falls, obstacles) {
  const size = [count / 5, 5 * ROOM];
  const restitution = falls ? 0 : 1;
  const layer = {
    emit: { position: size.map((side) => side / 2), shape: { type: 'rect', size }, burst: count },
    speed: [50, 200],
    gravity: [0, falls ? 980 : 0],
    edges: { mode: 'bounce', restitution },
    body: { radius: RADIUS, mass: [1, 3], collide: true, restitution },
  };
  return new Simulation({ version: 1, size, obstacles, layers: [layer] });
}

/** A bowl 200 px deep for each 5,000 balls, in segments of 10 px. */
function bowlsFor(count) {
  const points = Array.from({ length: count / 50 + 1 }, (_, at) => [at * 10, 1000 - 200 * ((at % 100) / 50 - 1) ** 2]);
  return [{ type: 'polyline', position: [0, 0], paths: [points], restitution: 0 }];
}

let piles = [];

/** Runs one more second. False if any ball has moved in it. */
function staysStill(simulation) {
  const placesOf = ({ layers: [{ count, x, y }] }) => [...x.subarray(0, count), ...y.subarray(0, count)];
  const before = placesOf(simulation);
  for (let tick = 0; tick < 60; tick++) simulation.step();
  return placesOf(simulation).every((place, at) => place === before[at]);
}

/** `stage` is "flying", "landing", "landing in bowls", or "piled", which goes on from the last until the balls lie still. */
export function timeCollisions(counts, stage) {
  const create = (count) => createBalls(count, stage !== 'flying', stage === 'landing in bowls' ? bowlsFor(count) : []);
  if (stage !== 'piled') piles = counts.map(create);
  for (const simulation of piles) {
    if (stage !== 'piled') simulation.seek(stage === 'flying' ? 2 : 0.5);
    else while (!staysStill(simulation)) if (simulation.time > 30) throw new Error('The balls did not come to rest.');
  }
  const seconds = piles.map(({ time }) => time);
  return timeTicks(piles).map((result, index) => ({ ...result, seconds: seconds[index] }));
}

const SIDE = 4000;
const MIDDLE = [SIDE / 2, SIDE / 2];
const PARTICLES = 20_000;

const LEVELS = {
  /** A closed cave whose wall is the same curve, in more or fewer pieces. */
  cave(segments) {
    const corners = Array.from({ length: segments }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / segments;
      const radius = SIDE * (0.45 + 0.04 * Math.sin(angle * 23));
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
    return { type: 'polyline', position: MIDDLE, paths: [corners], closed: true };
  },
  /** Sticks of 20 px all over the world, so that 10,000 lie 40 px apart. */
  sticks(segments) {
    const paths = Array.from({ length: segments }, (_, stick) => {
      const [x, y, turn] = [1, 2, 3].map((stream) => random(stream * 1e6, stick));
      const [dx, dy] = [Math.cos(turn * Math.PI) * 10, Math.sin(turn * Math.PI) * 10];
      return [-1, 1].map((end) => [x * SIDE + dx * end, y * SIDE + dy * end]);
    });
    return { type: 'polyline', position: [0, 0], paths };
  },
  /** One tile in a hundred is solid. */
  tiles(across) {
    const row = (_, y) =>
      Array.from({ length: across }, (__, x) => (random(y * across, x) < 0.01 ? '#' : '.')).join('');
    return { type: 'grid', position: [0, 0], cell: SIDE / across, rows: Array.from({ length: across }, row) };
  },
};

export function timeLevels(kind, sizes) {
  const simulations = sizes.map((size) => {
    const emit = { position: MIDDLE, shape: { type: 'circle', radius: SIDE * 0.38 }, burst: PARTICLES };
    const layer = { emit, speed: [100, 500], edges: { mode: 'bounce' } };
    const obstacles = [{ ...LEVELS[kind](size), restitution: 1 }];
    const simulation = new Simulation({ version: 1, size: SIDE, obstacles, layers: [layer] });
    simulation.seek(3);
    return simulation;
  });
  return timeTicks(simulations);
}
