import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { OnDemand } from '../../src/draw/on-demand.ts';
import { withRetries } from '../../src/draw/retry.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A download that fails so many times first, and lists the milliseconds at which it was tried. */
function failing(times) {
  const start = performance.now();
  const attempts = [];
  async function download() {
    if (attempts.push(performance.now() - start) <= times) throw new Error('offline');
    return 'code';
  }
  return { attempts, download };
}

test('callers share one download, and after a failure the next one tries again at once', async () => {
  const { attempts, download } = failing(1);
  const module = new OnDemand(download);
  const outcomes = await Promise.allSettled([module.load(), module.load()]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(['offline', 'offline']);
  expect([module.code, module.hasFailed]).toEqual([undefined, true]);
  expect([await module.load(), await module.load(), module.code, module.hasFailed]).toEqual([
    'code',
    'code',
    'code',
    false,
  ]);
  expect(attempts).toEqual([0, 0]);
});

// Vitest fails the run on an unhandled rejection.
test('asked in every frame, it retries ever more seldom until the code is there', async () => {
  const { attempts, download } = failing(7);
  const module = new OnDemand(download);
  const answers = new Set();
  for (let frame = 0; frame < 1500; frame++) {
    answers.add(module.poll());
    await vi.advanceTimersByTimeAsync(100);
  }
  expect([...answers]).toEqual([undefined, 'code']);
  expect(attempts.map((time) => time / 1000)).toEqual([0, 1, 3, 7, 15, 31, 61, 91]);
});

test.each([
  [0, 'code', [0]],
  [2, 'code', [0, 300, 1800]],
  [3, 'offline', [0, 300, 1800]],
])('code that is waited for and fails %i times gives "%s"', async (times, wanted, moments) => {
  const { attempts, download } = failing(times);
  const outcome = withRetries(download).catch(({ message }) => message);
  await vi.runAllTimersAsync();
  expect([await outcome, attempts]).toEqual([wanted, moments]);
});
