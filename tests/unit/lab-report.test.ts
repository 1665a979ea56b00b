import { describe, expect, test } from 'vitest';
import { isSoftware } from '../../src/draw/graphics-device.ts';
import { diagnose } from '../../src/studio/lab/report/diagnosis.ts';
import { checkLimit, describeChecks } from '../../src/studio/lab/report/live-check.ts';
import { describeRange } from '../../src/studio/lab/report/range.ts';
import { toCsv, toJson } from '../../src/studio/lab/report/results.ts';
import { browserName } from '../../src/studio/lab/rig/device.ts';
import { GpuTimer } from '../../src/studio/lab/rig/gpu-timer.ts';
import { goalFor } from '../../src/studio/lab/search/goal.ts';
import { DEFAULTS, readSettings, writeSettings } from '../../src/studio/lab/settings.ts';

const read = (query) => readSettings(new URLSearchParams(query));

describe('links', () => {
  test('a link as it was first written keeps its meaning', () => {
    const link = 'path=gpu&count=2500000&size=1.5&target=display&run=compare&preset=fire';
    const settings = { path: 'gpu', count: 2_500_000, size: 1.5, target: 'display' };
    expect(read(link)).toEqual({ settings, run: 'compare', problems: [] });
    expect(writeSettings(settings, 'preset=fire', 'compare')).toBe(link);
  });

  test('typed by hand', () => {
    expect(read('count=1.5m&path=GPU&size=own').settings).toEqual({
      ...DEFAULTS,
      count: 1.5e6,
      path: 'gpu',
      size: 'own',
    });
  });

  test.each([
    ['count=1e99', 'count: got "1e99", expected a number from 100 to 16,777,216.'],
    ['count=', 'count: got ""'],
    ['count=NaN', 'count: got "NaN"'],
    ['size=-1', 'size: got "-1", expected a number from 0.5 to 256.'],
    ['path=constructor', 'path: got "constructor"'],
    ['path=smid', 'Did you mean "simd"?'],
    ['target=1', 'target: got "1"'],
  ])('%s is named, keeps the default and starts no search', (query, message) => {
    expect(read(`${query}&run=limit`)).toEqual({
      settings: DEFAULTS,
      run: undefined,
      problems: [expect.stringContaining(message)],
    });
  });
});

test.each([
  ['none', { p50: 16.7, p95: 16.8, typical: 16.7, simulate: 14 }, {}],
  ['simulation', { simulate: 30 }, {}],
  ['simulation', { p50: 33.3, typical: 33.3, simulate: 15 }, {}],
  ['upload', { upload: 30 }, {}],
  ['particles', { upload: 15, gpu: 38 }, {}],
  ['draw', { draw: 20, upload: 10 }, {}],
  ['pixels', {}, { area: 400, overdraw: 90 }],
  ['particles', {}, { area: 4, overdraw: 30 }],
  ['stutter', { p50: 16.7, typical: 18 }, {}],
])('names the bottleneck: %s', (bottleneck, times, scene) => {
  const timings = { p50: 40, p95: 50, typical: 40, simulate: 1, upload: 1, draw: 1, ...times };
  const evidence = { timings, goal: goalFor(60, 60), path: 'simd', area: 4, overdraw: 1, software: false, ...scene };
  expect(diagnose(evidence).bottleneck).toBe(bottleneck);
});

