import { expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { createStandIn } from '../../src/formats/images/stand-ins.ts';
import { toDataUrl } from '../../src/formats/images/write.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';

const png = (side) => toDataUrl(createStandIn([side, side], 'fixed'));
const own = { texture: 'own', fit: 'own' };

test.each([
  ['a large image at its own size', own, png(400), true],
  ['a small one', own, png(16), false],
  ['a large one cut into a sheet', { ...own, sheet: 16 }, png(400), false],
  ['a large one that is contained', { ...own, fit: 'contain' }, png(400), false],
  ['one whose size is not known', own, 'elsewhere.png', true],
  ['a large text', own, { text: 'WOW', size: 300 }, true],
  ['a small text', own, { text: 'WOW', size: 12 }, false],
  ['a size that pulses', { pulse: { size: { to: 50 } } }, '', true],
  ['a size that grows with speed', { bySpeed: { scale: 50 } }, '', true],
  ['a size that swells', { swell: { scale: 50 } }, '', true],
  ['an opacity that swells', { swell: { scale: 'same', alpha: 1 } }, '', false],
])('the studio counts what is painted by %s', (_name, look, image, isHeavy) => {
  const effect = parseEffect({ version: 1, images: { own: image }, layers: [{ emit: { burst: 2000 }, look }] });
  expect(new CostCheck(effect).checkBeforeRun()?.includes('paint the stage') ?? false).toBe(isHeavy);
});

test('the studio counts what one click gives birth to, as far as there is room', () => {
  const reasonFor = (capacity) =>
    new CostCheck(
      parseEffect({ version: 1, layers: [{ capacity, emit: { perClick: 5000 }, look: { size: 400 } }] }),
    ).check();
  expect(reasonFor('auto')).toMatch(/paint the stage/);
  expect(reasonFor(100)).toBeUndefined();
});
