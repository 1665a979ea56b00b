import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { random } from '../../src/math/random.ts';
import { findLimit } from '../../src/studio/lab/search/find-limit.ts';
import { percentile, summarise } from '../../src/studio/lab/search/frames.ts';
import { displayRate, goalFor, holds } from '../../src/studio/lab/search/goal.ts';
import { rampUp } from '../../src/studio/lab/search/ramp-up.ts';
import { collectFrames } from '../../src/studio/lab/search/trial.ts';

/**
 * A device on which `limit` particles take exactly `budget` ms. `meddle(work, device)` may change a frame's work,
 * or return a whole frame. A `pipelined` device starts the next frame at once; the other kind waits for a refresh.
 */
function simulate({ limit, budget = 1000 / 60, hz = 60, power = 1, pipelined = false, memory = Infinity, meddle }) {
  const refresh = 1000 / hz;
  let [warming, spare] = [0, 0];
  const device = {
    count: 0,
    time: 0,
    frames: 0,
    longest: 0,
    loads: [],
    async load(count) {
      device.loads.push(count);
      if (count > memory) return false;
      [device.count, warming] = [count, 5];
      return true;
    },
    async nextFrame() {
      if (++device.frames > 1e5) throw new Error('The search does not end.');
      const cost = budget * (device.count / limit) ** power;
      const work = meddle?.(cost, device) ?? cost;
      if (work.state) return work;
      const beats = Math.max(1, Math.ceil((work - spare) / refresh - 1e-9));
      if (pipelined) spare = Math.min(refresh * 0.999, beats * refresh - (work - spare));
      // Warm-up frames run extra ticks, so they are always late.
      const interval = beats * refresh + (warming > 0 ? 40 : 0);
      device.time += interval;
      device.longest = Math.max(device.longest, interval);
      return { interval, simulate: 0, upload: 0, draw: 0, state: warming-- > 0 ? 'warming' : 'steady' };
    },
  };
  return device;
}

const search = (device, options = {}) =>
  findLimit(device, { goal: goalFor(60, 60), first: 2000, most: 15e6, ...options });

/** The count that lasted lies within these shares of the limit, and the answer is a third less, to two digits. */
function expectNear({ answer: { best, range } }, limit, [least, most] = [0.9, 1]) {
  expect(range[0] / limit).toBeGreaterThanOrEqual(least);
  expect(range[0] / limit).toBeLessThanOrEqual(most);
  expect(best.count).toBeGreaterThanOrEqual(range[0] * 0.6);
  expect(best.count).toBeLessThanOrEqual(Math.max(100, (range[0] * 2) / 3));
  expect(best.count).toBe(Number(best.count.toPrecision(2)));
}

/**
 * After traces of Chromium drawing in software on two shared cores: 2 ms and 1.35 ms for each thousand particles, a
 * speed that wanders by 12% from second to second and by 10% from frame to frame, and spells at 1.3 to 2 times the
 * time. `gap` and `spell` are their mean distance and length in seconds.
 */
function noisyMachine(seed, gap, spell) {
  let draws = 0;
  const draw = () => random(seed, draws++);
  const normal = () => (draw() + draw() + draw() - 1.5) * 2;
  const wait = (seconds) => -Math.log(1 - draw()) * seconds * 1000;
  let [drift, slowdown, until] = [0, 1, wait(gap)];
  function meddle(_, { time, count }) {
    if (time > until)
      [slowdown, until] = slowdown > 1 ? [1, time + wait(gap)] : [1.3 + 0.7 * draw(), time + wait(spell)];
    drift = drift * 0.98 + normal() * 0.2;
    return (2 + count * 0.00135) * slowdown * Math.exp(0.12 * drift) * (1 + 0.1 * normal());
  }
  return simulate({ limit: 1, pipelined: true, meddle });
}

async function holdsTenSeconds(device, count) {
  await device.load(count);
  return holds(summarise(await collectFrames(device, ({ length }) => length >= 600)), goalFor(60, 60));
}