test('the live run confirms a limit, contradicts it either way, or says nothing of it', () => {
  const limit = { holds: true, asked: 6000, rangeHigh: 11_000, liveChecks: 0, liveMisses: 0 };
  const check = (particles, late) => {
    const frames = Array.from({ length: 100 }, (_, at) => ({ particles, interval: at < late ? 100 / 3 : 100 / 6 }));
    return checkLimit(limit, particles, frames, goalFor(60, 60));
  };
  expect([check(3000, 0), check(8000, 30), describeChecks(limit)]).toEqual([undefined, undefined, '']);
  expect([check(6000, 5), describeChecks(limit)]).toEqual([
    undefined,
    'Left running, it held in 1 of 1 check of 10 seconds.',
  ]);
  expect(check(6000, 6)).toContain('did not hold: 6,000 particles have just run at 57 fps, with 6% of frames late');
  expect(check(3000, 50)).toContain('did not hold: 3,000');
  expect(describeChecks(limit)).toBe('Left running, it missed in 2 of 3 checks of 10 seconds.');
  expect(check(12_000, 0)).toContain('too low: 12,000');
  Object.assign(limit, { holds: false, asked: 100, rangeHigh: null });
  expect([check(100, 50), check(100, 0)]).toEqual([undefined, expect.stringContaining('too low: 100')]);
});

test('a range is told with its doubts', () => {
  const told = (rangeLow, rangeHigh) => describeRange({ rangeLow, rangeHigh });
  expect(told(7700, 9600)).toMatch(/between 7,700 and 9,600\.$/);
  expect(told(1100, 6200)).toContain('varied widely');
  expect(told(500_000, null)).toContain('500,000 that held for 10 seconds, with more not tried');
  expect(told(null, null)).toBe('');
});

test('files keep text as text, and leave out digits that mean nothing', () => {
  const device = { gpu: 'ANGLE (A, "B")', software: false };
  const newer = { rangeLow: 9000, rangeHigh: null, liveChecks: 2, liveMisses: 1 };
  const results = [{ effect: '=1+1', p95Ms: 16.666_666, gpuMs: null, link: 'x', notes: 'a\nb', ...newer }];
  expect(toCsv(device, results)).toBe(
    '\ufeffeffect,p95Ms,gpuMs,notes,gpu,software,link,rangeLow,rangeHigh,liveChecks,liveMisses\r\n\'=1+1,16.667,,"a\nb","ANGLE (A, ""B"")",false,x,9000,,2,1\r\n',
  );
  expect(JSON.parse(toJson(device, results))).toEqual({
    flurryLab: 1,
    device,
    results: [{ ...results[0], p95Ms: 16.667 }],
  });
});

test('tells browsers and software renderers by their names', () => {
  const agents = [
    'Chrome/140.0 Safari/537.36 Edg/139.0',
    'Chrome/140.0 Safari/537.36',
    'Version/18.1 Mobile/15E148 Safari/604.1',
    '',
  ];
  expect(agents.map(browserName)).toEqual(['Edge 139', 'Chrome 140', 'Safari 18', 'Unknown browser']);
  const gpus = ['llvmpipe (LLVM 15.0.6, 256 bits)', 'ANGLE (Microsoft Basic Render Driver)', 'Apple GPU', 'Mali-G78'];
  expect(gpus.map(isSoftware)).toEqual([true, true, false, false]);
});

test('GPU times reach their own frames when they are ready, unless the clock was disturbed', () => {
  const queries = new Set();
  const gl = {
    QUERY_RESULT_AVAILABLE: 'isReady',
    QUERY_RESULT: 'nanoseconds',
    getExtension: () => ({}),
    getParameter: () => gl.isDisjoint,
    createQuery: () => [...queries.add({})].at(-1),
    isQuery: (query) => queries.has(query),
    deleteQuery: (query) => queries.delete(query),
    getQueryParameter: (query, name) => query[name],
    beginQuery() {},
    endQuery() {},
  };
  const timer = new GpuTimer(gl);
  const frames = [{}, {}];
  for (const frame of frames) {
    timer.begin(frame);
    timer.end();
  }
  const [first, second] = queries;
  Object.assign(first, { isReady: true, nanoseconds: 2.5e6 });
  timer.collect();
  Object.assign(second, { isReady: true, nanoseconds: 9e9 });
  gl.isDisjoint = true;
  timer.collect();
  expect([frames, queries.size]).toEqual([[{ gpu: 2.5 }, {}], 0]);
});
