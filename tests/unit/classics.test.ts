import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { stepX, stepY } from '../../src/math/step-code.ts';
import { classicPresets } from '../../src/presets/classics.ts';

/** Rows of tick, x, y. */
function readTrace(name) {
  const text = readFileSync(new URL(`../fixtures/traces/${name}.csv`, import.meta.url), 'utf8');
  const [, ...rows] = text.trim().split('\n');
  return rows.map((row) => row.split(',').map(Number));
}

function particles(simulation) {
  const { count, x, y, vx, vy } = simulation.layers[0];
  const { id } = simulation.frames[0].store.columns;
  return Array.from({ length: count }, (_, i) => ({ x: x[i], y: y[i], vx: vx[i], vy: vy[i], id: id[i] }));
}

/** Runs ticks and returns every particle's [before, after], for layers in which none dies. */
function recordMoves(simulation, ticks) {
  return Array.from({ length: ticks }, () => {
    const before = particles(simulation);
    simulation.step();
    const after = particles(simulation);
    return before.map((particle, i) => [particle, after[i]]);
  }).flat();
}

/** Exactly these values occur, each within five standard deviations of its share. */
function expectShares(values, shares) {
  expect(new Set(values)).toEqual(new Set(shares.keys()));
  for (const [wanted, share] of shares) {
    const found = values.filter((value) => value === wanted).length;
    const deviation = Math.sqrt(values.length * share * (1 - share));
    expect(Math.abs(found - values.length * share), `how often ${wanted} occurs`).toBeLessThan(5 * deviation);
  }
}

const evenly = (from, to) => new Map(Array.from({ length: to - from + 1 }, (_, i) => [from + i, 1 / (to - from + 1)]));

describe('birds', () => {
  test.each(['bird-bounce', 'bird-gravity', 'bird-friction'])('%s follows its trace exactly', (name) => {
    const simulation = new Simulation(classicPresets[name]);
    const trace = readTrace(name);
    const path = trace.map(([tick]) => {
      simulation.step();
      return [tick, simulation.layers[0].x[0], simulation.layers[0].y[0]];
    });
    expect(path).toEqual(trace);
  });

  test('with gravity it only rolls from tick 306', () => {
    const moves = recordMoves(new Simulation(classicPresets['bird-gravity']), 400);
    expect(moves.findLastIndex(([before, after]) => before.y !== 570 || after.y !== 570) + 2).toBe(306);
  });

  test('with friction it rests from tick 153', () => {
    const path = recordMoves(new Simulation(classicPresets['bird-friction']), 300).map(([, after]) => after);
    expect(path.findLastIndex(({ x, y }) => x !== 815 || y !== 565) + 2).toBe(153);
  });

  test('walls follow the size of the world', () => {
    const simulation = new Simulation(classicPresets['bird-bounce'], { width: 400, height: 300 });
    const path = recordMoves(simulation, 200).map(([, after]) => after);
    const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
    expect([Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]).toEqual([30, 370, 30, 270]);
  });

  test.each([30, 60, 144])('is drawn moving evenly at %i Hz', (rate) => {
    const simulation = new Simulation(classicPresets['bird-bounce']);
    const drawn = Array.from({ length: rate * 0.8 }, () => {
      simulation.advance(1 / rate);
      const { x, y, step } = simulation.frames[0].store.columns;
      const { lag } = simulation.frames[0].moment;
      return [x[0] - stepX(step[0]) * lag, y[0] - stepY(step[0]) * lag];
    });
    for (let frame = Math.ceil(rate / 25) + 1; frame < drawn.length; frame++) {
      for (const axis of [0, 1]) expect(drawn[frame][axis] - drawn[frame - 1][axis]).toBeCloseTo(500 / rate, 2);
    }
  });
});

describe('ball', () => {
  const PRESSES = { 1: [1, 0], 40: [0, 1], 200: [-1, 0], 210: [-1, 0], 400: [0, -1] };

  test('follows its trace to 0.05 px', () => {
    const simulation = new Simulation(classicPresets.ball);
    const errors = readTrace('ball').map(([tick, x, y]) => {
      if (tick in PRESSES) simulation.impulse(PRESSES[tick][0] * 2000, PRESSES[tick][1] * 2000);
      simulation.step();
      return Math.hypot(simulation.layers[0].x[0] - x, simulation.layers[0].y[0] - y);
    });
    expect(errors).toHaveLength(900);
    expect(Math.max(...errors)).toBeLessThan(0.05);
  });

  test('has the same path and hits at 30, 60 and 144 Hz', () => {
    const [slow, ...others] = [30, 60, 144].map((rate) => {
      const simulation = new Simulation(classicPresets.ball);
      const hits = [];
      simulation.onImpact = (impact) => hits.push({ ...impact });
      simulation.impulse(4000, 2000);
      for (let frame = 0; frame < rate * 2; frame++) simulation.advance(1 / rate);
      return { hits, ball: particles(simulation) };
    });
    expect(slow.hits.map(({ normalX, normalY }) => [normalX + 0, normalY + 0])).toEqual([
      [-1, 0],
      [0, -1],
      [1, 0],
    ]);
    expect(others).toEqual([slow, slow]);
  });
});

