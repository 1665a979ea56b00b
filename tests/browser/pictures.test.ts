// What a picture looks like on a particle, with every kind of renderer. Where a Sprite can show the same, it is the measure.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { addPictureHelpers } from './support/pictures.ts';

const { openHarness } = useBrowser();

async function inHarness(work, argument) {
  const page = await openHarness();
  await page.evaluate(addPictureHelpers);
  return page.evaluate(work, argument);
}

test('no neighbour shows in a picture, at any size', async () => {
  const results = await inHarness(async () => {
    const found = [];
    const targets = await startRenderers();
    for (const side of [50, 64]) {
      const rows = [
        ['#f00', '#0000'],
        ['#00f', '#f00'],
      ];
      const images = { sheet: swatches(rows, side) };
      for (const size of [16, [100, 4], [150, 1], 2, 190]) {
        const look = { texture: 'sheet', sheet: 2, pick: 'ordered', size };
        const away = [-500, 0];
        const clear = await standing([away, [100.3, 100.3]], look, { images });
        const blue = await standing([away, away, [100.3, 100.3]], look, { images });
        for (const [name, target] of Object.entries(targets)) {
          const { data } = shoot(blue, 0, target);
          const most = (channel) =>
            data.reduce((top, value, at) => (at % 4 === channel && value > top ? value : top), 0);
          const stray = shoot(clear, 0, target).lit(0).count + most(0);
          found.push({ name, side, size, stray, isBlue: most(2) > 150 });
        }
      }
    }
    return found;
  });
  expect(results).toHaveLength(30);
  expect(results.filter(({ stray, isBlue }) => stray > 0 || !isBlue)).toEqual([]);
});

/** Runs in the page. Each case is a look, the host's textures, and a Sprite for each particle. */
async function compareWithSprites(roundPixels) {
  const targets = await startRenderers({ roundPixels });
  const textureOf = (canvas, options = {}, source = {}) =>
    new PIXI.Texture({ source: new PIXI.CanvasSource({ resource: canvas, ...source }), ...options });
  const [wide, tall, tiny, odd] = [motif(60, 20), motif(16, 48), motif(6, 6), motif(5, 7)];
  const images = Object.fromEntries(
    Object.entries({ wide, tall, tiny, odd }).map(([name, one]) => [name, one.toDataURL()]),
  );
  const [WIDE, TALL] = [wide, tall].map((canvas) => textureOf(canvas));
  const [TINY, ODD] = [tiny, odd].map((canvas) => textureOf(canvas, {}, { scaleMode: 'nearest' }));
  const anchored = [
    textureOf(wide, { defaultAnchor: { x: 0, y: 1 } }),
    textureOf(tall, { defaultAnchor: { x: 0.75, y: 0.25 } }),
  ];
  const dense = textureOf(motif(60, 20), {}, { resolution: 2 });
  const centred = (texture, options) => ({ texture, anchor: 0.5, ...options });
  const pair = { texture: ['wide', 'tall'], pick: 'ordered' };
  const art = { texture: ['tiny', 'odd'], pick: 'ordered', pixels: 'crisp', fit: 'own' };

  const cases = roundPixels
    ? {
        'pixel art between pixels': [
          { ...art, scale: 4 },
          [centred(TINY, { scale: 4 }), centred(TINY, { scale: 4 })],
          { odd: TINY },
        ],
        'a smooth picture between pixels': [{ ...pair, fit: 'own' }, [centred(WIDE), centred(TALL)]],
      }
    : {
        'an anchor': [
          { texture: 'wide', size: [60, 40], anchor: [0, 0.75], rotation: 30 },
          [{ texture: WIDE, anchor: { x: 0, y: 0.75 }, scale: { x: 1, y: 2 }, angle: 30 }],
        ],
        'own sizes': [{ ...pair, fit: 'own' }, [centred(WIDE), centred(TALL)]],
        'own size at a resolution of 2': [
          { texture: 'wide', fit: 'own', scale: 2 },
          [centred(dense, { scale: 2 })],
          { wide: dense },
        ],
        'each picture contained': [
          { ...pair, fit: 'contain', size: [120, 72] },
          [centred(WIDE, { scale: 2 }), centred(TALL, { scale: 1.5 })],
        ],
        'a flipbook contained as one': [
          { ...pair, fit: 'contain', size: [120, 72], flipbook: { frames: 2 } },
          [centred(WIDE, { scale: 1.5 })],
        ],
        "frames' own anchors": [
          { texture: 'wide', pick: 'ordered', fit: 'own', rotation: 90 },
          anchored.map((texture) => ({ texture, angle: 90 })),
          { wide: anchored },
        ],
        "an anchor over a frame's own": [
          { texture: 'wide', fit: 'own', anchor: 0.5 },
          [centred(WIDE)],
          { wide: anchored[0] },
        ],
        'a flip about the anchor': [
          { texture: 'wide', fit: 'own', anchor: [0.25, 0], flip: [1, 0] },
          [{ texture: WIDE, anchor: { x: 0.25, y: 0 }, scale: { x: -1, y: 1 } }],
        ],
        'a flip upside down': [
          { texture: 'tall', fit: 'own', flip: [0, 1] },
          [centred(TALL, { scale: { x: 1, y: -1 } })],
        ],
        'pixel art of two sizes': [{ ...art, scale: 8 }, [centred(TINY, { scale: 8 }), centred(ODD, { scale: 8 })]],
        'smoothed pixel art': [
          { texture: 'tiny', pixels: 'smooth', size: 48 },
          [centred(textureOf(tiny), { scale: 8 })],
          { tiny: TINY },
        ],
        "Pixi's default scale mode": [{ texture: 'odd', size: [50, 70] }, [centred(ODD, { scale: 10 })]],
      };

  const results = [];
  const shift = roundPixels ? 0.3 : 0;
  const places = [
    [70 + shift, 60 + shift],
    [130 + shift, 140 + shift],
  ];
  for (const [title, [look, poses, textures]] of Object.entries(cases)) {
    PIXI.TextureStyle.defaultOptions.scaleMode = title.includes('default') ? 'nearest' : 'linear';
    const view = await standing(places.slice(0, poses.length), look, { images }, { textures });
    const children = poses.map((pose, index) => new PIXI.Sprite({ ...pose, x: places[index][0], y: places[index][1] }));
    const sprites = new PIXI.Container({ children });
    const [box, expectedBox] = [view, sprites].map((one) => one.getBounds());
    const boxError = Math.max(
      ...['minX', 'minY', 'maxX', 'maxY'].map((side) => Math.abs(box[side] - expectedBox[side])),
    );
    for (const [name, target] of Object.entries(targets)) {
      const expected = shoot(sprites, 0, target);
      const wrong = shoot(view, 0, target).differences(expected, 24);
      results.push({ title, name, boxError, drawn: expected.lit().count, wrong });
    }
  }
  return results;
}

