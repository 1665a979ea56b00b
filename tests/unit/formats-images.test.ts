import { deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { parseEffect } from '../../src/core.ts';
import { flipEffect } from '../../src/formats/flip.ts';
import { findStandIns } from '../../src/formats/images/stand-ins.ts';
import { replaceImages } from '../../src/formats/images/supply.ts';
import { presets } from '../../src/presets/index.ts';
import {
  fixtureBytes,
  fixtureText,
  open,
  pexWith,
  pixelsOf,
  plistWith,
  positionsAt,
  solidPng,
} from './formats-support.ts';

const replaceImage = (effect, name, bytes) => replaceImages(effect, new Map([[name, bytes]]));

/** The 4 × 2 texture that both fixtures embed. */
const EMBER = [
  255, 0, 0, 255, 0, 255, 0, 128, 0, 0, 255, 64, 255, 255, 255, 0, 10, 20, 30, 255, 40, 50, 60, 255, 70, 80, 90, 255,
  200, 100, 0, 200,
];
const embed = (bytes) => plistWith({ blendFuncSource: 1, textureImageData: Buffer.from(bytes).toString('base64') });
/** The plists add light with the factor 770. */
const EMBER_SQUARED = EMBER.map((value, at) => (at % 4 === 3 ? Math.round(value ** 2 / 255) : value));
const opaqueCount = (dataUrl) => pixelsOf(dataUrl).data.filter((value, at) => at % 4 === 3 && value === 255).length;

/** A little-endian TIFF of one row. */
function tiff(width, channels, samples, extraTags = []) {
  const tags = [
    [256, width],
    [257, 1],
    [258, 8],
    [262, channels < 3 ? 1 : 2],
    [273, 8],
    [277, channels],
    [279, samples.length],
    ...extraTags,
  ];
  const short = (value) => [value & 255, value >> 8];
  const entries = tags.flatMap(([tag, value]) => [...short(tag), 3, 0, 1, 0, 0, 0, ...short(value), 0, 0]);
  return [73, 73, 42, 0, 8 + samples.length, 0, 0, 0, ...samples, tags.length, 0, ...entries, 0, 0, 0, 0];
}

describe('embedded textures', () => {
  test.each([
    ['ember.plist', [40, 40], EMBER_SQUARED],
    ['ember-binary.plist', [40, 40], EMBER_SQUARED],
    ['ember.pex', [40, 20], EMBER],
  ])('%s has its pixels, at the size %o', async (name, size, pixels) => {
    const { effect, layer } = await open(fixtureBytes(name));
    expect([...pixelsOf(effect.images['ember.png']).data]).toEqual(pixels);
    expect(layer.look.size).toEqual(size);
    expect(findStandIns(effect)).toEqual([]);
  });

  test.each([
    ['zlib', deflateSync(solidPng(1, 1)), [200, 200, 200, 255]],
    ['a bare PNG', solidPng(1, 1), [200, 200, 200, 255]],
    ['gzip with padding after it', Buffer.concat([gzipSync(solidPng(1, 1)), Buffer.alloc(40)]), [200, 200, 200, 255]],
    ['an RGB TIFF', tiff(1, 3, [1, 2, 3]), [1, 2, 3, 255]],
    ['a grey TIFF with alpha', tiff(1, 2, [9, 80], [[338, 2]]), [9, 9, 9, 80]],
    ['a premultiplied TIFF', tiff(1, 4, [51, 0, 90, 51], [[338, 1]]), [255, 0, 255, 51]],
    ['a TIFF whose EXIF data loops', tiff(1, 3, [1, 2, 3], [[0x8769, 11]]), [1, 2, 3, 255]],
  ])('%s', async (_, bytes, pixel) => {
    expect([...pixelsOf((await open(embed(bytes))).effect.images['ember.png']).data]).toEqual(pixel);
  });

  test.each([
    ['cut gzip', gzipSync(solidPng(9, 9)).subarray(0, 40)],
    ['a cut PNG', solidPng(9, 9).subarray(0, 50)],
    ['a PNG with a wrong byte', solidPng(9, 9).map((byte, at) => (at === 45 ? byte ^ 4 : byte))],
    ['a cut TIFF', tiff(9, 3, [1, 2, 3])],
    ['no image', Buffer.from('hello there')],
  ])('%s costs a warning, not the effect', async (_, bytes) => {
    const { effect, said } = await open(embed(bytes));
    expect(said).toMatch(/embedded texture is damaged/);
    expect(findStandIns(effect)).toEqual(['ember.png']);
  });

  test('those past a limit are refused', async () => {
    await expect(open(embed(gzipSync(Buffer.alloc(40e6))))).rejects.toThrow(/too large unpacked.*33,554,432 bytes/);
    await expect(open(embed(solidPng(4097, 1)))).rejects.toThrow(/4097 × 1.*4,096 pixels/);
    await expect(open(embed(tiff(60_000, 3, [1, 2, 3])))).rejects.toThrow(/60000 × 1/);
  });
});

describe('stand-ins', () => {
  test('they are soft, of the editor’s sizes, and named in a warning', async () => {
    const { effect, said } = await open(fixtureBytes('editor.json'));
    const { width, height, data } = pixelsOf(effect.images['particle.png']);
    const alphas = [0, 11, 22].map((x) => data[(22 * width + x) * 4 + 3]);
    expect([width, height]).toEqual([44, 44]);
    expect(alphas.map((alpha) => Math.round(alpha / 128))).toEqual([0, 1, 2]);
    expect(said).toMatch(/stand-in takes the place of "particle.png"/);
  });

  test('a real image sets the size as its own runtime would', async () => {
    const sizeWith = async (file, name) =>
      replaceImage((await open(file)).effect, name, solidPng(100, 25)).effect.layers[0].look.size;
    expect(await sizeWith(fixtureBytes('editor.json'), 'particle.png')).toEqual([100, 25]);
    expect(await sizeWith(pexWith({ texture: { name: 'a.png' } }), 'a.png')).toEqual([40, 10]);
    expect(await sizeWith(plistWith({ textureImageData: undefined }), 'ember.png')).toEqual([40, 40]);
  });

  test('in a saved document they are still known, and pictures of one layer keep their own sizes', () => {
    const saved = parseEffect(fixtureText('saved-stand-ins.json'));
    expect(findStandIns(saved)).toEqual(['art/mote.png', 'Sparks.png']);
    const first = replaceImage(saved, 'Sparks.png', solidPng(61, 3)).effect;
    expect([findStandIns(first), first.layers[0].look.size]).toEqual([['art/mote.png'], [61, 44]]);
    const second = replaceImage(first, 'art/mote.png', solidPng(8, 8)).effect;
    expect([findStandIns(second), second.layers[0].look.size]).toEqual([[], [61, 8]]);
    expect(Object.values(second.images).map((image) => pixelsOf(image))).toMatchObject([
      { width: 61, height: 8 },
      { width: 61, height: 8 },
    ]);
    expect(Object.values(second.images).map(opaqueCount)).toEqual([64, 183]);
  });

  test.each([
    ['grey', solidPng(8, 2, { colorType: 0 }), 16],
    ['RGB', solidPng(8, 2, { colorType: 2 }), 16],
    ['16 bits', encode({ width: 2, height: 1, depth: 16, data: new Uint16Array([1, 2, 3, 65_535, 1, 2, 3, 0]) }), 1],
    [
      'a palette',
      encode({
        width: 3,
        height: 1,
        depth: 2,
        channels: 1,
        data: new Uint8Array([0b01_00_01_00]),
        palette: [
          [0, 0, 0, 0],
          [9, 9, 9, 255],
        ],
      }),
      2,
    ],
  ])('a PNG in %s is padded', async (_, bytes, opaque) => {
    const { effect } = await open(fixtureBytes('behaviors.json'), { images: { 'mote.png': bytes } });
    expect(pixelsOf(effect.images['art/mote.png'])).toMatchObject({ width: 17, height: 5 });
    expect(opaqueCount(effect.images['art/mote.png'])).toBe(opaque);
  });

  test('a file that is no image is refused by name', async () => {
    const { effect } = await open(fixtureBytes('editor.json'));
    expect(() => replaceImage(effect, 'particle.png', new Uint8Array(9))).toThrow(/particle.png.*not a PNG/);
  });
});

describe('images that come with the file', () => {
  test('they match without folder, case or ending, in other tools’ files and in saved ones', async () => {
    const images = {
      'C:\\game\\MOTE.PNG': solidPng(6, 6),
      'sparks.tif': new Uint8Array(tiff(1, 3, [1, 2, 3])),
      'other.png': solidPng(99, 99),
    };
    for (const name of ['behaviors.json', 'saved-stand-ins.json']) {
      const { effect, layer, warnings } = await open(fixtureBytes(name), { images });
      expect([Object.keys(effect.images), layer.look.size, warnings]).toEqual([
        ['art/mote.png', 'Sparks.png'],
        [6, 6],
        [],
      ]);
    }
  });

  test('a config that names none takes them all', async () => {
    const { layer } = await open(fixtureBytes('editor.json'), {
      images: { 'a.png': solidPng(5, 9), 'b.png': solidPng(7, 2) },
    });
    expect(layer.look).toMatchObject({ texture: ['a.png', 'b.png'], size: [7, 9] });
  });

  test('a named file comes before the embedded copy, unless it is damaged', async () => {
    const withFile = (bytes) => open(fixtureBytes('ember.plist'), { images: { 'ember.png': bytes } });
    expect(pixelsOf((await withFile(solidPng(3, 3))).effect.images['ember.png']).width).toBe(3);
    const { effect, said } = await withFile(new Uint8Array(5));
    expect(pixelsOf(effect.images['ember.png']).width).toBe(4);
    expect(said).toMatch(/"ember.png" cannot be used/);
  });
});

describe('the vertical flip', () => {
  test.each([
    [
      { shape: { type: 'fan', rays: 3, radius: 9 } },
      { angle: [10, 80], gravity: [5, 90], wind: [3, 20], velocityY: 30, tangential: 50 },
    ],
    [
      { shape: { type: 'ring', radius: 40, arc: 25 } },
      {
        angle: 15,
        aim: 'outward',
        orbit: { speed: 70 },
        weave: {
          offset: [
            [0, 0],
            [0.5, 20],
            [1, 0],
          ],
        },
      },
    ],
    [
      {},
      {
        angle: 80,
        forces: [{ type: 'vortex', position: [30, 160] }],
        obstacles: [{ type: 'circle', position: [0, 190], radius: 40 }],
      },
    ],
  ])('mirrors every path in the line through the emitter (%#)', (emit, motion) => {
    const effect = parseEffect({
      version: 1,
      layers: [{ emit: { position: [0, 100], burst: 3, ...emit }, speed: 100, ...motion }],
    });
    const flipped = positionsAt(parseEffect(flipEffect(effect)), 1);
    expect(flipped).toEqual(positionsAt(effect, 1).map(([x, y]) => [expect.closeTo(x, 1), expect.closeTo(200 - y, 1)]));
  });

  test.each(Object.keys(presets))('twice gives %s back', (name) => {
    const effect = parseEffect(presets[name]);
    expect(flipEffect(parseEffect(flipEffect(effect, 0)), 0)).toEqual(effect);
  });
});

describe('with the blend factor 770, a texture’s alpha counts twice', () => {
  const half = encode({ width: 1, height: 1, data: Uint8Array.of(255, 200, 0, 128) });
  const pixelOf = ({ images }) => [...pixelsOf(images['ember.png']).data];

  test.each([
    [770, 1, [255, 200, 0, 64]],
    [770, 771, [128, 100, 0, 128]],
    [1, 771, [255, 200, 0, 128]],
  ])('%i and %i give %o, whether the image comes with the file or later', async (source, target, pixel) => {
    const file = plistWith({ blendFuncSource: source, blendFuncDestination: target, textureImageData: '' });
    const { effect, said } = await open(file, { images: { 'ember.png': half } });
    expect([pixelOf(effect), said]).toEqual([pixel, expect.not.stringMatching(/twice/)]);
    const bare = (await open(file)).effect;
    expect(pixelOf(replaceImages(bare, new Map([['ember.png', half]])).effect)).toEqual(pixel);
    expect(pixelOf((await open(bare, { images: { 'ember.png': half } })).effect)).toEqual(pixel);
  });

  test('an image whose pixels cannot be read is warned of', async () => {
    const webp = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
    const { said } = await open(plistWith({ blendFuncSource: 770 }), { images: { 'ember.webp': webp } });
    expect(said).toMatch(/counts the alpha of "ember.png" twice/);
  });
});
