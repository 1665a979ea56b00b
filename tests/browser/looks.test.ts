import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';

const { openHarness } = useBrowser();
const near = (values, within = 2) =>
  values.map((value) => expect.toSatisfy((actual) => Math.abs(actual - value) <= within, `near ${value}`));

/** One particle in the middle of the canvas: its box and its centre's colour at each time. */
function film(page, layer, times, rest = {}) {
  return page.evaluate(
    async ([one, moments, more]) => {
      const images = {
        sheet: swatches([
          ['#f00', '#0f0'],
          ['#00f', '#fff'],
        ]),
      };
      const view = show({ ...one, emit: { position: [100, 100], burst: 1, ...one.emit } }, { images, ...more });
      await view.ready;
      return moments.map((seconds) => {
        view.simulation.seek(seconds);
        const shot = shoot(view);
        const box = shot.lit(10);
        return {
          size: [box.width, box.height],
          centre: [box.x, box.y],
          color: shot.at(Math.floor(box.x), Math.floor(box.y)),
        };
      });
    },
    [layer, times, rest],
  );
}
const pick = (frames, key) => frames.map((frame) => frame[key]);

test('size, colour, alpha and spin follow their curves', async () => {
  const page = await openHarness();
  const look = {
    size: [40, 20],
    scale: [
      [0, 1],
      [1, 3],
    ],
    color: [
      [0, '#ff0000'],
      [1, '#0000ff'],
    ],
    alpha: [
      [0, 1],
      [1, 0],
    ],
    spin: 90,
  };
  const frames = await film(page, { life: 2, look }, [0, 1]);
  expect(pick(frames, 'size')).toEqual([
    [40, 20],
    [40, 80],
  ]);
  expect(pick(frames, 'color')).toEqual([[255, 0, 0], near([64, 0, 64])]);

  const stepped = await film(
    page,
    {
      life: 1,
      look: {
        color: [
          [0, 'red', 'step'],
          [0.3, 'lime'],
          [0.6, 'lime'],
          [0.6, 'blue'],
        ],
      },
    },
    [0.25, 0.5, 0.7],
  );
  expect(pick(stepped, 'color')).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ]);
  expect(pick(await film(page, { life: 2, look: { size: [40, 10], endRotation: 180 } }, [0, 1]), 'size')).toEqual([
    [40, 10],
    [10, 40],
  ]);
});

test('each blend mode mixes half-transparent red with its background', async () => {
  const page = await openHarness();
  const mix = (blend, background) =>
    page.evaluate(
      ([mode, color]) =>
        shoot(
          show({ emit: { position: [100, 100], burst: 1 }, look: { color: 'red', alpha: 0.5, blend: mode } }),
          color,
        ).at(100, 100),
      [blend, background],
    );
  expect(await mix('normal', 0x0000ff)).toEqual(near([128, 0, 127], 1));
  expect(await mix('add', 0x404040)).toEqual(near([192, 64, 64], 1));
  expect(await mix('screen', 0x808080)).toEqual(near([192, 128, 128], 1));
  expect(await mix('multiply', 0x808080)).toEqual(near([128, 64, 64], 1));
});

test('alignment, stretch, tumble and sway', async () => {
  const page = await openHarness();
  const thrown = { speed: 60, angle: 0, gravity: [0, 600], drag: 10 };
  expect(pick(await film(page, { ...thrown, look: { size: [40, 10], align: 'velocity' } }, [0, 1]), 'size')).toEqual([
    [40, 10],
    [10, 40],
  ]);
  expect(
    pick(
      await film(page, { ...thrown, angle: 90, gravity: [600, 0], look: { size: [40, 10], align: 'launch' } }, [1]),
      'size',
    ),
  ).toEqual([[10, 40]]);
  const streak = await film(page, { speed: 60, angle: 90, look: { size: 10, stretch: 0.5 } }, [0, 1]);
  expect([pick(streak, 'size'), streak[1].centre]).toEqual([
    [
      [10, 10],
      [10, 40],
    ],
    [100, 145],
  ]);

  const quarters = [0, 0.25, 0.5, 1];
  const [a, b, c] = pick(await film(page, { look: { size: 100, tumble: 1 } }, quarters), 'size');
  expect([Math.hypot(a[1], b[1]), c[1], a[0]]).toEqual(near([100, a[1], 100]));
  const [x0, x1, x2, x4] = pick(
    await film(page, { look: { sway: { distance: 30, frequency: 1 } } }, quarters),
    'centre',
  ).map(([x]) => x);
  expect([x0, x4, Math.hypot((x0 - x2) / 2, x1 - (x0 + x2) / 2)]).toEqual(near([100, 100, 30], 1));
});

test('flipbooks play over the life, or at a rate', async () => {
  const page = await openHarness();
  const [red, green, blue, white] = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [255, 255, 255],
  ];
  const play = async (flipbook, times) =>
    pick(await film(page, { life: 4, look: { texture: 'sheet', sheet: 2, size: 16, flipbook } }, times), 'color');
  expect(await play({ frames: 4 }, [0.5, 1.5, 2.5, 3.9])).toEqual([red, green, blue, white]);
  expect(await play({ frames: 4, rate: 2 }, [0.75, 2.25, 3.25])).toEqual([green, red, blue]);
  expect(await play({ frames: 4, rate: 2, loop: false }, [3.25])).toEqual([white]);
});

