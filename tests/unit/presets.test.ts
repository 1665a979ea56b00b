import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { classicPresets } from '../../src/presets/classics.ts';
import * as entry from '../../src/presets/entry.ts';
import { galleryPresets } from '../../src/presets/gallery/index.ts';
import { gamePresets } from '../../src/presets/game/by-id.ts';
import { loadPreset } from '../../src/presets/load-one.ts';
import { galleryEntries } from '../../src/studio/gallery-entries.ts';

const { preset, presets, ...named } = entry;

/** The most particles that a preset may have alive, so that it suits a phone. */
const USUAL_BUDGET = 6000;
const BUDGETS = { blizzard: 35_000, galaxy: 30_000, swarm: 30_000, dissolve: 16_000, logo: 10_000, fireworks: 12_000 };
/** These rest between one shot and the next. */
const ONE_SHOTS = ['explosion', 'confetti', 'dissolve', 'coins', 'logo', 'slash'];

const alive = (sim) => sim.layers.reduce((sum, { count }) => sum + count, 0);

/** The number alive at the start and after each tick. */
function run(effect, seconds, check = (_sim) => {}) {
  const sim = new Simulation(effect);
  const counts = [alive(sim)];
  while (sim.time < seconds) {
    sim.step();
    check(sim);
    counts.push(alive(sim));
  }
  return counts;
}

describe.each(Object.entries(presets))('%s', (id, effect) => {
  test('survives a JSON round trip, and names itself and its layers', () => {
    expect(parseEffect(JSON.stringify(effect))).toEqual(effect);
    // A preset downloads nothing.
    expect(Object.values(effect.images).filter((image) => !(image.text ?? image.startsWith('data:')))).toEqual([]);
    expect([effect.name, ...effect.layers.map(({ name }) => name)]).not.toContain('');
  });

  test('has its origin in its world, or just under it', () => {
    for (const [axis, side] of effect.size.entries()) {
      expect(effect.origin[axis]).toBeGreaterThan(0);
      expect(effect.origin[axis]).toBeLessThan(side * 1.05);
    }
  });

  test('runs for ten seconds, finite and within its budget', () => {
    const faults = new Set();
    const counts = run(effect, 10, (sim) => {
      for (const { name, count, capacity, x, y, vx, vy } of sim.layers) {
        // The classic snow is a fixed pool of flakes, which it is meant to fill.
        if (count >= capacity && id !== 'snow') faults.add(`${name} is full`);
        let sum = 0;
        for (let i = 0; i < count; i++) sum += x[i] + y[i] + vx[i] + vy[i];
        if (!Number.isFinite(sum)) faults.add(`${name} is not finite`);
      }
    });
    expect([...faults]).toEqual([]);
    expect(Math.max(...counts)).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBeLessThanOrEqual(BUDGETS[id] ?? USUAL_BUDGET);
  });
});

test.each(Object.keys(galleryPresets).filter((id) => !ONE_SHOTS.includes(id)))('%s starts in full flow', (id) => {
  const counts = run(presets[id], 3);
  expect(counts[0]).toBeGreaterThan(0.6 * Math.max(...counts));
});

test.each(ONE_SHOTS)('%s dies down and comes again', (id) => {
  const counts = run(presets[id], 12);
  const peak = Math.max(...counts);
  const risen = counts.findIndex((count) => count > peak / 2);
  const lull = counts.findIndex((count, tick) => tick > risen && count < peak / 5);
  expect(lull).toBeGreaterThan(0);
  expect(Math.max(...counts.slice(lull))).toBeGreaterThan(peak * 0.8);
});

