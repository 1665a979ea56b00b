import { describe, expect, test } from 'vitest';
import { parseEffect } from '../../src/effect/parse.ts';
import { ribbonLoad } from '../../src/effect/ribbon-load.ts';
import { LINK_LIMITS } from '../../src/effect/schema/links.ts';
import { RIBBON_LIMITS } from '../../src/effect/schema/ribbon.ts';
import { measureWorkload } from '../../src/effect/workload.ts';
import { presets } from '../../src/presets/index.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { plainEffect } from '../../src/studio/lab/load/plain-effect.ts';
import { paintedArea, profileEffect, scaleTo } from '../../src/studio/lab/load/profile.ts';

const effectOf = (...layers) => parseEffect({ version: 1, layers });
const studied = (effect) => profileEffect(effect, async () => {});

const countDrawn = ({ frames }) => frames.reduce((sum, { plan, count }) => sum + (plan.source.visible ? count : 0), 0);

/** The least and the most alive in the time after the warm-up, as shares of what was asked for. */
function swing(profile, count, seconds = 1) {
  const simulation = new Simulation(scaleTo(profile, count));
  const counts = [];
  for (let tick = -profile.warmUpTicks; tick < profile.effect.tickRate * seconds; tick++) {
    simulation.step();
    if (tick >= 0) counts.push(countDrawn(simulation) / count);
  }
  return [Math.min(...counts), Math.max(...counts)];
}

/** Those come first, and the lab goes most of the way to them. */
function expectNearRibbonLimits(profile) {
  const largest = scaleTo(profile, profile.most);
  const loads = measureWorkload(largest).layers.map(({ alive }, at) =>
    ribbonLoad(largest.layers[at], alive, largest.tickRate),
  );
  const used = Object.entries(RIBBON_LIMITS).map(([name, most]) =>
    loads.reduce((sum, load) => sum + load[name] / most, 0),
  );
  expect(Math.max(...used)).toBeGreaterThan(0.5);
  expect(Math.max(...used)).toBeLessThan(1);
}

async function expectLevel(effect, count, tolerance) {
  const profile = await studied(effect);
  const [least, most] = swing(profile, count);
  expect(least).toBeGreaterThan(1 - tolerance);
  expect(most).toBeLessThan(1 + tolerance);
  // The engine takes the document at both ends of the range.
  for (const end of [100, profile.most]) expect(() => parseEffect(scaleTo(profile, end, 2))).not.toThrow();
  // It goes past a million, unless a layer reaches the limit on linked particles first.
  if (effect.layers.some(({ look }) => look.ribbon !== 'none')) return expectNearRibbonLimits(profile);
  const linked = profile.layers.filter((_, index) => effect.layers[index].look.links !== 'none');
  const linkedShare = Math.max(0, ...linked.map(({ share }) => share));
  expect(profile.most).toBeGreaterThan(Math.min(1e6, (0.85 * LINK_LIMITS.particles) / linkedShare));
  expect(profile.most * linkedShare).toBeLessThan(LINK_LIMITS.particles);
}