/** The colours of 100 particles on a 10 × 10 grid, at each time. */
function gridColors(page, look, times = [0], emit = { burst: 100 }) {
  return page.evaluate(
    async ([own, moments, births]) => {
      const images = {
        sheet: swatches([
          ['#f00', '#0f0'],
          ['#00f', '#fff'],
        ]),
      };
      const view = show({ emit: births, life: 2, look: { size: 16, ...own } }, { images });
      await view.ready;
      return moments.map((seconds) => {
        view.simulation.seek(seconds);
        const { x, y, count } = view.simulation.layers[0];
        for (let i = 0; i < count; i++) [x[i], y[i]] = [10 + (i % 10) * 20, 10 + Math.floor(i / 10) * 20];
        const shot = shoot(view);
        return Array.from({ length: count }, (_, i) => shot.at(x[i], y[i]));
      });
    },
    [look, times, emit],
  );
}

test('variants, palettes and variation differ from particle to particle', async () => {
  const page = await openHarness();
  const tally = (colors) =>
    [...new Set(colors.map(String))].map((color) => colors.filter((other) => String(other) === color).length);
  const [ordered] = await gridColors(page, { texture: 'sheet', sheet: 2, pick: 'ordered' });
  expect(ordered.slice(3, 6)).toEqual([
    [255, 255, 255],
    [255, 0, 0],
    [0, 255, 0],
  ]);
  expect(tally((await gridColors(page, { texture: 'sheet', sheet: 2 }))[0])).toEqual(near([25, 25, 25, 25], 12));
  expect(tally((await gridColors(page, { palette: ['red', 'blue'] }))[0])).toEqual(near([50, 50], 14));
  const [byBurst] = await gridColors(page, { palette: ['red', 'blue'], paletteBy: 'burst' }, [0.25], {
    bursts: [{ count: 2, interval: 0.1 }],
  });
  expect(byBurst.map(([red]) => red)).toEqual([255, 255, 0, 0, 255, 255]);

  const [born, dying] = await gridColors(
    page,
    { color: '#808080', vary: { startColor: [0.25, 0, 0, 0], endColor: [0, 0, 0.25, 0] } },
    [0, 1.99],
  );
  const spreads = (colors) =>
    [0, 1, 2].map((channel) => Math.max(...colors.map((c) => c[channel])) - Math.min(...colors.map((c) => c[channel])));
  expect([spreads(born), spreads(dying)]).toEqual([near([124, 0, 0], 6), near([0, 0, 124], 6)]);
});

test('size varies by its factor and its offsets, and matches the body', async () => {
  const page = await openHarness();
  const widths = await page.evaluate(() =>
    Array.from({ length: 40 }, (_, seed) => {
      const emit = { position: [100, 100], burst: 1 };
      const varied = show({ emit, look: { size: 40, vary: { startScale: 0.5 } } }, {}, { seed });
      const body = show(
        {
          emit: { position: [0, 100], burst: 1 },
          edges: { mode: 'bounce' },
          body: { radius: [10, 30] },
          look: { size: 20, sizeFactor: [1, 3] },
        },
        {},
        { seed },
      );
      return { varied: shoot(varied).lit().width, body: shoot(body).lit().width - 2 * body.simulation.layers[0].x[0] };
    }),
  );
  expect([Math.min(...pick(widths, 'varied')), Math.max(...pick(widths, 'varied'))]).toEqual(near([22, 58], 3));
  expect(Math.max(...pick(widths, 'body').map(Math.abs))).toBeLessThan(1);
});

test('the seven flakes are all different, and all six-fold', async () => {
  const page = await openHarness();
  const { apart, turned } = await page.evaluate(() => {
    const flake = (index, rotation) => {
      const view = show({
        emit: { position: [-500, 0], burst: 7 },
        look: { texture: 'flakes', pick: 'ordered', size: 128, rotation },
      });
      view.simulation.layers[0].x[index] = view.simulation.layers[0].y[index] = 100;
      return shoot(view);
    };
    const flakes = [0, 1, 2, 3, 4, 5, 6].map((index) => flake(index, 0));
    return {
      apart: flakes.flatMap((a, i) => flakes.slice(0, i).map((b) => a.differences(b, 100))),
      turned: flakes.map((a, i) => a.differences(flake(i, 60), 100)),
    };
  });
  expect(Math.min(...apart)).toBeGreaterThan(500);
  expect(Math.max(...turned)).toBeLessThan(20);
});

test('the newest particle is on top, unless the oldest is asked for', async () => {
  const page = await openHarness();
  const top = async (onTop) =>
    (
      await film(
        page,
        {
          emit: { rate: 1 },
          life: 10,
          look: {
            onTop,
            color: [
              [0, 'red', 'step'],
              [0.1, 'blue'],
            ],
          },
        },
        [1.5],
      )
    )[0].color;
  expect([await top('newest'), await top('oldest')]).toEqual([
    [255, 0, 0],
    [0, 0, 255],
  ]);
});

test('text and images emit from their ink', async () => {
  const page = await openHarness();
  const [letter, picture] = await page.evaluate(async () => {
    const images = {
      corners: swatches([
        ['#fff', '#0000'],
        ['#0000', '#fff'],
      ]),
    };
    const shapes = [
      { type: 'text', text: 'O', size: 160 },
      { type: 'image', image: 'corners', size: 160 },
    ];
    const views = shapes.map((shape) =>
      show({ emit: { position: [100, 100], shape, burst: 30_000 }, look: { size: 2 } }, { images }),
    );
    await Promise.all(views.map((view) => view.ready));
    return views
      .map((view) => shoot(view))
      .map((shot) => ({
        height: shot.lit().height,
        probes: [
          [100, 100],
          [100, 28],
          [60, 60],
          [140, 60],
        ].map(([x, y]) => shot.at(x, y)[0]),
      }));
  });
  expect([letter.height, picture.height]).toEqual(near([161, 162], 2));
  expect([letter.probes.slice(0, 2), picture.probes.slice(2)]).toEqual([
    [0, 255],
    [255, 0],
  ]);
});