test.each([
  ['anchors, fits, flips and pixel art are drawn and measured as Sprites are', false, 36],
  ['with roundPixels, particles snap as Sprites do', true, 6],
])('%s', async (_name, roundPixels, count) => {
  const results = await inHarness(compareWithSprites, roundPixels);
  expect(results).toHaveLength(count);
  expect(
    results.filter(({ drawn, wrong, boxError }) => drawn < 700 || wrong > drawn / 200 || !(boxError < 0.05)),
  ).toEqual([]);
});

test('erosion burns its share away behind an edge of its own colour, with every renderer', async () => {
  const results = await inHarness(async () => {
    const targets = await startRenderers();
    const found = [];
    const places = Array.from({ length: 4 }, (_, at) => [50 + (at % 2) * 100, 50 + (at >> 1) * 100]);
    const burning = (erosion) =>
      standing(places, {
        size: 100,
        color: '#0000ff',
        erosion: { grain: 8, edgeWidth: 0.25, edgeColor: '#ff0000', ...erosion },
      });
    const share = ({ data }, channel) =>
      data.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0) / 255 / 200 ** 2;
    for (const noise of ['clouds', 'bubbles']) {
      for (const amount of [0, 0.5, 1]) {
        const view = await burning({ noise, amount });
        for (const target of Object.values(targets)) {
          const shot = shoot(view, 0, target);
          found.push({ amount, body: share(shot, 2), edge: share(shot, 0) });
        }
      }
    }
    const inward = await burning({ inward: 1, amount: 0.5 });
    const rings = Object.values(targets).map((target) => [50, 84, 97].map((x) => shoot(inward, 0, target).at(x, 50)));
    // Round holes give a wide picture as many changes of colour across as down, for each pixel.
    const wide = await standing([[100, 100]], { size: [200, 50], erosion: { amount: 0.5, grain: 16, edgeWidth: 0 } });
    const roundness = Object.values(targets).map((target) => {
      const shot = shoot(wide, 0, target);
      const changes = [0, 0];
      for (let at = 0; at < 190 * 40; at++) {
        const [x, y] = [5 + (at % 190), 80 + Math.floor(at / 190)];
        changes[0] += Math.abs(shot.at(x + 1, y)[0] - shot.at(x, y)[0]);
        changes[1] += Math.abs(shot.at(x, y + 1)[0] - shot.at(x, y)[0]);
      }
      return Math.min(...changes) / Math.max(...changes);
    });
    return { found, rings, roundness };
  });
  // Halfway, the front is halfway from -0.25 to 1.
  const shares = { 0: [1, 0], 0.5: [0.375, 0.25], 1: [0, 0] };
  expect(results.found).toHaveLength(18);
  for (const { amount, body, edge } of results.found) {
    const error = Math.max(Math.abs(body - shares[amount][0]), Math.abs(edge - shares[amount][1]));
    expect.soft(error, `${amount}: ${body}, ${edge}`).toBeLessThan(amount === 0.5 ? 0.07 : 0.001);
  }
  const ring = [
    [0, 0, 255],
    [255, 0, 0],
    [0, 0, 0],
  ];
  expect(Math.min(...results.roundness)).toBeGreaterThan(0.7);
  expect(results.rings).toEqual([ring, ring, ring]);
});

