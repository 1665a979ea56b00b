import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { addProbes } from './support/embed.ts';
import { button, countColor, linkTo, STILL, settledPixels } from './support/studio.ts';

const { openHarness, openSite } = useBrowser();

/** Runs in the page. `standing` shows particles that stand at these places. */
function install() {
  window.standing = async (points, links, look = {}, options = {}) => {
    const view = show({ speed: 0, emit: {}, look: { size: 0, ...look, links } }, {}, options);
    for (const [x, y] of points) view.simulation.burst(x, y, { layer: 0, count: 1 });
    await view.ready;
    return view;
  };
  window.wrap = (child, options = {}) => new PIXI.Container({ ...options, children: [child] });
}

async function open() {
  const page = await openHarness();
  await page.evaluate(install);
  return page;
}

/** Runs in the page. Measures lines on one kind of renderer. */
async function measureLines(kind) {
  const target = kind === 'canvas' ? new PIXI.CanvasRenderer() : new PIXI.WebGLRenderer();
  await target.init({ width: 200, height: 200, preferWebGLVersion: kind === 'WebGL1' ? 1 : 2 });
  async function look(view, options) {
    const stage = wrap(wrap(view, options));
    // Without WebGL2, the particles' own code is asked for by the first drawing.
    do shoot(stage, 0, target);
    while (
      kind !== 'WebGL2' &&
      !view.children[0].particleChildren.length &&
      (await new Promise(requestAnimationFrame))
    );
    return shoot(stage, 0, target);
  }
  /** The light in one column of pixels, in whole white pixels. */
  const ink = (shot, x) => Array.from({ length: 200 }, (_, y) => shot.at(x, y)[1]).reduce((a, b) => a + b) / 255;
  const level = [
    [50, 50],
    [150, 50],
  ];
  const far = { distance: 1e6 };
  const slanted = await look(await standing([level[0], [150, 60]], far));
  const wide = await look(
    await standing(level, { distance: 200, width: 6, color: '#ff8000' }, { size: 10, color: 'blue' }),
  );
  const styled = await look(await standing(level, { ...far, width: 6 }), { alpha: 0.5, tint: 0x00ff80, y: 20 });
  const added = await standing(level, { ...far, width: 6, color: '#004000' }, { blend: 'add' });
  await look(added);
  return {
    inks: [60, 73, 100, 127].map((x) => ink(slanted, x)),
    shades: new Set(Array.from({ length: 10 }, (_, step) => slanted.at(95 + step, 55)[1])).size,
    thin: ink(await look(await standing(level, { ...far, width: 0.25 })), 100),
    zoomed: ink(await look(await standing(level, { ...far, width: 4 }), { scale: 0.5 }), 50),
    middle: wide.at(100, 50),
    underParticle: wide.at(52, 50),
    styled: styled.at(100, 70),
    box: styled.lit(20),
    added: shoot(wrap(added), 0x404040, target).at(100, 50),
  };
}

const near = (values, by = 3) => values.map((value) => expect.toSatisfy((got) => Math.abs(got - value) <= by));

test('every renderer draws smooth lines of the right weight and colour, under the particles', async () => {
  const page = await open();
  for (const kind of ['WebGL2', 'WebGL1', 'canvas']) {
    const { inks, shades, thin, zoomed, ...colors } = await page.evaluate(measureLines, kind);
    expect([...inks, thin, zoomed], kind).toEqual(near([1, 1, 1, 1, 0.25, 2], 0.04));
    expect(shades, kind).toBeGreaterThan(5);
    expect(colors, kind).toMatchObject({
      middle: near([128, 64, 0]),
      underParticle: near([0, 0, 255]),
      styled: near([0, 128, 64]),
      box: { left: 50, right: 150, top: 67, bottom: 73 },
      added: near([64, 128, 64]),
    });
  }
});

test('lines meet the drawn particles between ticks, also through filters, and the bounds hold them', async () => {
  const page = await open();
  const { centres, filtered, bounds, pointed, backend } = await page.evaluate(async () => {
    const moving = async (look) => {
      const layer = { emit: {}, speed: 0, velocityY: 1200, look: { sway: { distance: 20, frequency: 3 }, ...look } };
      const view = show(layer, {}, { backend: 'gpu' });
      for (const x of [70, 130]) view.simulation.burst(x, 20, { layer: 0, count: 1 });
      await view.ready;
      view.update(4.3 / 60);
      return view;
    };
    const lines = await moving({ size: 0, links: { distance: 1e6, width: 4, pointer: { distance: 1e6 } } });
    const [dots, line] = [await moving({ size: 6 }), lines].map((view) => shoot(view));
    const stage = wrap(wrap(lines, { filters: [new PIXI.AlphaFilter()] }));
    const before = { ...lines.getLocalBounds() };
    const filtered = shoot(stage).differences(line);
    lines.simulation.setPointer({ x: 100, y: 190 });
    return {
      centres: [dots, line].map((shot) => shot.lit(127)),
      filtered,
      bounds: [before, { ...lines.getLocalBounds() }],
      pointed: shoot(stage).lit(127),
      backend: lines.backends[0],
    };
  });
  const [dots, line] = centres;
  expect([line.x, line.y, line.left, line.right]).toEqual(near([dots.x, dots.y, dots.left + 3, dots.right - 3], 1));
  expect(filtered).toBe(0);
  expect([bounds[0].minY, bounds[0].maxY]).toEqual(near([line.top, line.bottom], 1.5));
  expect([bounds[1].maxY, pointed.bottom]).toEqual(near([192, 191], 1.5));
  expect(backend).toEqual({ backend: 'cpu', reason: expect.stringMatching(/^Links/) });
});