describe('finding the limit', () => {
  test('finds it within 10% on any device, from slow to fast, within a minute and with no long frame', async () => {
    await fc.assert(
      fc.asyncProperty(fc.double({ min: 2.1, max: 7.1, noNaN: true }), async (digits) => {
        const device = simulate({ limit: 10 ** digits });
        const found = await search(device);
        expectNear(found, 10 ** digits);
        expect(found.answer.range[1]).toBeGreaterThan(10 ** digits);
        expect(found.answer.range[1] / found.answer.range[0]).toBeLessThanOrEqual(1.1);
        expect(device.count).toBe(found.answer.best.count);
        expect(found.answer.best.timings.frames).toBe(180);
        expect(device.time).toBeLessThan(60_000);
        expect(device.longest).toBeLessThan(330);
      }),
    );
  });

  test.each([
    [60, 144],
    [30, 144],
    [144, 144],
    [60, 75],
    [60, 90],
    [60, 120],
    [30, 60],
  ])('holds %i fps on a display of %i Hz', async (target, hz) => {
    const goal = goalFor(target, hz);
    const device = { limit: 700_000, budget: 1000 / target, hz };
    expectNear(await search(simulate({ ...device, pipelined: true }), { goal }), 700_000, [0.9, 1.07]);
    // Without a pipeline, only whole refreshes that fit in the budget keep the rate.
    expectNear(await search(simulate(device), { goal }), (700_000 * Math.floor(hz / target) * target) / hz);
  });

  test.each([
    [6, 2],
    [15, 6],
    [40, 10],
  ])(
    'the answer holds for ten more seconds in 9 runs of 10, with a slow spell every %i s for %i s',
    async (gap, spell) => {
      const runs = [];
      for (let seed = 1; seed <= 50; seed++) {
        const device = noisyMachine(seed, gap, spell);
        const { answer } = await search(device);
        runs.push({
          count: answer.best.count,
          time: device.time,
          held: await holdsTenSeconds(device, answer.best.count),
        });
      }
      const median = (key) =>
        percentile(
          runs.map((run) => run[key]),
          0.5,
        );
      expect(runs.filter(({ held }) => held).length).toBeGreaterThanOrEqual(45);
      // Not by being timid or slow: in the deepest spell this machine takes 4,700.
      expect(median('count')).toBeGreaterThan(4000);
      expect(median('time')).toBeLessThan(35_000);
    },
  );

  test('is not misled by jitter and by long frames that come by chance', async () => {
    for (let seed = 1; seed <= 40; seed++) {
      const meddle = (work, { frames }) =>
        random(seed, frames) < 0.02 ? 300 : work * (0.95 + 0.1 * random(-seed, frames));
      expectNear(await search(simulate({ limit: 400_000, meddle })), 400_000, [0.85, 1]);
    }
  });

  test('recovers when another program takes the machine for a while', async () => {
    for (let start = 0; start < 14_000; start += 500) {
      const meddle = (work, { time }) => (time > start && time < start + 1500 ? work + 50 : work);
      expectNear(await search(simulate({ limit: 400_000, meddle })), 400_000, [0.85, 1]);
    }
  });

  test('reports what a device can do once it has throttled', async () => {
    for (const start of [2000, 6000, 11_000, 16_000]) {
      const meddle = (work, { time }) => (time > start ? work * 2 : work);
      expectNear(await search(simulate({ limit: 2e6, meddle })), 1e6, [0.8, 1]);
    }
  });

  test('ends on a device that never stops slowing down, with a count that held', async () => {
    const device = simulate({ limit: 2e6, meddle: (work, { time }) => work * (1 + time / 10_000) });
    const found = await search(device);
    expect(found.answer.best.verdict).toBe('holds');
    expectNear(found, 2e6 / (1 + device.time / 10_000), [0.7, 1.1]);
  });

  test('discards frames of a hidden tab, and those just after it', async () => {
    const hidden = { interval: 60_000, simulate: 0, upload: 0, draw: 0, state: 'interrupted' };
    const meddle = (work, { frames }) => (frames % 20 < 2 ? hidden : frames % 20 < 4 ? 200 : work);
    const found = await search(simulate({ limit: 400_000, meddle }));
    expectNear(found, 400_000);
    expect(found.answer.best.timings.p99).toBeCloseTo(1000 / 60);
  });

  test('backs off a cliff after two frames, and does not go back to what stalled', async () => {
    const stalls = [];
    const meddle = (work, { count }) => (count > 300_000 && stalls.push(count) ? 5000 : work);
    expectNear(await search(simulate({ limit: 5e6, meddle })), 300_000);
    expect(stalls.length).toBe(new Set(stalls).size * 2);
  });

  test('keeps frames short where the cost grows with the square', async () => {
    const device = simulate({ limit: 33_000, power: 2 });
    expectNear(await search(device), 33_000);
    expect(device.longest).toBeLessThan(330);
  });

  test('stops at the memory, and at the ceiling', async () => {
    expectNear(await search(simulate({ limit: 1e9, memory: 3e6 })), 3e6);
    const device = simulate({ limit: 1e9 });
    expect((await search(device)).answer).toMatchObject({ best: { count: 1e7 }, range: [15e6, undefined] });
    expect(Math.max(...device.loads)).toBe(15e6);
  });

  test('an answer that fails its own trial is not given', async () => {
    let hasWarmed = false;
    const onStep = ({ phase }) => (hasWarmed ||= phase === 'confirm');
    const device = simulate({ limit: 400_000, meddle: (work) => (hasWarmed ? work * 4 : work) });
    expectNear(await search(device, { onStep }), 100_000, [0.75, 1]);
  });

  test('has no answer where nothing lasts', async () => {
    const device = simulate({ limit: 1e6, meddle: (work, { frames }) => (frames % 400 >= 380 ? 40 : work) });
    expect((await search(device)).answer).toBeUndefined();
    expect(device.loads.at(-1)).toBe(100);
  });

  test('has no answer where nothing holds', async () => {
    const device = simulate({ limit: 1e6, meddle: () => 40 });
    expect((await search(device)).answer).toBeUndefined();
    expect(device.loads).toEqual([2000, 500, 125, 100, 100]);
  });

  test('shows progress that only grows, through all four phases', async () => {
    const steps = [];
    await search(simulate({ limit: 400_000 }), { onStep: (step) => steps.push(step) });
    const progress = steps.map((step) => step.progress);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 0.88]);
    expect([...new Set(steps.map(({ phase }) => phase))]).toEqual(['ramp', 'bisect', 'sustain', 'confirm']);
  });

  test('a cancel ends it in that very frame', async () => {
    for (const at of [1, 70, 400, 700]) {
      const meddle = (work, { frames }) => (frames === at ? AbortSignal.abort().throwIfAborted() : work);
      const device = simulate({ limit: 400_000, meddle });
      await expect(search(device)).rejects.toMatchObject({ name: 'AbortError' });
      expect(device.frames).toBe(at);
    }
  });
});