test('every option is drawn on the GPU back end as on the CPU', async () => {
  const result = await inHarness(async () => {
    const images = { wide: motif(60, 20).toDataURL(), word: { text: 'Hi' } };
    const bySpeed = {
      scale: [
        [0, 0.5],
        [1, 2],
      ],
      color: [
        [0, 'red'],
        [1, 'white'],
      ],
    };
    const look = {
      texture: ['wide', 'word'],
      size: 30,
      fit: 'contain',
      anchor: [0, 1],
      flip: 0.5,
      bySpeed,
      erosion: {},
    };
    const layer = { emit: { position: [100, 100], rate: 60 }, life: 1, speed: [20, 200], look };
    const shots = [];
    for (const backend of ['cpu', 'gpu']) {
      const view = show(layer, { images }, { backend });
      await view.ready;
      shoot(view);
      for (let frame = 0; frame < 4; frame++) view.update(0.2);
      shots.push({ shot: shoot(view), place: view.backends[0].backend });
    }
    const [cpu, gpu] = shots;
    return { place: gpu.place, drawn: cpu.shot.lit().count, wrong: gpu.shot.differences(cpu.shot, 24) };
  });
  expect(result.place).toBe('gpu');
  expect(result.drawn).toBeGreaterThan(2000);
  expect(result.wrong / result.drawn).toBeLessThan(0.01);
});

test('a text is a white picture of its own shape, in the font that the page declares, and can be a shape', async () => {
  const result = await inHarness(
    async (font) => {
      document.fonts.add(new FontFace('Late', `url(data:font/woff2;base64,${font})`, { weight: '100 900' }));
      const word = { text: 'HILL', font: 'Late', weight: 900, size: 40 };
      const draw = async (look, text = word) =>
        shoot(await standing([[100, 100]], { texture: 'word', ...look }, { images: { word: text } }));
      const own = await draw({ fit: 'own' });
      const ruler = painted(1, 1, () => {}).getContext('2d');
      ruler.font = '900 40px Late';
      const ink = ruler.measureText('HILL');
      const emit = { position: [100, 100], shape: { type: 'image', image: 'word', size: 180 }, burst: 20_000 };
      const shaped = show({ emit, look: { size: 1 } }, { images: { word } });
      await shaped.ready;
      const sides = (shot) => [shot.lit(100).width, shot.lit(100).height];
      return {
        ink: [ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight, ink.actualBoundingBoxAscent],
        own: sides(own),
        color: own.at(own.lit(100).left + 3, 100),
        kept: sides(await draw({ size: 180 })),
        shape: sides(shoot(shaped)),
        stretched: sides(await draw({ size: 180, fit: 'stretch' })),
        thinness: (await draw({ fit: 'own' }, { ...word, weight: 200 })).lit().count / own.lit().count,
        blank: (await draw({ size: 180 }, { text: ' ' })).lit(0).count,
      };
    },
    readFileSync('node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2', 'base64'),
  );
  const [width, height] = result.ink;
  expect(Math.max(Math.abs(result.own[0] - width), Math.abs(result.own[1] - height))).toBeLessThan(2);
  expect(result.color).toEqual([255, 255, 255]);
  for (const [across, down] of [result.kept, result.shape]) {
    expect(across).toBeGreaterThan(170);
    expect(Math.abs(down - (across * height) / width)).toBeLessThan(4);
  }
  expect(Math.min(...result.stretched)).toBeGreaterThan(160);
  expect(result.thinness).toBeLessThan(0.5);
  expect(result.blank).toBe(0);
});