describe('snow', () => {
  test('gains a flake on the top edge each tick until there are 80', () => {
    const simulation = new Simulation(classicPresets.snow);
    for (let tick = 1; tick <= 300; tick++) {
      simulation.step();
      expect(simulation.layers[0].count).toBe(Math.min(tick, 80));
    }
    simulation.seek(30 / 25);
    expect(particles(simulation).map(({ y }) => y)).toEqual(Array.from({ length: 30 }, (_, i) => 290 - 10 * i));
  });

  test('falls 10 and steps 0 to 5 either way, then returns to the top anywhere', () => {
    const moves = recordMoves(new Simulation(classicPresets.snow), 1500);
    const falls = moves.filter(([{ y }]) => y + 10 <= 615);
    expect(new Set(falls.map(([before, after]) => after.y - before.y))).toEqual(new Set([10]));
    const shares = new Map([...evenly(-5, 5).keys()].map((step) => [step, step === 0 ? 1 / 6 : 1 / 12]));
    expectShares(
      falls.map(([before, after]) => after.x - before.x),
      shares,
    );

    const returns = moves.filter(([{ y }]) => y + 10 > 615);
    expect(new Set(returns.map(([, { y }]) => y))).toEqual(new Set([0]));
    expectShares(
      returns.map(([, { x }]) => Math.floor(x / 100.01)),
      evenly(0, 7),
    );
    expect(returns.filter(([before, after]) => Math.abs(after.x - before.x) <= 5).length).toBeLessThan(
      returns.length / 20,
    );
  });
});

describe('snow-walk', () => {
  test('starts with 100 flakes spread over the world', () => {
    const starts = Array.from({ length: 20 }, (_, seed) =>
      particles(new Simulation(classicPresets['snow-walk'], { seed })),
    );
    expect(new Set(starts.map(({ length }) => length))).toEqual(new Set([100]));
    const cells = starts.flat().map(({ x, y }) => Math.floor((x + 16) / 208.1) + 4 * Math.floor((y + 16) / 158.1));
    expectShares(cells, evenly(0, 15));
  });

  test('falls 1, steps 1 either way, and wraps on both axes', () => {
    const simulation = new Simulation(classicPresets['snow-walk']);
    const moves = recordMoves(simulation, 1500).map(([before, after]) => [after.x - before.x, after.y - before.y]);
    expect(simulation.layers[0].count).toBe(100);
    expect(new Set(moves.map(([, dy]) => dy))).toEqual(new Set([1, 1 - 632]));
    expect(new Set(moves.map(([dx]) => dx))).toEqual(new Set([-1, 1, 831, -831]));
    expectShares(
      moves.map(([dx]) => dx).filter((dx) => Math.abs(dx) === 1),
      new Map([-1, 1].map((step) => [step, 0.5])),
    );
  });
});

describe('star-burst', () => {
  const bursts = Array.from({ length: 200 }, (_, seed) =>
    particles(new Simulation(classicPresets['star-burst'], { seed })),
  );

  test('100 stars are born at one random point, and take the quadrants in turn', () => {
    const quadrants = Array.from({ length: 25 }, () => ['-1,-1', '1,1', '-1,1', '1,-1']).flat();
    for (const stars of bursts) {
      expect(stars.map(({ vx, vy }) => `${Math.sign(vx)},${Math.sign(vy)}`)).toEqual(quadrants);
      expect(new Set(stars.map(({ x, y }) => `${x},${y}`)).size).toBe(1);
    }
    expectShares(
      bursts.map(([{ x, y }]) => Math.floor(x / 466) + 2 * Math.floor(y / 350)),
      evenly(0, 3),
    );
  });

  test('speeds are the whole numbers from 1 to 15, drawn apart for each axis', () => {
    const stars = bursts.flat();
    expectShares(
      stars.map(({ vx, vy }) => (Math.abs(vx) - 1) * 15 + Math.abs(vy) - 1),
      evenly(0, 224),
    );
  });

  test.each([
    [100, 60],
    [50, 50],
  ])('%i stars die at the edges or after %i moves, and the next burst follows a tick later', (count, moves) => {
    const effect = structuredClone(classicPresets['star-burst']);
    if (count !== 100) {
      effect.layers[0].emit.burst = count;
      effect.layers[0].life = [(moves + 1) / 25, (moves + 1) / 25];
    }
    const simulation = new Simulation(effect);
    const isInside = ({ x, y }) => x - 15 > -10 && y - 15 > -10 && x - 15 <= 932 && y - 15 <= 700;
    const origins = new Set();
    for (let burst = 0; burst < 30; burst++) {
      let stars = particles(simulation);
      expect(stars).toHaveLength(count);
      origins.add(`${stars[0].x},${stars[0].y}`);
      for (let moved = 1; stars.length > 0; moved++) {
        stars = stars.map((star) => ({ ...star, x: star.x + star.vx, y: star.y + star.vy }));
        stars = stars.filter((star) => moved <= moves && isInside(star));
        simulation.step();
        expect(particles(simulation)).toEqual(stars);
      }
      simulation.step();
    }
    expect(origins.size).toBe(30);
  });
});
