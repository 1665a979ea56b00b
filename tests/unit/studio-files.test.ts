import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EffectError, parseEffect } from '../../src/core.ts';
import { fileStem, writeEffect } from '../../src/effect/write.ts';
import { presets } from '../../src/presets/index.ts';
import { readEffect } from '../../src/studio/editor/files/read-effect.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';
import { readLink, warnOfLength, writeLink } from '../../src/studio/shared/files/share-link.ts';
import { remoteImages } from '../../src/studio/shared/images/addresses.ts';
import { unusedImages } from '../../src/studio/shared/images/unused.ts';

const stored = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url));
const SAMPLE = readEffect(stored('file-1.json')).effect;
const STAGE = { background: 'dark', follow: false };
const open = (query) => readLink(new URLSearchParams(query));
const pack = (text) => `effect=1.${deflateSync(text).toString('base64url')}`;

describe('what version 1 stored still opens', () => {
  const stage = { background: '#203040', follow: true };

  test('a file', () => {
    expect(SAMPLE).toMatchObject({
      name: 'Étincelles ✨',
      size: [400, 300],
      tickRate: 60,
      images: { dot: expect.stringMatching(/^data:image\/png/) },
      layers: [
        {
          emit: { shape: { type: 'line', length: 80, angle: 0 }, rate: 4, duration: 'forever' },
          forces: [{ type: 'vortex', strength: 800, radius: 250 }],
          subEmitters: [{ on: 'death', layer: 'sparks', count: 30, chance: 1 }],
        },
        {
          life: [0.6, 0.6],
          angle: [0, 360],
          look: {
            size: [7, 7],
            color: [
              [0, '#ffffff', 'out'],
              [1, '#ff880080'],
            ],
          },
        },
      ],
    });
  });

  test('a link', async () => {
    expect(await open(stored('link-1.txt').toString().split('?')[1])).toEqual({ effect: SAMPLE, stage, time: 1.5 });
  });
});

