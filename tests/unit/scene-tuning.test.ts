import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTuning, writeTuning } from '../../src/studio/shell/tuning.ts';

const PULL = { limits: [-1000, 1000], slider: [-100, 100] };
const DIALS = [
  { label: 'Count', folder: '', initial: 80, quantity: { limits: [1, 10_000], slider: [1, 5000], whole: true } },
  { label: 'Gravity', folder: 'Snow', initial: 10, quantity: PULL },
  { label: 'Gravity', folder: 'Star bursts', initial: 0, quantity: PULL },
  { label: 'On the map', folder: '', initial: true },
];
const INITIAL = DIALS.map(({ initial }) => initial);

test('an address has only what was moved, and gives it back exactly', () => {
  expect(writeTuning(DIALS, INITIAL)).toBe('');
  expect(writeTuning(DIALS, [80, 0, -2.5, false])).toBe('gravity=0&star-bursts.gravity=-2.5&on-the-map=0');
  const pull = fc.double({ min: -1000, max: 1000, noNaN: true }).map((value) => value + 0);
  fc.assert(
    fc.property(fc.tuple(fc.integer({ min: 1, max: 5000 }), pull, pull, fc.boolean()), (values) => {
      expect(readTuning(DIALS, writeTuning(DIALS, values))).toEqual({ values, problems: [], heavy: [] });
    }),
  );
});

test('one that is typed, or ends a sentence, is read', () => {
  expect(readTuning(DIALS, 'Count=2k&on the map=OFF&gravity=0,5).').values).toEqual([2000, 0.5, 0, false]);
});

test.each([
  ['count=0', 'Count is "0", but must be a whole number from 1 to 10,000.'],
  ['count=1.5', 'whole number'],
  ['gravity=', 'Gravity is "", but must be a number from -1,000 to 1,000.'],
  ['gravity=1e999', 'must be a number'],
  ['on-the-map=constructor', 'must be 1 or 0'],
  ['cuont=5', 'Did you mean "count"?'],
  ['__proto__=1', 'no control "__proto__"'],
])('%s is named, and changes nothing', (query, message) => {
  expect(readTuning(DIALS, query)).toEqual({
    values: INITIAL,
    problems: [expect.stringContaining(message)],
    heavy: [],
  });
});

test('only a count is heavy past its slider', () => {
  expect(readTuning(DIALS, 'count=5001&gravity=900').heavy).toEqual(['Count 5,001']);
});