test("each end of a line has its own particle's colour", async () => {
  const page = await open();
  const colors = await page.evaluate(async () => {
    const view = await standing([], { distance: 1e6, width: 4, followColor: true });
    const layer = { ...view.effect.layers[0], emit: { burst: 1, position: [0, 0] } };
    view.effect = { ...view.effect, layers: [layer] };
    view.simulation.emitter.kill();
    view.play({ x: 0, y: 50, tint: 'red' });
    view.play({ x: 200, y: 50, tint: 'blue' });
    view.simulation.step();
    const shot = shoot(view);
    return [0, 100, 199].map((x) => shot.at(x, 50));
  });
  expect(colors).toEqual([near([255, 0, 0]), near([127, 0, 128]), near([0, 0, 255])]);
});

test('links come and go with the effect, grow past one row, and outlive a lost context', async () => {
  const page = await open();
  const lit = await page.evaluate(async () => {
    const emit = { position: [100, 100], shape: { type: 'rect', size: 180 }, count: 4 };
    const effect = (count, links) => ({
      version: 1,
      layers: [{ emit: { ...emit, count }, speed: 0, look: { size: 0, links } }],
    });
    const view = new Flurry.EffectContainer(effect(4, 'none'), { autoUpdate: false });
    const light = async (next) => {
      if (next) view.effect = next;
      await view.ready;
      return shoot(view).lit(10).count;
    };
    const counts = [await light(), await light(effect(4, {})), await light(effect(400, { distance: 30 }))];
    const loser = renderer.gl.getExtension('WEBGL_lose_context');
    for (const [event, act] of [
      ['lost', 'loseContext'],
      ['restored', 'restoreContext'],
    ]) {
      const happened = new Promise((resolve) =>
        renderer.canvas.addEventListener(`webglcontext${event}`, () => setTimeout(resolve)),
      );
      loser[act]();
      await happened;
    }
    return [...counts, await light(), await light(effect(400, 'none'))];
  });
  const [none, few, many, restored, gone] = lit;
  expect([none, gone]).toEqual([0, 0]);
  expect(few).toBeGreaterThan(50);
  expect(many).toBeGreaterThan(20_000);
  expect(restored).toBe(many);
});

/** A green line from (50, 50) to (150, 50), and red ones to the pointer. */
const POINTED = {
  version: 1,
  size: [200, 200],
  layers: [
    {
      emit: { position: [100, 50], shape: { type: 'line', length: 100 }, count: 4 },
      speed: 0,
      look: { size: 0, links: { distance: 1e6, width: 4, color: '#00ff00', pointer: { distance: 1e6, color: 'red' } } },
    },
  ],
};

test('the paused stage links to the pointer, and an export has the lines without it', async () => {
  const page = await openSite(linkTo(POINTED, 'time=1&'), STILL);
  const red = async () => countColor(await settledPixels(page), [255, 0, 0]);
  expect(await red()).toBe(0);
  const { x, y, width, height } = await page.locator('.surface').boundingBox();
  await page.mouse.move(x + width * 0.4, y + height * 0.7);
  await expect.poll(red).toBeGreaterThan(500);
  await button(page, 'Export').click();
  await expect.poll(red).toBe(0);
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('dialog footer .primary').click()]);
  const png = PNG.sync.read(readFileSync(await download.path()));
  expect(countColor(png, [0, 255, 0])).toBeGreaterThan(40);
  expect(countColor(png, [255, 0, 0])).toBe(0);
});

test('an interactive element links to the pointer while that is over it', async () => {
  const page = await openHarness();
  await page.evaluate(addProbes);
  await page.addScriptTag({ url: '/flurry-element.js' });
  await page.evaluate(async (effect) => {
    document.body.innerHTML = `<flurry-effect id="fx" interactive>${JSON.stringify(effect)}</flurry-effect>`;
    await next(fx, 'load');
  }, POINTED);
  const bottom = () => page.evaluate(() => ink(fx).box[3]);
  expect(await bottom()).toBe(52);
  await page.locator('#fx').hover({ position: { x: 100, y: 180 } });
  await expect.poll(bottom).toBeGreaterThan(178);
  await page.mouse.move(600, 400);
  await expect.poll(bottom).toBe(52);
});
