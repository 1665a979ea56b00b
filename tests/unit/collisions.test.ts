import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { contacts } from '../../src/sim/contacts/bodies/crowd.ts';
import { bodies } from './support/contacts.ts';
import { run } from './support/effects.ts';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const anyBody = fc.record({
  radius: fc.tuple(between(2, 10), between(10, 30)),
  mass: fc.tuple(between(0.1, 1), between(1, 100)),
  restitution: fc.oneof(fc.constantFrom(0, 1), between(0, 1)),
});
const anyWalls = fc.record({
  mode: fc.constant('bounce'),
  rebound: fc.constantFrom('mirror', 'clamp'),
  restitution: fc.oneof(fc.constant(1), between(0, 1)),
});
/** Crowded enough that they collide. Speeds are in pixels a tick. */
const anyBalls = (fastest) =>
  fc.array(
    fc.record({
      x: between(30, 270),
      y: between(30, 170),
      vx: between(-fastest, fastest),
      vy: between(-fastest, fastest),
    }),
    { minLength: 2, maxLength: 40, size: 'max' },
  );

function arrange(balls, body, rest = {}) {
  const layer = { emit: { count: balls.length }, body: { ...body, collide: true }, ...rest };
  const simulation = new Simulation(parseEffect({ version: 1, tickRate: 200, size: [300, 200], layers: [layer] }));
  for (const [index, ball] of balls.entries()) {
    for (const column of ['x', 'y', 'vx', 'vy']) simulation.layers[0][column][index] = ball[column] ?? 0;
  }
  return simulation;
}

const total = (simulation, measure) => bodies(simulation).reduce((sum, ball) => sum + measure(ball), 0);
const energy = ({ mass, vx, vy }) => (mass * (vx * vx + vy * vy)) / 2;

test('a head-on collision gives the textbook speeds', () => {
  fc.assert(
    fc.property(anyBody, between(0.5, 1.5), (body, speed) => {
      const simulation = arrange([{ x: 100, vx: speed }, { x: 170 }], body);
      run(simulation, 150);
      const [a, b] = bodies(simulation);
      const passedOn = (speed * (1 + body.restitution)) / (a.mass + b.mass);
      expect(a.vx).toBeCloseTo(speed - passedOn * b.mass, 4);
      expect(b.vx).toBeCloseTo(passedOn * a.mass, 4);
    }),
  );
});

test('bodies collide exactly when their centres are nearer than the sum of their radii, wherever they are', () => {
  const place = between(-2000, 2000);
  fc.assert(
    fc.property(anyBody, place, place, between(0, 6.28), fc.boolean(), (body, x, y, angle, touching) => {
      const [a, b] = bodies(arrange([{}, {}], body));
      const gap = a.radius + b.radius + (touching ? -0.05 : 0.05);
      const other = { x: x + Math.cos(angle) * gap, y: y + Math.sin(angle) * gap };
      const simulation = arrange([{ x, y, vx: Math.cos(angle) / 100, vy: Math.sin(angle) / 100 }, other], body);
      simulation.step();
      expect(energy(bodies(simulation)[1]) > 0).toBe(touching);
    }),
    { numRuns: 400 },
  );
});

test.each([
  [0, 0],
  [0, 100],
  [-70, -30],
])('every pair meets, however far the crowd is spread, under a gravity of %i, %i', (...gravity) => {
  const balls = Array.from({ length: 300 }, (_, pair) => {
    const [x, y, dx, dy] = [(pair % 20) ** 3 * 30, Math.floor(pair / 20) ** 3 * 30, Math.cos(pair), Math.sin(pair)];
    return [-1, 1].map((side) => ({ x: x + dx * side * 5.5, y: y + dy * side * 5.5, vx: -dx * side, vy: -dy * side }));
  });
  const simulation = arrange(balls.flat(), { radius: 5 }, { gravity });
  let impacts = 0;
  simulation.onImpact = () => impacts++;
  simulation.step();
  expect(impacts).toBe(300);
});

test('thousands on one spot have no more than four contacts each', () => {
  const balls = Array.from({ length: 3000 }, () => ({}));
  arrange(balls, { radius: 5 }).step();
  expect(contacts.count).toBeGreaterThan(3000);
  expect(contacts.count).toBeLessThanOrEqual(4 * 3000);
});

test('momentum is conserved', () => {
  let collisions = 0;
  fc.assert(
    fc.property(anyBalls(10), anyBody, (balls, body) => {
      const simulation = arrange(balls, body);
      simulation.onImpact = () => collisions++;
      const momentum = () => ['vx', 'vy'].map((axis) => total(simulation, (ball) => ball.mass * ball[axis]));
      const before = momentum();
      const rounding = 1e-5 * total(simulation, ({ mass, vx, vy }) => mass * Math.hypot(vx, vy));
      run(simulation, 30);
      for (const [axis, after] of momentum().entries())
        expect(Math.abs(after - before[axis])).toBeLessThanOrEqual(rounding);
    }),
  );
  expect(collisions).toBeGreaterThan(1000);
});

test('energy never grows, and elastic bodies keep it', () => {
  fc.assert(
    fc.property(anyBalls(20), anyBody, anyWalls, (balls, body, edges) => {
      const simulation = arrange(balls, body, { edges });
      const keeps = body.restitution === 1 && edges.restitution === 1 ? 1 - 1e-5 : 0;
      for (let tick = 0; tick < 60; tick++) {
        const before = total(simulation, energy);
        simulation.step();
        expect(total(simulation, energy)).toBeLessThanOrEqual(before * (1 + 1e-5));
        expect(total(simulation, energy)).toBeGreaterThanOrEqual(before * keeps);
      }
    }),
  );
});

test('nothing escapes, at any speed or gravity', () => {
  const gravity = fc.tuple(between(-1e5, 1e5), between(-1e5, 1e5));
  fc.assert(
    fc.property(anyBalls(1000), anyBody, anyWalls, gravity, (balls, body, edges, pull) => {
      const simulation = arrange(balls, body, { edges, gravity: pull });
      for (let tick = 0; tick < 60; tick++) {
        simulation.step();
        const clearances = bodies(simulation).map(({ x, y, radius }) => Math.min(x, y, 300 - x, 200 - y) - radius);
        expect(Math.min(...clearances)).toBeGreaterThan(-1e-3);
      }
    }),
  );
});

test('a body that starts in a wall comes free and stays free', () => {
  const rebound = fc.constantFrom('mirror', 'clamp');
  const speed = fc.oneof(between(-3, -0.1), between(0.1, 3));
  fc.assert(
    fc.property(between(-100, 16), speed, rebound, (x, vx, mode) => {
      const simulation = arrange([{ x, y: 100, vx }], { radius: 16 }, { edges: { mode: 'bounce', rebound: mode } });
      run(simulation, 20);
      const [ball] = bodies(simulation);
      expect(ball.vx).toBeCloseTo(Math.abs(vx), 5);
      expect(ball.x).toBeGreaterThan(16 + 18 * Math.abs(vx));
    }),
  );
});

test('coincident centres part, with no NaN', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), anyBody, fc.constantFrom(0, 100), (count, body, place) => {
      const balls = Array.from({ length: count }, () => ({ x: place, y: place }));
      const simulation = arrange(balls, body, { edges: { mode: 'bounce' } });
      run(simulation, 400);
      const after = bodies(simulation);
      expect(after.flatMap(Object.values).filter((value) => !Number.isFinite(value))).toEqual([]);
      const overlaps = after.flatMap((a, i) =>
        after.slice(0, i).map((b) => a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(Math.max(...overlaps)).toBeLessThan(0.5);
    }),
  );
});