describe('climbing to a chosen count', () => {
  test('reaches it in strides, even past the limit', async () => {
    const device = simulate({ limit: 50_000 });
    expect(await rampUp(device, 2000, 123_456)).toEqual({ count: 123_456 });
    expect(device.loads).toEqual([2000, 8000, 32_000, 123_456]);
  });

  test('stops before frames take half a second', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 200, max: 300_000 }), async (limit) => {
        const device = simulate({ limit });
        expect(await rampUp(device, 2000, 16e6)).toEqual({ count: device.count, stop: 'slow' });
        expect(device.longest).toBeGreaterThan(250);
        expect(device.longest).toBeLessThan(500);
      }),
    );
  });

  test('goes back a stride from a stall, or from a lack of memory', async () => {
    const cliff = simulate({ limit: 1e6, meddle: (work, { count }) => (count > 1e5 ? 5000 : work) });
    expect([await rampUp(cliff, 2000, 1e6), cliff.count]).toEqual([{ count: 32_000, stop: 'slow' }, 32_000]);
    expect(await rampUp(simulate({ limit: 1e6, memory: 1e4 }), 2000, 1e6)).toEqual({ count: 8000, stop: 'memory' });
    expect(await rampUp(simulate({ limit: 1 }), 2000, 1e6)).toEqual({ count: 0, stop: 'slow' });
  });
});

test('percentiles are by nearest rank, and GPU time is averaged over the frames that have it', () => {
  const frames = Array.from({ length: 100 }, (_, i) => ({
    interval: 100 - i,
    particles: i,
    simulate: 1,
    upload: 2,
    draw: i % 2,
  }));
  frames[3].gpu = 7;
  expect(summarise(frames)).toEqual({
    frames: 100,
    p50: 50,
    p95: 95,
    p99: 99,
    typical: 48,
    interval: 50.5,
    particles: 49.5,
    simulate: 1,
    upload: 2,
    draw: 0.5,
    gpu: 7,
  });
  expect(percentile([4], 0.99)).toBe(4);
});

test.each([
  ['a clock in whole milliseconds', [17, 16, 17], 60],
  ['the same at 144 Hz', [7, 7, 7, 7, 6, 7, 7, 7, 8, 7, 7, 7], 144],
  ['missed beats', [8.33, 16.67, 25, 8.33], 120],
  ['a power saver', [33.3, 33.4], 30],
  ['a busy machine', [33.3, 100, 50, 66.7], 60],
  ['a very busy machine', [200], 60],
])('tells the display’s rate despite %s', (_, pattern, rate) => {
  expect(displayRate(Array.from({ length: 24 }, (_, i) => pattern[i % pattern.length]))).toBe(rate);
});

test('a target is never above the display’s rate', () => {
  expect(goalFor(60, 30).rate).toBe(30);
});
