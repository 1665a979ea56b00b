import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { flipInWorld, frameEffect, sitsInCorner } from '../../src/studio/editor/document/framing.ts';
import { newEffect } from '../../src/studio/editor/document/layer-edits.ts';
import { readEffect } from '../../src/studio/editor/files/read-effect.ts';

const REAL = new URL('../../../shared/effects/', import.meta.url);

function framed(layer) {
  const effect = parseEffect({ version: 1, layers: [layer] });
  frameEffect(effect);
  return parseEffect(effect);
}

/** Of the particles seen in the first seconds, the share that is inside the world. */
function shareInView(effect, seconds = 3) {
  const simulation = new Simulation(effect, { seed: 9 });
  let [inside, all] = [0, 0];
  for (let time = 0.05; time < seconds; time += 0.1) {
    simulation.seek(time);
    for (const { count, x, y } of simulation.layers) {
      all += count;
      for (let at = 0; at < count; at++)
        if (x[at] >= 0 && y[at] >= 0 && x[at] <= effect.size[0] && y[at] <= effect.size[1]) inside++;
    }
  }
  return all === 0 ? undefined : inside / all;
}

const JET = { emit: { rate: 100 }, life: 2, speed: 200, angle: -90 };

test.each([
  ['a jet', JET],
  ['a late burst far from the origin', { emit: { burst: 99, delay: 2, position: [-5000, 900] }, life: 1, speed: 300 }],
  ['a wide ring', { emit: { rate: 100, shape: { type: 'ring', radius: 1200 } }, life: 1 }],
])('%s is framed, and stays in view when flipped', (_, layer) => {
  const effect = framed(layer);
  expect([shareInView(effect), sitsInCorner(effect)]).toEqual([1, false]);
  const before = structuredClone(effect);
  flipInWorld(effect);
  expect(shareInView(effect)).toBe(1);
  flipInWorld(effect);
  expect(effect).toEqual(before);
});

test('the frame is close: a jet of 400 pixels nearly fills it', () => {
  const { size, layers } = framed(JET);
  expect(size).toEqual([460, 460]);
  expect(layers[0].emit.position[1]).toBeGreaterThan(420);
});

test('the origin keeps its place in the effect when the world is fitted or flipped', () => {
  const effect = parseEffect({ version: 1, origin: [10, 30], layers: [JET] });
  const fromEmitter = () => effect.origin.map((value, axis) => value - effect.layers[0].emit.position[axis]);
  frameEffect(effect);
  expect(fromEmitter()).toEqual([10, 30]);
  flipInWorld(effect);
  expect(fromEmitter()).toEqual([10, -30]);
});

test('a new effect and an imported one have their origin at their emitter', () => {
  const config = { lifetime: { min: 1, max: 1 }, frequency: 0.01, pos: { x: 70, y: -40 }, maxParticles: 100 };
  for (const { origin, layers } of [newEffect(), readEffect(Buffer.from(JSON.stringify(config))).effect]) {
    expect(origin).toEqual(layers[0].emit.position);
    expect(Math.min(...origin)).toBeGreaterThan(0);
  }
});

test('what flies away does not shrink the rest', () => {
  expect(Math.max(...framed({ ...JET, life: 30, speed: 0, gravity: [0, 200] }).size)).toBeLessThan(1000);
});

test.each([
  ['too heavy to try', { emit: { burst: 1_000_000 }, speed: 100 }],
  ['that shows nothing', { emit: { rate: 5 }, look: { alpha: 0 } }],
])('an effect %s is put in the middle', (_, layer) => {
  const { size, layers } = framed(layer);
  expect(layers[0].emit.position).toEqual([size[0] / 2, size[1] / 2]);
});

test('a Flurry file is left as it is', () => {
  const document = { version: 1, layers: [JET] };
  const { effect } = readEffect(Buffer.from(JSON.stringify(document)));
  expect([effect, sitsInCorner(effect)]).toEqual([parseEffect(document), true]);
});

// Later on, particles such as fast rain are meant to leave the frame.
test.skipIf(!existsSync(REAL))('every real file starts in view', () => {
  const names = readdirSync(REAL, { recursive: true }).filter((name) => /\.(json|plist|pex)$/.test(name));
  expect(names.length).toBeGreaterThan(0);
  const hidden = names.filter((name) => shareInView(readEffect(readFileSync(new URL(name, REAL))).effect, 0.5) < 0.75);
  expect(hidden).toEqual([]);
});