describe('files', () => {
  test.each(Object.keys(presets))(
    '%s comes back the same from a file and from a link, and runs unasked',
    async (id) => {
      const effect = presets[id];
      expect(parseEffect(writeEffect(effect))).toEqual(effect);
      expect((await open(await writeLink({ effect, stage: STAGE }))).effect).toEqual(effect);
      expect(new CostCheck(effect).checkBeforeRun()).toBeUndefined();
    },
  );

  test('a file holds no defaults', () => {
    const layer = { life: [2, 2], drag: 0, look: { size: [4, 4], color: [[0, 'red']], texture: ['soft'] } };
    expect(JSON.parse(writeEffect(parseEffect({ version: 1, tickRate: 60, layers: [layer] })))).toEqual({
      version: 1,
      layers: [{ life: 2, look: { size: 4, color: '#ff0000', texture: 'soft' } }],
    });
  });

  const text = `// tuned by hand\r\n${writeEffect(SAMPLE).replace('"rate": 4', '"rate": "4",').replace('#ffffff', 'White')}`;
  test.each([
    ['a code fence', Buffer.from(`\`\`\`jsonc\n${text}\`\`\`\n`)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 without one', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['big-endian UTF-16 without one', Buffer.from(text, 'utf16le').swap16()],
  ])('a hand-edited file in %s reads as the clean one', (_, bytes) => {
    expect(readEffect(bytes)).toEqual({ effect: SAMPLE, warnings: [], isForeign: false, usedImages: [] });
  });

  test('a Windows code page is read, with a warning', () => {
    const { effect, warnings } = readEffect(Buffer.from('{"version":1,"name":"Fumée","layers":[]}', 'latin1'));
    expect([effect.name, warnings]).toEqual(['Fumée', [expect.stringContaining('Windows-1252')]]);
  });

  test.each([
    ['', 'empty'],
    ['PK\x03\x04rest', 'zip archive'],
    ['<!doctype html>', 'web page'],
    ['\x7fELF\x02\x01\x01\x00\x00\x03', 'binary data'],
    ['{"name":"package"}', 'no particle emitter'],
  ])('%j is refused as %s', (content, cause) => {
    expect(() => readEffect(Buffer.from(content, 'latin1'))).toThrow(cause);
  });

  test('file names are safe everywhere', () => {
    expect(['Étincelles ✨', '../a:b*c', '???'].map((name) => fileStem({ name }))).toEqual([
      'étincelles',
      'a-b-c',
      'effect',
    ]);
  });
});

describe('links', () => {
  test('survive wrapping and a full stop', async () => {
    const query = await writeLink({ effect: SAMPLE, stage: STAGE });
    expect((await open(`${query.slice(0, 70)}\r\n ${query.slice(70)}).`)).effect).toEqual(SAMPLE);
  });

  test('are never misread when cut short or changed', async () => {
    const query = await writeLink({ effect: SAMPLE, stage: STAGE });
    // The last character may hold only padding.
    const place = fc.integer({ min: 'effect=1.'.length, max: query.length - 2 });
    await fc.assert(
      fc.asyncProperty(place, async (at) => {
        await expect(open(query.slice(0, at))).rejects.toThrow('cut short or damaged');
        const changed = query.slice(0, at) + (query[at] === 'A' ? 'z' : 'A') + query.slice(at + 1);
        const result = await open(changed).catch((error) => error);
        expect(result instanceof EffectError ? SAMPLE : result.effect).toEqual(SAMPLE);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['unpacks to more than the limit of 4 MB', () => pack(Buffer.alloc(64 * 1024 ** 2, ' '))],
    ['longer than the limit of 1,000,000', () => `effect=1.${'A'.repeat(1_000_001)}`],
    ['newer version', () => 'effect=2.AAAA'],
    ['layers[0].drag', () => pack('{"version":1,"layers":[{"drag":-1}]}')],
  ])('are refused with "%s"', async (cause, query) => {
    await expect(open(query())).rejects.toThrow(cause);
  });

  test('are not written where they could not be read', async () => {
    const effect = { ...SAMPLE, images: { dot: 'a'.repeat(5 * 1024 ** 2) } };
    await expect(writeLink({ effect, stage: STAGE })).rejects.toThrow('send the saved file');
  });

  test('get a warning from 2,000 characters', () => {
    const warnings = [1999, 2000].map((length) => warnOfLength('a'.repeat(length)));
    expect(warnings).toEqual([undefined, expect.stringContaining('At 2,000 characters')]);
  });

  test('leave out images that no layer uses, however large', async () => {
    const effect = { ...SAMPLE, images: { tried: 'a'.repeat(5 * 1024 ** 2), ...SAMPLE.images } };
    expect((await open(await writeLink({ effect, stage: STAGE }))).effect).toEqual(SAMPLE);
  });

  test('keep the images of shapes, targets and hidden layers', () => {
    const images = Object.fromEntries(['look', 'mask', 'goal', 'spare', 'star'].map((name) => [name, `${name}.png`]));
    const layers = [
      { visible: false, look: { texture: ['soft', 'look'] } },
      { emit: { shape: { type: 'image', image: 'mask' } }, target: { shape: { type: 'image', image: 'goal' } } },
    ];
    expect(unusedImages(parseEffect({ version: 1, images, layers }))).toEqual(['spare', 'star']);
  });

  test('take no address as a background, and no endless time', async () => {
    const shared = await open(`background=url(x.png)&time=1e99&${pack('{"version":1,"layers":[]}')}`);
    expect(shared).toMatchObject({ stage: STAGE, time: 600 });
  });

  test('every image that is not embedded needs asking for', () => {
    const images = { a: 'x.png', b: '//host/x.png', c: ' https://host/x', d: 'blob:x', e: 'data:image/png;base64,AA' };
    expect(remoteImages({ images })).toEqual(['a', 'b', 'c', 'd']);
  });
});

describe('heavy effects', () => {
  const gauge = (layer, rest = {}) => new CostCheck(parseEffect({ version: 1, layers: [layer], ...rest }));

  test.each([
    ['2,000,000 particles', { emit: { burst: 2e6 }, look: { size: 1 } }, {}],
    ['4,000,000 particles', { capacity: 4e6 }, {}],
    ['paint the stage about 2,000 times', { emit: { burst: 2000 }, look: { size: 5000 } }, {}],
    [
      'paint the stage',
      {
        emit: { burst: 2000 },
        look: {
          size: 10,
          scale: [
            [0, 0],
            [1, 900],
          ],
        },
      },
      {},
    ],
    ['paint the stage', { emit: { burst: 5000 }, speed: 1000, look: { size: [1, 100], stretch: 5 } }, {}],
    ['paint the stage', { emit: { burst: 2000 } }, { size: 4 }],
    ['bodies that collide', { emit: { burst: 4000 }, body: { collide: true, radius: 50 } }, {}],
    ['times the work', { emit: { burst: 1e5 }, turbulence: { strength: 5 }, look: { size: 1 } }, { tickRate: 480 }],
    ['times the work', { emit: { count: 1e5, prewarm: 60 }, look: { size: 1 } }, {}],
    ['times the work', { capacity: 1, emit: { bursts: [{ count: 65_000, chance: 0, interval: 1e-4 }] } }, {}],
    ['SVG', {}, { images: { a: 'data:image/svg+xml,<svg/>' } }],
  ])('are held back: %s', (cause, layer, rest) => {
    expect(gauge(layer, rest).checkBeforeRun()).toContain(cause);
  });

  test('are caught as they grow past what the document foresees', () => {
    const growing = gauge({ emit: { perDistance: 100 }, look: { size: 400 } });
    expect(growing.checkBeforeRun()).toBeUndefined();
    expect(growing.check([5000])).toContain('paint the stage');
  });
});