describe('scaling to a count', () => {
  // The ball's copies all collide in one point, which takes too long at this count.
  const { ball, ...others } = presets;
  test.each(Object.keys(others))('%s holds it within 15%', (name) => expectLevel(presets[name], 30_000, 0.15));
  test('the ball holds it', () => expectLevel(ball, 100, 0.01));
  test('the lab’s own effect holds it within 2%, and goes past ten million', async () => {
    await expectLevel(plainEffect, 50_000, 0.02);
    expect((await studied(plainEffect)).most).toBeGreaterThan(1e7);
  });

  const child = { name: 'child', life: 0.5 };
  test.each([
    ['a single burst', [{ emit: { burst: 7 }, life: 1 }]],
    ['a late one-shot', [{ emit: { rate: 50, duration: 0.1, delay: 500 }, life: [1, 2] }]],
    ['a loop with a long pause', [{ emit: { burst: 9, duration: 0.1, loop: true, pause: 900 }, life: 1 }]],
    [
      'a few timed bursts',
      [{ emit: { bursts: [{ time: 3, count: 5, interval: 1, times: 3, chance: 0.3 }] }, life: 1 }],
    ],
    ['emission by distance alone', [{ emit: { perDistance: 2 }, life: 1 }]],
    ['a life of an hour', [{ emit: { rate: 10 }, life: 3600 }]],
    ['an endless pile', [{ emit: { rate: 10 } }]],
    ['a set capacity', [{ emit: { rate: 1000 }, life: 1, capacity: 50 }]],
    [
      'a burst that only an edge ends',
      [{ emit: { burst: 50, position: [400, 300] }, speed: 400, edges: { mode: 'kill' } }],
    ],
    [
      'a sub-emitter',
      [{ emit: { burst: 1 }, life: 1, subEmitters: [{ layer: 'child', count: 40, chance: 0.5 }] }, child],
    ],
    [
      'a large sub-emitter',
      [{ emit: { burst: 1 }, life: 0.1, subEmitters: [{ layer: 'child', count: 9000 }] }, child],
      200_000,
    ],
    ['ten million as made', [{ emit: { count: 1e7 }, life: 2 }]],
  ])('%s becomes a level count', (_, layers, count = 20_000) => expectLevel(effectOf(...layers), count, 0.15));

  test.each([
    ['fireworks', 300],
    ['fireworks', 2000],
    ['magic-trail', 300],
  ])('%s stays near %i, which is less than one of its chains', async (name, count) => {
    const profile = await studied(presets[name]);
    const [least, most] = swing(profile, count, 10);
    expect(least).toBeGreaterThan(0.7);
    expect(most).toBeLessThan(1.3);
    // A count of many chains leaves them whole.
    const feeds = ({ layers }) => layers.map(({ subEmitters, trail }) => [subEmitters, trail]);
    expect(feeds(scaleTo(profile, 1e6))).toEqual(feeds(presets[name]));
  });

  test('hidden layers are not counted, and run only if a visible one needs them', async () => {
    const dot = {
      name: 'dot',
      emit: { count: 1 },
      subEmitters: [{ layer: 'unseen' }],
      trail: { layer: 'unseen' },
      life: 1,
    };
    const unseen = { name: 'unseen', emit: { count: 52_000 }, life: 1, visible: false };
    const profile = await studied(effectOf(unseen, dot));
    expect(parseEffect(scaleTo(profile, 5000)).layers).toMatchObject([{ name: 'dot', emit: { count: 5000 } }]);

    const feeder = (chance) => ({
      ...unseen,
      emit: { rate: 100 },
      subEmitters: [{ layer: 'child', count: 1, chance }],
    });
    const fed = await studied(effectOf(feeder(1), child));
    expect(fed.simulatedEach).toBeCloseTo(3, 0);
    for (const share of swing(fed, 20_000)) expect(share).toBeCloseTo(1, 1);
    await expect(studied(effectOf(unseen))).rejects.toThrow('Every layer is hidden');
    await expect(studied(effectOf(feeder(0.001), child))).rejects.toThrow(
      'hidden particles for each one that is drawn',
    );
  });

  test('refuses an effect that makes nothing, or cannot be made small', async () => {
    await expect(studied(effectOf())).rejects.toThrow('makes no particles');
    await expect(studied(effectOf({ life: 1 }))).rejects.toThrow('makes no particles');
    const bomb = effectOf({ emit: { rate: 0.001 }, life: 1, subEmitters: [{ layer: 'child', count: 1e6 }] }, child);
    await expect(studied(bomb)).rejects.toThrow('Even with one particle from each emitter');
  });
});

test('a chosen size replaces all that changes a size, and nothing else', async () => {
  const look = { size: [10, 4], scale: 3, sizeFactor: 2, color: '#ff0000', spin: 90 };
  const profile = await studied(effectOf({ emit: { count: 30 }, look }, { emit: { count: 10 }, visible: false }));
  expect(paintedArea(profile, 1e6)).toBeCloseTo(60 * 24);
  expect(paintedArea(profile, 100)).toBeCloseTo(100);
  expect(paintedArea(profile, 1e6, 2)).toBeCloseTo(4);
  const { look: sized } = effectOf({ look: { size: 2, color: '#ff0000', spin: 90 } }).layers[0];
  expect(parseEffect(scaleTo(profile, 1000, 2)).layers[0].look).toEqual(sized);
});
