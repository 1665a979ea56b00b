// Files as people saved them, which are not part of the project. expected.tsv holds what Pixi's own runtimes do.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { importEffect } from '../../src/formats/index.ts';

const folder = new URL('../../../shared/effects/', import.meta.url);
const isThere = existsSync(folder);
const open = (name) => importEffect(readFileSync(new URL(name, folder)), { name });

const names = isThere
  ? readdirSync(folder, { recursive: true }).filter((name) => /\.(json|plist|pex)$/.test(name))
  : [];
const rows = isThere ? readFileSync(new URL('expected.tsv', folder), 'utf8').trim().split('\n').slice(1) : [];

/** The live count and the spread of positions, pooled over seeds until there are enough particles. */
function measure(effect, seconds) {
  const sums = { runs: 0, count: 0, x: 0, y: 0, xx: 0, yy: 0 };
  while (sums.runs < 8 || (sums.runs < 300 && sums.count < 4000 && sums.count > 0)) {
    const simulation = new Simulation(effect, { seed: ++sums.runs });
    for (let tick = Math.round(seconds * 60); tick > 0; tick--) simulation.step();
    const { count, x, y } = simulation.layers[0];
    sums.count += count;
    for (let i = 0; i < count; i++) {
      sums.x += x[i];
      sums.y += y[i];
      sums.xx += x[i] ** 2;
      sums.yy += y[i] ** 2;
    }
  }
  const [meanX, meanY] = [sums.x / sums.count, sums.y / sums.count];
  const deviation = (squares, mean) => Math.sqrt(Math.max(0, squares / sums.count - mean ** 2));
  return {
    count: sums.count / sums.runs,
    figures: [meanX, meanY, deviation(sums.xx, meanX), deviation(sums.yy, meanY)],
  };
}

describe.skipIf(!isThere)('real files (skipped where ../shared/effects is absent)', () => {
  test('they are all there', () => {
    expect(names.length).toBeGreaterThanOrEqual(82);
    expect(rows.length).toBeGreaterThanOrEqual(70);
  });

  test.each(names)('%s imports as an ordinary effect that emits', async (name) => {
    const { effect } = await open(name);
    expect(parseEffect(JSON.stringify(effect))).toEqual(effect);
    const simulation = new Simulation(effect);
    let most = 0;
    for (let tick = 0; tick < 120; tick++) {
      simulation.step();
      most = Math.max(most, simulation.layers[0].count);
    }
    expect(most).toBeGreaterThan(0);
  });

  test.each(rows.map((row) => row.split('\t')))('%s at %s s agrees with Pixi', async (name, ...columns) => {
    const [seconds, count, ...figures] = columns.map(Number);
    const found = measure((await open(name)).effect, seconds);
    expect(Math.abs(found.count - count)).toBeLessThanOrEqual(Math.max(2, count / 10));
    const misses = count > 0 ? figures.map((figure, index) => Math.abs(found.figures[index] - figure)) : [0];
    expect(Math.max(...misses)).toBeLessThanOrEqual(3 + 0.15 * Math.hypot(figures[2], figures[3]));
  });
});
