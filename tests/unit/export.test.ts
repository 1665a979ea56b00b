import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { presets } from '../../src/presets/index.ts';
import { matte } from '../../src/studio/export/matte.ts';
import {
  defaultSettings,
  FORMATS,
  findLimitProblem,
  fitSize,
  frameCount,
  frameTime,
  sheetLayout,
  sizeWith,
} from '../../src/studio/export/settings.ts';

const STAGE = { background: 'dark', follow: false };
const byte = fc.integer({ min: 0, max: 255 });
const rgb = fc.tuple(byte, byte, byte);

/** The pixel that an export gives for something that turns each background channel into `paint(back, channel)`. */
function matted(paint, hasTints = false) {
  const on = (back) => Uint8ClampedArray.of(...[0, 1, 2].map((channel) => paint(back, channel)), 255);
  const pixel = on(0);
  matte(pixel, on(255), hasTints);
  return pixel;
}
const over = (pixel, back, channel) => back + ((pixel[channel] - back) * pixel[3]) / 255;
const worstMiss = (pixel, paint, back) =>
  Math.max(...[0, 1, 2].map((channel) => Math.abs(over(pixel, back, channel) - paint(back, channel))));

describe('transparency', () => {
  test('normal blending comes back the same over any background', () => {
    fc.assert(
      fc.property(rgb, byte, byte, fc.boolean(), (color, alpha, back, hasTints) => {
        const paint = (under, channel) => over([...color, alpha], under, channel);
        expect(worstMiss(matted(paint, hasTints), paint, back)).toBeLessThan(2);
      }),
    );
  });

  test('added light is the same over black, and covers no more than it must', () => {
    fc.assert(
      fc.property(rgb, (light) => {
        const paint = (under, channel) => under + light[channel];
        const pixel = matted(paint);
        expect(worstMiss(pixel, paint, 0)).toBeLessThan(1);
        expect(pixel[3]).toBe(Math.max(...light));
      }),
    );
  });

  test('a multiplied tint is the same over white', () => {
    fc.assert(
      fc.property(rgb, (tint) => {
        const paint = (under, channel) => (under * tint[channel]) / 255;
        expect(worstMiss(matted(paint, true), paint, 255)).toBeLessThan(1);
      }),
    );
  });
});

describe('settings', () => {
  const plain = (layer) => parseEffect({ version: 1, layers: [layer] });
  const base = defaultSettings('sheet', plain({ emit: { burst: 5 }, life: [1, 1.5] }), STAGE, '#000000');

  test('an effect that ends is taken whole, and an endless one from when it is in full swing', () => {
    expect(base).toMatchObject({ start: 0, length: 1.5, size: [256, 192], background: 'none' });
    const endless = defaultSettings('gif', plain({ emit: { rate: 5, prewarm: 1 }, life: 3 }), STAGE, '#000000');
    expect(endless).toMatchObject({ start: 2, length: 3, background: 'color' });
  });

  test('an effect that loops is taken once round, from its start', () => {
    const looping = plain({ emit: { rate: 50, duration: 0.5, pause: 2, loop: true }, life: 1.5 });
    expect(defaultSettings('mp4', looping, STAGE, '#000000')).toMatchObject({ start: 0, length: 2.5 });
  });

  test('no preset starts past a limit', () => {
    for (const effect of Object.values(presets))
      for (const format of Object.keys(FORMATS))
        expect(findLimitProblem(defaultSettings(format, effect, STAGE, '#000000'))).toBeUndefined();
  });

  test.each([
    [{ format: 'gif', rate: 60 }, 'GIF: Frame rate must be a whole number from 1 to 50.'],
    [{ format: 'mp4', rate: 29.97 }, 'MP4: Frame rate must be a whole number from 1 to 120.'],
    [{ format: 'png', size: [5000, 100] }, 'PNG: Width must be a number from 16 to 4,096 px.'],
    [{ format: 'png', start: Number.NaN }, 'PNG: Time must be a number from 0 to 600 s.'],
    [{ format: 'webm', length: 61 }, 'WebM: Length must be a number from 0.01 to 60 s.'],
  ])('%o is refused with its limit', (changes, problem) => {
    expect(findLimitProblem({ ...base, ...changes })).toBe(problem);
  });

  test('a typed side stays as typed, even where the other then passes its limit', () => {
    const tall = { ...base, format: 'png', shape: [1, 2] };
    expect(sizeWith(tall, 0, 3000)).toEqual([3000, 6000]);
    expect(findLimitProblem({ ...tall, size: sizeWith(tall, 0, 3000) })).toMatch(/Height must be/);
    expect(sizeWith(tall, 1, Number.NaN)).toEqual([base.size[0], Number.NaN]);
  });

  test('an emitter that follows the pointer wanders only where it would emit nothing at rest', () => {
    const wanders = (id) => defaultSettings('gif', presets[id], { ...STAGE, follow: true }, '#000000').wanders;
    expect(['fire', 'smoke', 'magic-trail'].map(wanders)).toEqual([false, false, true]);
  });

  test('a sheet that is allowed fits, and holds every frame', () => {
    const side = fc.integer({ min: 16, max: 2048 });
    fc.assert(
      fc.property(side, side, fc.integer({ min: 1, max: 40 }), (width, height, rate) => {
        const settings = { ...base, size: [width, height], length: 1, rate };
        const { size, cell } = sheetLayout(settings);
        expect(Math.max(...size) <= 4096).toBe(findLimitProblem(settings) === undefined);
        expect((size[0] / cell[0]) * (size[1] / cell[1])).toBeGreaterThanOrEqual(frameCount(settings));
      }),
    );
  });

  test('a GIF keeps time in hundredths, and is refused past its pixels', () => {
    const gif = { ...base, format: 'gif', rate: 30 };
    expect([1, 2, 3, 300].map((index) => frameTime(gif, index))).toEqual([0.03, 0.07, 0.1, 10]);
    expect(findLimitProblem({ ...gif, size: [1000, 1000], length: 10 })).toMatch(/up to 250 frames.*this is 300/);
  });

  test('a video has even sides within its limit', () => {
    expect([fitSize([301, 75], 'mp4'), fitSize([7680, 10], 'webm')]).toEqual([
      [302, 76],
      [3840, 16],
    ]);
  });
});