test("the magic trail's wisps, which never die, stay near the wand", () => {
  let furthest = 0;
  const wisps = presets['magic-trail'].layers.filter(({ name }) => name.endsWith('wisp'));
  const alone = parseEffect({ version: 1, layers: wisps.map((layer) => ({ ...layer, trail: {} })) });
  run(alone, 1800, ({ layers: [{ x, y }] }) => {
    furthest = Math.max(furthest, Math.hypot(x[0] - 400, y[0] - 300));
  });
  expect(furthest).toBeGreaterThan(100);
  expect(furthest).toBeLessThan(250);
});

describe('the game presets', () => {
  const games = Object.entries(gamePresets);
  /** The side of the origin that each aimed one goes to. */
  const SIDES = { 'muzzle-flash': 1, 'hit-sparks': 1, 'sword-slash': 1, thruster: -1 };

  /** The mean place of the particles from the origin, over several plays and this long. */
  function meanOffset(effect, seconds) {
    const sum = { x: 0, y: 0, count: 0 };
    for (let seed = 1; seed <= 20; seed++) {
      const sim = new Simulation(effect, { seed });
      while (sim.time < seconds) {
        sim.step();
        for (const { x, y, count } of sim.layers) {
          for (let i = 0; i < count; i++) [sum.x, sum.y] = [sum.x + x[i], sum.y + y[i]];
          sum.count += count;
        }
      }
    }
    return [sum.x / sum.count - effect.origin[0], sum.y / sum.count - effect.origin[1]];
  }

  test('are each exported by name, and are in the record', () => {
    const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    expect(new Set(Object.keys(named))).toEqual(new Set(games.map(([id]) => camelCase(id))));
    for (const [id] of games) expect(named[camelCase(id)], id).toBe(presets[id]);
    expect(games.length).toBeGreaterThanOrEqual(14);
  });

  test('end within two seconds and stay ended, except for the thruster', () => {
    const goesOn = ([, effect]) => Math.max(...run(effect, 10).slice(2 * effect.tickRate)) > 0;
    expect(games.filter(goesOn).map(([id]) => id)).toEqual(['thruster']);
  });

  test.each(games)('%s has at most four layers and few particles', (id, effect) => {
    expect(effect.layers.length).toBeLessThanOrEqual(4);
    expect(Math.max(...run(effect, 3))).toBeLessThanOrEqual(id === 'large-explosion' ? 80 : 50);
  });

  test.each(games)('%s starts at its origin, and is even about it or aimed', (id, effect) => {
    expect(effect.origin).toEqual(effect.size.map((side) => side / 2));
    expect(Math.hypot(...meanOffset(effect, 1 / 60))).toBeLessThan(30);
    const [x] = meanOffset(effect, 1);
    expect(Math.abs(x) < 5 ? 0 : Math.sign(x)).toBe(SIDES[id] ?? 0);
  });
});

test('`preset` gives one by its id, and names the nearest to a misspelt one', () => {
  expect(preset('fire')).toBe(presets.fire);
  expect(() => preset('explosoin')).toThrow('Did you mean "explosion"?');
});

describe('the gallery', () => {
  const ids = galleryEntries.map(({ id }) => id);

  test('has one entry for each preset, and ends with the classics', () => {
    expect(ids.toSorted()).toEqual(Object.keys(presets).toSorted());
    expect(ids.slice(-7)).toEqual(Object.keys(classicPresets));
  });

  test.each(galleryEntries)('says truly how to show $id', ({ id, background, pointer }) => {
    expect(background).toMatch(/^(dark|light|#[0-9a-f]{6})$/);
    const follows = presets[id].layers.some(({ forces }) => forces.some(({ followPointer }) => followPointer));
    expect(pointer === 'forces').toBe(follows);
  });
});

test('each preset loads by itself, and an unknown id gets a hint', async () => {
  for (const [id, effect] of Object.entries(presets)) expect(await loadPreset(id), id).toBe(effect);
  expect(await loadPreset('fier')).toMatch(/none named "fier". Did you mean "fire"/);
  for (const id of ['index', 'game-preset', 'constructor']) expect(await loadPreset(id)).toMatch(/none named/);
});
